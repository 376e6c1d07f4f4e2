"""A made-up box of tiles: their shape, plastic, inks and lettering."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from referee.photo.poses import Floats
from referee.tiles import COLOURS, Colour, Tile
from training.photo.chance import Chance
from training.photo.jokers import random_joker
from training.photo.numerals import Font, random_lettering

WIDTH, MARGIN = 64, 6
"""A tile is drawn so many pixels wide, with a margin all round."""


class Box:
    """Lengths are in tile widths."""

    def __init__(self, chance: Chance, fonts: Sequence[Font], *, large_numerals: bool) -> None:
        self._chance = chance
        self._lettering = random_lettering(chance, fonts)
        self._stretch = chance.uniform(0.62, 1) if large_numerals else chance.uniform(0.75, 1.15)
        self._widest = chance.uniform(0.78, 0.92) if large_numerals else chance.uniform(0.6, 0.8)
        self._underlined = chance.happens(0.12)
        self._engraving = chance.uniform(0.2, 1.3) if chance.happens(0.5) else 0
        self.height = chance.uniform(1.28, 1.55)
        self.numeral_height = chance.uniform(0.64, 1) if large_numerals else chance.uniform(0.36, 0.64)
        level = chance.uniform(0.35, 0.47) if large_numerals else chance.uniform(0.26, 0.4)
        self.numeral_level = max(level * self.height, self.numeral_height / 2 + 0.08)
        """How far the middle of the numeral is from the top."""
        self.plastic = _plastic(chance)
        self._inks = _inks(chance)
        self.green = chance.choice([Colour.BLUE, Colour.ORANGE]) if chance.happens(0.025) else None
        """The colour that this box prints in green, if any."""
        if self.green is not None:
            self._inks[self.green] = chance.colour((105, 148), (0.65, 1), (0.4, 0.7))
        self.outline = self._rounded_outline()
        self._print = np.zeros_like(self.outline)
        bevel = _blurred(self.outline, chance.uniform(0.8, 2.8)) * chance.uniform(1, 3.5)
        self._back = np.gradient(bevel + self._logo(0.5) * chance.choice([0, 0.4]))
        self._front = np.gradient(bevel + self._moulding(dished=not large_numerals and chance.happens(0.7)))
        self._rim = 1 - chance.uniform(0, 0.7) * (1 - _blurred(self.outline, 1.2))

    def face(self, tile: Tile | None, light: float) -> Floats:
        """A tile's face, or its back for None, lit from an angle."""
        chance = self._chance
        shading = (1 + 0.55 * _slope(self._back if tile is None else self._front, light)) * self._rim
        shading = shading[..., None] * chance.uniform(0.94, 1.03)
        if tile is None:
            return np.asarray(self.plastic * shading)
        colour = chance.choices(COLOURS, [4, 1, 1, 4])[0] if tile.is_joker else tile.colour
        ink = self._ink_cover(tile)
        shading *= 1 - self._engraving * _slope(np.gradient(ink), light)[..., None]
        cover = np.maximum(self._print, ink)[..., None]
        face = (self.plastic + (self._inks[colour] - self.plastic) * cover) * shading
        return self._with_glare(face) if chance.happens(0.13) else face

    def _ink_cover(self, tile: Tile) -> Floats:
        chance = self._chance
        if tile.is_joker:
            mask = random_joker(chance)
            width = chance.uniform(0.58, 0.88)
            height = width * chance.uniform(1, 1.15)
        else:
            mask = self._lettering.numeral(tile.number)
            height = self.numeral_height
            squeeze = chance.uniform(0.8, 1) if tile.number > 9 else 1
            width = min(height * mask.shape[1] / mask.shape[0] * self._stretch * squeeze, self._widest)
        across, down = round(width * WIDTH), round(height * WIDTH)
        left = MARGIN + (WIDTH - across) // 2
        top = MARGIN + max(2, round(self.numeral_level * WIDTH - down / 2))
        cover = np.zeros_like(self.outline)
        cover[top : top + down, left : left + across] = cv2.resize(mask, (across, down), interpolation=cv2.INTER_AREA)
        if self._underlined and tile.number in (6, 9):
            cover[top + down + 2 : top + down + 5, left : left + across] = 255
        if chance.happens(0.1):  # Worn ink, or specks of light in the engraving.
            cover *= np.clip(1.9 - chance.noise(24, 30, (cover.shape[1], cover.shape[0])), 0.2, 1)
        return cover * (chance.uniform(0.85, 1) / 255)

    def _with_glare(self, face: Floats) -> Floats:
        chance = self._chance
        glare = np.zeros_like(self.outline)
        middle = (MARGIN + chance.randint(8, 56), MARGIN + round(self.numeral_level * WIDTH) + chance.randint(-20, 20))
        axes = (chance.randint(4, 36), chance.randint(3, 18))
        cv2.ellipse(glare, middle, axes, chance.uniform(0, 180), 0, 360, chance.uniform(0.2, 0.75), cv2.FILLED)
        return face + (1 - face) * _blurred(glare, chance.uniform(2, 5))[..., None]

    def _rounded_outline(self) -> Floats:
        radius = self._chance.randint(2, 9)
        outline = np.zeros((round(self.height * WIDTH) + 2 * MARGIN, WIDTH + 2 * MARGIN), np.float32)
        inset = MARGIN + radius
        outline[inset:-inset, inset:-inset] = 1
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
        return np.asarray(cv2.dilate(outline, disc), np.float32)

    def _moulding(self, *, dished: bool) -> Floats:
        """The relief of the face: a dish about the numeral, and a maker's mark, which may be printed too."""
        chance = self._chance
        relief = np.zeros_like(self.outline)
        if dished:
            middle = (MARGIN + WIDTH // 2, MARGIN + round(self.numeral_level * WIDTH))
            cv2.circle(relief, middle, round(WIDTH * chance.uniform(0.36, 0.45)), 1, cv2.FILLED)
            relief = _blurred(relief, chance.uniform(1, 5)) * -chance.uniform(0.2, 1.3)
        if chance.happens(0.62):
            logo = self._logo(chance.uniform(0.76, 0.88))
            relief += logo * chance.uniform(0.05, 0.5)
            if chance.happens(0.2):
                self._print = logo * chance.uniform(0.2, 0.8)
        elif self.numeral_height < 0.64 and chance.happens(0.65):
            spot = (MARGIN + WIDTH // 2, MARGIN + round(self.height * WIDTH * chance.uniform(0.7, 0.82)))
            cv2.circle(self._print, spot, chance.randint(3, 9), 1, chance.choice([cv2.FILLED, 1, 2]))
        return relief

    def _logo(self, level: float) -> Floats:
        chance = self._chance
        logo = np.zeros(self.outline.shape, np.uint8)
        word = "".join(chance.choices("abcdeghikmnorstuR", k=9))
        start = (MARGIN + 6, MARGIN + round(self.height * WIDTH * level) + 4)
        cv2.putText(logo, word, start, chance.randint(0, 7), chance.uniform(0.3, 0.42), 255, 1, cv2.LINE_AA)
        logo[:, MARGIN + WIDTH - 6 :] = 0
        return logo.astype(np.float32) / 255


def _plastic(chance: Chance) -> Floats:
    white = chance.colour(saturation=(0, 0.06), value=(0.8, 0.97))
    ivory = chance.colour((30, 56), (0.06, 0.36), (0.8, 0.97))
    wood = chance.colour((28, 42), (0.3, 0.48), (0.72, 0.92))
    return chance.choices([white, ivory, wood], [36, 58, 6])[0]


def _inks(chance: Chance) -> dict[Colour, Floats]:
    sky = chance.colour((178, 215), (0.62, 1), (0.45, 0.9))
    navy = chance.colour((212, 236), (0.65, 1), (0.42, 0.78))
    orange = chance.colour((19, 40), (0.7, 1), (0.8, 1))
    yellow = chance.colour((38, 52), (0.75, 1), (0.72, 0.98))
    return {
        Colour.BLACK: chance.colour(saturation=(0, 0.35), value=(0.03, 0.26)),
        Colour.BLUE: navy if chance.happens(0.3) else sky,
        Colour.ORANGE: yellow if chance.happens(0.25) else orange,
        Colour.RED: chance.colour((-18, 5), (0.68, 0.97), (0.55, 0.94)),
    }


def _slope(gradient: Any, light: float) -> Floats:
    """How steeply a relief rises towards the light."""
    down, across = gradient
    return np.asarray(across * float(np.cos(light)) + down * float(np.sin(light)))


def _blurred(image: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma), np.float32)
