"""`referee check`."""

import re
from typing import Annotated

import typer

from referee.cli.advice import advice
from referee.cli.common import Db, EditionName, GameId, House, Json, Player, at_terminal, in_force, prompt
from referee.cli.help import described
from referee.cli.output import emit
from referee.cli.tiles_or_photo import Photos, refuse_picture_among
from referee.errors import UnreadableError
from referee.judge import Position
from referee.notation import MAX_CHARACTERS, join_arguments, read_layout
from referee.photo.formats import names_a_picture
from referee.service import check as service
from referee.system.textfile import label_of, read_text
from referee.text.messages import Message
from referee.tiles import Layout
from referee.views.json.verdict import verdict_json
from referee.views.terminal.verdict import verdict_view

LayoutWords = Annotated[
    list[str] | None,
    typer.Argument(
        metavar=Message("LAYOUT..."), help=Message('Sets, with commas between them: "r1 r2 r3, k7 b7 j". Or a photo.')
    ),
]
LayoutFile = Annotated[
    str | None,
    typer.Option("--file", metavar=Message("FILE"), help=Message("Read the layout from a file; - is stdin.")),
]
Opening = Annotated[bool, typer.Option("--opening", help=Message("The player has not made their initial meld yet."))]

_BYTES_A_CHARACTER = 4
_COMMENT = r"#(?![0-9]).*"  # "#1 r1 r2 r3" numbers a set, and must not make it vanish.


@described(
    Message("Judge a table, an initial meld or a whole move."),
    Message(
        "Tiles are k black, b blue, o orange or r red, with a number; j is a joker. For a move, type only the "
        'sets that were touched: referee check "r4-6, r6-8" --before "r4-8"'
    ),
)
def check(
    layout: LayoutWords = None,
    file: LayoutFile = None,
    opening: Opening = False,
    before: Annotated[
        str | None, typer.Option(metavar=Message("LAYOUT"), help=Message("The table before the move."))
    ] = None,
    rack: Annotated[
        str | None, typer.Option(metavar=Message("TILES"), help=Message("The player's rack before the move."))
    ] = None,
    player: Player = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    rules = in_force(db, game_id, edition, house, player)
    typed = " ".join(word for word in layout or [] if not names_a_picture(word))
    if forgotten := re.search(r"\b(opening|before|rack)\b", typed):
        raise UnreadableError(Message('Cannot read "{word}" as a tile. The option is --{word}.', word=forgotten[0]))
    photos = Photos()
    position = Position(
        typed_layout(layout, file, photos, as_json=as_json),
        None if before is None else photos.layout("before", before, may_be_empty=True),
        None if rack is None else photos.rack(rack),
        opening,
    )
    if photos.read:
        from referee.cli.check_photos import check_photos

        return check_photos(position, photos, rules, as_json=as_json)
    checked = service.check(position, rules)
    emit(as_json, lambda: verdict_json(checked), lambda: verdict_view(checked, advice), warning=rules.warning)
    return 0 if checked.verdict.legal else 1


def typed_layout(words: list[str] | None, file: str | None, photos: Photos, *, as_json: bool) -> Layout:
    """The layout from the arguments, a file, a photo or a prompt."""
    if file is None:
        ask = not words and at_terminal(as_json=as_json)
        words = [prompt(Message("Tiles, with commas between sets"))] if ask else words or []
        if len(words) > 1:
            refuse_picture_among(words)
        return photos.layout("layout", join_arguments(words))
    if words:
        raise UnreadableError(Message("Tiles were given both as arguments and with --file. Give one or the other."))
    if names_a_picture(file):
        return photos.layout("layout", file)
    text = re.sub(_COMMENT, "", read_text(file, limit=MAX_CHARACTERS * _BYTES_A_CHARACTER))
    try:
        return read_layout(text)
    except UnreadableError as error:
        place = label_of(file)
        if line := _line_of(error, text):
            place = Message("{file}, line {number}", file=place, number=line)
        raise error.reworded(Message("{place}: {problem}", place=place, problem=error.message)) from error


def _line_of(error: UnreadableError, text: str) -> int | None:
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            read_layout(line, may_be_empty=True)
        except UnreadableError as other:
            return number if str(other) == str(error) else None
    return None
