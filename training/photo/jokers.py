"""Jokers, which every maker draws differently: a face in a ring, a sun, a king, a jester or a star."""

import cv2
import numpy as np

from referee.photo.pyramid import Pixels
from training.photo.chance import Chance

_SIDE, _MIDDLE, _INK = 96, 48, 255


def random_joker(chance: Chance) -> Pixels:
    """A square mask."""
    (draw,) = chance.choices([_ringed, _bare, _solid, _sun, _crowned, _jester, _star], [52, 8, 6, 10, 9, 10, 5])
    return draw(chance)


def _bare(chance: Chance) -> Pixels:
    face = _blank()
    line = chance.randint(2, 5)
    apart, level = chance.randint(14, 21), chance.randint(32, 42)
    eye = (chance.randint(7, 12), chance.randint(3, 6))
    outlined, brows, dimples, bridge = (chance.happens(odds) for odds in (0.8, 0.75, 0.55, 0.5))
    for side in (-1, 1):
        x = _MIDDLE + side * apart
        cv2.circle(face, (x, level), chance.randint(3, 5), _INK, cv2.FILLED)
        if outlined:
            cv2.ellipse(face, (x, level), eye, 0, 0, 360, _INK, chance.randint(2, 3))
        if brows:
            cv2.ellipse(face, (x, level - 4), (13, chance.randint(7, 11)), 0, 200, 340, _INK, chance.randint(2, 4))
        if dimples:
            cv2.line(face, (_MIDDLE + side * 22, 57), (_MIDDLE + side * 29, 64), _INK, 3)
        if bridge:
            cv2.line(face, (_MIDDLE + side * 4, level), (_MIDDLE + side * 6, 54), _INK, 2)
    if chance.happens(0.85):
        cv2.ellipse(face, (_MIDDLE, 54), (chance.randint(5, 9), 5), 0, 0, 180, _INK, line)
    smile = (chance.randint(16, 26), chance.randint(7, 16))
    lips = cv2.FILLED if chance.happens(0.15) else chance.randint(2, 7)
    cv2.ellipse(face, (_MIDDLE, chance.randint(57, 63)), smile, 0, 10, 170, _INK, lips)
    if chance.happens(0.6):
        cv2.ellipse(face, (_MIDDLE, 73), (chance.randint(6, 13), 8), 0, 20, 160, _INK, 3)
    return face


def _ringed(chance: Chance) -> Pixels:
    face = _bare(chance)
    cv2.circle(face, (_MIDDLE, _MIDDLE), 44, _INK, chance.randint(2, 7))
    return face


def _solid(chance: Chance) -> Pixels:
    disc = _blank()
    cv2.circle(disc, (_MIDDLE, _MIDDLE), 46, _INK, cv2.FILLED)
    return disc & ~_bare(chance)


def _sun(chance: Chance) -> Pixels:
    rays = _spiked(chance, points=chance.randint(8, 16), inner=chance.randint(30, 36))
    return _with_head(chance, rays, level=_MIDDLE)


def _star(chance: Chance) -> Pixels:
    return _spiked(chance, points=chance.randint(5, 8), inner=chance.randint(17, 26))


def _crowned(chance: Chance) -> Pixels:
    crown = _blank()
    dip = chance.randint(14, 26)
    outline = np.array([(20, 42), (12, 6), (34, dip), (48, 1), (62, dip), (84, 6), (76, 42)])
    cv2.drawContours(crown, [outline], 0, _INK, chance.choice([cv2.FILLED, 3]))
    return _with_head(chance, crown, level=62)


def _jester(chance: Chance) -> Pixels:
    hat = _blank()
    droop = chance.randint(10, 40)
    for bell in ((7, droop), (_MIDDLE + chance.randint(-12, 12), 6), (89, droop)):
        cv2.drawContours(hat, [np.array([(30, 40), bell, (66, 40), (_MIDDLE, 22)])], 0, _INK, chance.choice([-1, 3]))
        cv2.circle(hat, bell, 5, _INK, cv2.FILLED)
    return _with_head(chance, hat, level=62)


def _spiked(chance: Chance, points: int, inner: int) -> Pixels:
    angles = np.arange(2 * points) * np.pi / points
    radii = np.tile([47, inner], points)
    outline = _MIDDLE + np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)])
    mask = _blank()
    cv2.drawContours(mask, [outline.astype(np.int32)], 0, _INK, chance.choice([cv2.FILLED, 4]))
    return mask


def _with_head(chance: Chance, mask: Pixels, level: int) -> Pixels:
    radius = 32
    cv2.circle(mask, (_MIDDLE, level), radius - 2, 0, cv2.FILLED)
    head = cv2.resize(_ringed(chance), (2 * radius, 2 * radius), interpolation=cv2.INTER_AREA)
    mask[level - radius : level + radius, _MIDDLE - radius : _MIDDLE + radius] |= head.astype(np.uint8)
    return mask


def _blank() -> Pixels:
    return np.zeros((_SIDE, _SIDE), np.uint8)
