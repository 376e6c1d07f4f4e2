"""The numerals of a box, from open fonts."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from referee.photo.pyramid import Pixels
from training.photo.chance import Chance

FONT_PACKAGES = (
    "fonts-cabin fonts-comfortaa fonts-dejavu-core fonts-inter fonts-lato fonts-league-spartan fonts-liberation "
    "fonts-open-sans fonts-quicksand fonts-roboto-unhinted fonts-urw-base35"
)
_GROTESQUES = (
    *("Inter-Bold", "Inter-SemiBold", "Inter-Black", "LiberationSans-Bold", "LiberationSansNarrow-Bold"),
    *("NimbusSans-Bold", "NimbusSansNarrow-Bold", "Roboto-Black", "Roboto-Bold", "Roboto-Medium"),
    *("RobotoCondensed-Bold", "RobotoCondensed-Medium"),
)
_OTHERS = (
    *("Cabin-Bold", "Cabin-Medium", "Comfortaa-Bold", "DejaVuSans-Bold", "Lato-Black", "Lato-Bold"),
    *("LeagueSpartan-Bold", "LeagueSpartan-Medium", "OpenSans-Bold", "OpenSans-CondBold", "OpenSans-ExtraBold"),
    *("Quicksand-Bold", "URWGothic-Demi", "C059-Bold", "DejaVuSerif-Bold", "LiberationSerif-Bold"),
    *("P052-Bold", "URWBookman-Demi"),
)
_HEIGHT = 56

Font = ImageFont.FreeTypeFont


def installed_fonts(folder: Path = Path("/usr/share/fonts")) -> list[Font]:
    """The fonts to draw from. Grotesques are listed twice, as most boxes use one."""
    files = {file.stem: file for file in sorted(folder.rglob("*.[ot]tf"))}
    if missing := [name for name in (*_GROTESQUES, *_OTHERS) if name not in files]:
        raise SystemExit(f"The font {missing[0]} is not in {folder}. On Debian: apt-get install {FONT_PACKAGES}")
    return [ImageFont.truetype(files[name], 76) for name in (*_GROTESQUES, *_GROTESQUES, *_OTHERS)]


class Lettering(NamedTuple):
    font: Font
    font_of_one: Font | None
    """The digit 1 varies most between boxes, so it may come from another font. None is a plain bar."""
    stroke: int
    spacing: int

    def numeral(self, number: int) -> Pixels:
        """A mask, trimmed to the ink."""
        digits = [self._digit(digit) for digit in str(number)]
        if len(digits) == 1:
            return digits[0]
        return np.hstack([digits[0], np.zeros((_HEIGHT, self.spacing), np.uint8), digits[1]])

    def _digit(self, digit: str) -> Pixels:
        font = self.font_of_one if digit == "1" else self.font
        if font is None:
            return np.full((_HEIGHT, 10 + 2 * self.stroke), 255, np.uint8)
        return _glyph(font, digit, self.stroke)


def random_lettering(chance: Chance, fonts: Sequence[Font]) -> Lettering:
    font = chance.choice(fonts)
    (font_of_one,) = chance.choices([font, chance.choice(fonts), None], weights=[55, 38, 7])
    return Lettering(font, font_of_one, stroke=chance.choice([0, 0, 0, 1, 1, 2]), spacing=chance.randint(1, 9))


@cache
def _glyph(font: Font, digit: str, stroke: int) -> Pixels:
    canvas = Image.new("L", (120, 130))
    ImageDraw.Draw(canvas).text((20, 10), digit, font=font, fill=255, stroke_width=stroke)
    ink = np.asarray(canvas.crop(canvas.getbbox()))
    width = ink.shape[1] * _HEIGHT // ink.shape[0]
    return np.asarray(cv2.resize(ink, (width, _HEIGHT), interpolation=cv2.INTER_AREA), np.uint8)
