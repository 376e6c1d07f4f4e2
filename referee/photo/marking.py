"""Draws a reading over its photo."""

import io
import math

from PIL import Image, ImageDraw, ImageFont

from referee.errors import RefusedError
from referee.photo.formats import FORMATS
from referee.photo.picture import decode
from referee.photo.reading import PhotoReading, SeenTile
from referee.text.messages import Message

_SET_COLOURS = ("#007a33", "#0050d0")  # By turns, so that two sets side by side differ.
_DOUBT_COLOUR = "#d000a0"


def marked(data: bytes, reading: PhotoReading, suffix: str) -> bytes:
    """Each tile is outlined and named, with a question mark if it is doubtful. No metadata is carried over."""
    file_format = Image.registered_extensions().get(suffix.lower())
    if file_format not in FORMATS:
        raise RefusedError(Message("The marked picture's name must end in .jpg, .png or .webp."))
    image = decode(data).image
    image.info.clear()
    draw, scale = ImageDraw.Draw(image), image.width / reading.size[0]
    numbered = set()
    for seen in reading.tiles:
        _mark(draw, seen, scale, with_set=seen.set not in numbered)
        numbered.add(seen.set)
    file = io.BytesIO()
    image.save(file, file_format)
    return file.getvalue()


def _mark(draw: ImageDraw.ImageDraw, seen: SeenTile, scale: float, *, with_set: bool) -> None:
    corners = [(x * scale, y * scale) for x, y in seen.corners]
    width = math.dist(corners[0], corners[1])
    colour = _DOUBT_COLOUR if seen.doubtful else _SET_COLOURS[seen.set % 2]
    draw.polygon(corners, outline=colour, width=max(1, round(width / 20)))
    font = ImageFont.load_default(max(9, round(width / 2.8)))
    foot = ((corners[2][0] + corners[3][0]) / 2, (corners[2][1] + corners[3][1]) / 2)
    labels = [(foot, f"{seen.tile}?" if seen.doubtful else str(seen.tile), colour)]
    if with_set:
        labels.append((corners[0], str(seen.set), "black"))
    for place, text, background in labels:
        left, top, right, bottom = draw.textbbox(place, text, font, anchor="mm")
        draw.rectangle((left - 2, top - 2, right + 2, bottom + 2), fill=background)
        draw.text(place, text, "white", font, anchor="mm")
