"""`referee read`."""

import os
from contextlib import suppress
from pathlib import PurePath
from typing import Annotated

import typer
from rich.console import Group, RenderableType

from referee.cli.common import Db, Json, save_asking
from referee.cli.help import described
from referee.cli.output import emit
from referee.errors import RefusedError
from referee.service.photos import marked_photo, read_photo_file
from referee.text.cleaning import printable
from referee.text.messages import Message
from referee.views.json.photo import reading_json
from referee.views.terminal.layout import BLANK, Paragraph
from referee.views.terminal.photo import reading_view


@described(
    Message("Read the tiles in a photo."),
    Message("A photo's name can also stand for tiles in check, rescue, best and score: referee check table.jpg"),
)
def read(
    photo: Annotated[
        str, typer.Argument(metavar=Message("PHOTO"), help=Message("A JPEG, PNG or WebP file; - is stdin."))
    ],
    output: Annotated[
        str | None,
        typer.Option(metavar=Message("MARKED"), help=Message("Save the picture, with the reading drawn over it.")),
    ] = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    if output is not None and _is_same_file(photo, output):
        raise RefusedError(Message("That would replace the photo itself. Give the marked picture another name."))
    data, reading = read_photo_file(photo)
    saved: list[RenderableType] = []
    if output is not None:
        save_asking(output, marked_photo(data, reading, PurePath(output).suffix), as_json=as_json)
        saved = [BLANK, Paragraph(Message("Saved as {file}.", file=printable(output)))]
    emit(as_json, lambda: reading_json(reading), lambda: Group(reading_view(reading), *saved))
    return 0 if reading.tiles else 1


def _is_same_file(one: str, other: str) -> bool:
    with suppress(OSError):
        return os.path.samefile(os.path.expanduser(one), os.path.expanduser(other))  # noqa: PTH111, PTH121
    return False
