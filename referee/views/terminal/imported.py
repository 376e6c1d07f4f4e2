"""What an import did."""

from collections import Counter

from rich.console import Group, RenderableType

from referee.files.merge import Merged
from referee.text.phrases import count
from referee.views.terminal.layout import BLANK, NOTE, Paragraph
from referee.views.terminal.sheet import sheet_view

_FATES = {
    "added": "added",
    "updated": "brought up to date",
    "forked": "changed in both places, so kept in both versions",
    "known": "already here",
}


def imported_view(merged: list[Merged], remarks: list[str]) -> RenderableType:
    if len(merged) != 1:
        fates = Counter[str](fate for _, fate in merged)
        lines = [Paragraph(f"{count(fates[fate], 'game')} {said}.") for fate, said in _FATES.items() if fates[fate]]
        return Group(*lines or [Paragraph("The file holds no games.")])
    game, fate = merged[0]
    more = f" If it was misread: referee game delete {game.id}" if fate == "added" and not game.log else ""
    return Group(
        sheet_view(game),
        BLANK,
        *(Paragraph(remark, style=NOTE) for remark in remarks),
        Paragraph(f"Game {game.id}: {_FATES[fate]}.{more}"),
    )
