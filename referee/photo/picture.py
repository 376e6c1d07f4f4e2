"""Decodes a photo: upright, in RGB, and no larger than reading needs."""

import io
import math
import warnings
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from referee.errors import UnreadableError
from referee.photo.formats import FORMATS, MAX_BYTES, MAX_PIXELS
from referee.text.messages import Message

LONGEST_SIDE = 2_400
_SHORTEST_SIDE = 16
_QUARTER_TURNS = (5, 6, 7, 8)  # The EXIF orientations that swap width and height.
_HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf")

# Pillow warns of odd metadata, which does not matter here, and of sizes that are refused below.
warnings.filterwarnings("ignore", module=r"PIL\.")


class Picture(NamedTuple):
    image: Image.Image
    full_size: tuple[int, int]
    """The upright photo's, before it was shrunk."""


def decode(data: bytes) -> Picture:
    """The limits are checked before any pixel is decoded."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(Message("A photo may have at most {limit} MB.", limit=MAX_BYTES // 1_000_000))
    try:
        return _decoded(Image.open(io.BytesIO(data), formats=FORMATS))
    except UnidentifiedImageError as error:
        raise _not_a_photo(data) from error
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except (OSError, SyntaxError, ValueError) as error:  # What Pillow's decoders raise.
        raise UnreadableError(Message("The picture is damaged, or cut short.")) from error


def _decoded(image: Image.Image) -> Picture:
    width, height = image.size
    if width * height > MAX_PIXELS:
        raise _too_many_pixels()
    shrinking = math.ceil(max(width, height) / LONGEST_SIDE)
    if min(width, height) < _SHORTEST_SIDE * shrinking:
        raise UnreadableError(Message("The picture is too small or too narrow to show a tile."))
    image.draft("RGB", (width // shrinking, height // shrinking))  # JPEG can skip the detail.
    if image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS:
        width, height = height, width
    image = _in_rgb(image)
    if max(image.size) > LONGEST_SIDE:
        image = image.reduce(math.ceil(max(image.size) / LONGEST_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    return Picture(image, (width, height))


def _in_rgb(image: Image.Image) -> Image.Image:
    image.load()
    return image if image.mode == "RGB" else image.convert("RGB")


def _too_many_pixels() -> UnreadableError:
    return UnreadableError(Message("A photo may have at most {limit} megapixels.", limit=MAX_PIXELS // 1_000_000))


def _not_a_photo(data: bytes) -> UnreadableError:
    if data[4:].startswith(_HEIC_BRANDS):
        return UnreadableError(
            Message(
                "HEIC pictures are not read. Export this one as JPEG, or have an iPhone take JPEGs: "
                "Settings, Camera, Formats, Most Compatible."
            )
        )
    return UnreadableError(Message("This is not a JPEG, PNG or WebP picture."))
