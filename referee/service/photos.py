"""Photos in place of typing: all that a front end needs. A photo is never stored, and never sent anywhere.

    reading = read_photo(data)
    result = check_seen(SeenPosition(reading.layout, before=earlier.layout), in_force)
    way = put_back(earlier.sets, reading.sets)

Only reading and marking need the `photo` extra, and only they load it.
"""

from importlib.util import find_spec

from referee.errors import RefusedError, UnreadableError
from referee.hints import Hint
from referee.photo.doubt import Question, SeenPosition
from referee.photo.formats import MAX_BYTES, MAX_PIXELS
from referee.photo.reading import PhotoReading, SeenLayout, SeenTile
from referee.service.photo_check import SeenCheckResult, check_seen
from referee.service.put_back import PutBack, put_back
from referee.system.textfile import label_of, read_bytes
from referee.text.messages import Message

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "PhotoReading",
    "PutBack",
    "Question",
    "SeenCheckResult",
    "SeenLayout",
    "SeenPosition",
    "SeenTile",
    "check_seen",
    "how_to_photograph",
    "marked_photo",
    "photos_available",
    "plain_jpeg",
    "put_back",
    "read_photo",
    "read_photo_file",
    "read_tiles_in",
    "require_photos",
]


def photos_available() -> bool:
    """Whether the `photo` extra is installed. It is not loaded to find out."""
    return all(find_spec(module) for module in ("numpy", "onnxruntime", "PIL"))


def require_photos() -> None:
    """Raises `RefusedError`, with `Hint.INSTALL_PHOTOS`, unless the extra is installed."""
    if not photos_available():
        raise RefusedError(Message("Reading photos needs the photo extra."), hint=Hint.INSTALL_PHOTOS)


def read_photo(data: bytes) -> PhotoReading:
    """The tiles in a JPEG, PNG or WebP file. A picture that shows none gives a reading with none.

    Raises `UnreadableError` for any other file, a broken one, or one beyond `MAX_BYTES` or `MAX_PIXELS`. It takes up to
    half a second of CPU, and may be called from any thread. More than 2,400 pixels on the long side add nothing.
    """
    require_photos()
    from referee.photo.reader import read

    return read(data)


def read_photo_file(name: str) -> tuple[bytes, PhotoReading]:
    """A file's content and its reading. `-` is standard input. Errors name the file."""
    require_photos()
    data = read_bytes(name, limit=MAX_BYTES)
    try:
        return data, read_photo(data)
    except UnreadableError as error:
        raise error.reworded(Message("{file}: {problem}", file=label_of(name), problem=error.message)) from error


def plain_jpeg(data: bytes) -> bytes:
    """A photo that is fit to show to others: upright, of a modest size, and without its metadata."""
    return marked_photo(data, PhotoReading((), (1, 1)), ".jpg")


def read_tiles_in(name: str) -> PhotoReading:
    """The reading of a file that is to stand for tiles, and so must show some."""
    _, reading = read_photo_file(name)
    if not reading.tiles:
        raise UnreadableError(Message("No tile was found in {file}. {advice}", file=name, advice=how_to_photograph()))
    return reading


def how_to_photograph() -> str:
    return Message("Take the photo from above, in good light, with the numbers facing up.")


def marked_photo(data: bytes, reading: PhotoReading, suffix: str) -> bytes:
    """The photo with its reading drawn over it, as a file of the kind that a suffix such as `.jpg` names."""
    require_photos()
    from referee.photo.marking import marked

    return marked(data, reading, suffix)
