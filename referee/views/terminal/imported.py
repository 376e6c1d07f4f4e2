"""What an import did, or would do."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType

from referee.game.state import Game
from referee.service.transfer import Import, Merged
from referee.text.messages import Joined, Message, Plural
from referee.text.phrases import day, signed
from referee.views.terminal.layout import BLANK, Paragraph, notes
from referee.views.terminal.sheet import sheet_view

_MOST_ROUNDS = 20
_MOST_GAMES = 10


def imported_view(found: Import, merged: Sequence[Merged] | None, remarks: Sequence[str]) -> RenderableType:
    """`merged` is None if nothing was stored."""
    if merged is None:
        games = found.archive.games
        held = Plural(
            "The file holds {count} game. Nothing was stored.",
            "The file holds {count} games. Nothing was stored.",
            len(games),
        )
        return Group(*_results(games), *notes(remarks), Paragraph(held))
    if len(merged) == 1:
        sheet = sheet_view(merged[0].game, last=_MOST_ROUNDS)
        return Group(sheet, BLANK, *notes(remarks), Paragraph(_fate_of_one(merged[0])))
    results = _results([game for game, _ in merged]) if found.spreadsheet else []
    return Group(*results, *notes(remarks), *map(Paragraph, _fates(merged) or [Message("The file holds no games.")]))


def _results(games: Sequence[Game]) -> list[RenderableType]:
    """A line for each of the first few games."""
    lines = [
        Plural(
            "{day}, {count} round: {totals}",
            "{day}, {count} rounds: {totals}",
            len(game.rounds),
            day=day(game.started),
            totals=Joined(", ", (Joined(" ", pair) for pair in zip(game.names, map(signed, game.totals), strict=True))),
        )
        for game in games[:_MOST_GAMES]
    ]
    if len(games) > _MOST_GAMES:
        lines.append(Plural("And {count} more game.", "And {count} more games.", len(games) - _MOST_GAMES))
    return [*map(Paragraph, lines), BLANK] if lines else []


def _fate_of_one(merged: Merged) -> str:
    number = merged.game.id
    return {
        "added": Message("Game {number}: added.", number=number),
        "updated": Message("Game {number}: brought up to date.", number=number),
        "forked": Message("Game {number}: changed in both places, so kept in both versions.", number=number),
        "known": Message("Game {number}: already here.", number=number),
    }[merged.fate]


def _fates(merged: Sequence[Merged]) -> list[str]:
    counts = Counter[str](fate for _, fate in merged)
    lines = {
        "added": Plural("{count} game added.", "{count} games added.", counts["added"]),
        "updated": Plural("{count} game brought up to date.", "{count} games brought up to date.", counts["updated"]),
        "forked": Plural(
            "{count} game changed in both places, so kept in both versions.",
            "{count} games changed in both places, so kept in both versions.",
            counts["forked"],
        ),
        "known": Plural("{count} game already here.", "{count} games already here.", counts["known"]),
    }
    return [line for fate, line in lines.items() if counts[fate]]
