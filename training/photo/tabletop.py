"""What the tiles lie on, and the things beside them that a reader must not take for tiles."""

from collections.abc import Callable

import cv2
import numpy as np

from referee.photo.poses import Floats, rectangle, similarity, transformed
from referee.photo.pyramid import Pixels
from training.photo.chance import Chance

Point = tuple[int, int]
Size = tuple[int, int]

_PIXELS_A_THING = 11_000


def random_tabletop(chance: Chance, size: Size) -> tuple[Floats, list[Point]]:
    """The picture, and the decoys in it: places where something may pass for a numeral."""
    picture = (_surface(chance, size).clip(0, 1) * 255).astype(np.uint8)
    things: list[Callable[[Chance, Pixels, Point], list[Point]]] = [_ring, _scribble, _patch, _word, _keys, _paper]
    decoys = []
    for _ in range(chance.randint(0, min(size[0] * size[1] // _PIXELS_A_THING, 20))):
        (draw,) = chance.choices([*things, _plate], [3, 4, 2, 4, 1, 1.5, 1.5])
        decoys += draw(chance, picture, (chance.randrange(size[0]), chance.randrange(size[1])))
    return picture.astype(np.float32) / 255, decoys


def _surface(chance: Chance, size: Size) -> Floats:
    wood = chance.colour((12, 40), (0.25, 0.75), (0.25, 0.85))
    pale = chance.colour(saturation=(0, 0.18), value=(0.45, 0.95))
    cloth = chance.colour(saturation=(0, 0.9), value=(0.05, 0.8))
    (colour,) = chance.choices([wood, pale, cloth], [40, 30, 30])
    grain = chance.noise(chance.randint(2, 14), chance.randint(30, 250), size) * max(0, chance.uniform(-0.05, 0.16))
    stains = chance.noise(chance.randint(4, 20), chance.randint(4, 20), size) * chance.uniform(0, 0.06)
    threads = chance.randint(60, 250)
    weave = chance.noise(threads, threads, size) * chance.uniform(0, 0.3 if chance.happens(0.2) else 0.06)
    surface = np.full((size[1], size[0], 3), colour)
    if chance.happens(0.2):
        _print_pattern(chance, surface)
    surface *= 1 + (grain + stains + weave)[..., None]
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), chance.uniform(0, 360), 1)
    return np.asarray(cv2.warpAffine(surface, turn, size, borderMode=cv2.BORDER_REFLECT), np.float32)


def _print_pattern(chance: Chance, surface: Floats) -> None:
    """Stripes, checks or blotches, as on a tablecloth."""
    height, width = surface.shape[:2]
    dye = chance.colour()
    if chance.happens(0.4):
        blotches = chance.randint(10, 40)
        surface[chance.noise(blotches, blotches, (width, height)) > chance.uniform(0.5, 1.4)] = dye
        return
    period, share = chance.randint(12, 80), chance.uniform(0.1, 0.5)
    rows, columns = (np.arange(length) % period < period * share for length in (height, width))
    surface[rows] = dye
    if chance.happens(0.5):
        surface[:, columns] = (surface[:, columns] + dye) / 2


def _ring(chance: Chance, picture: Pixels, at: Point) -> list[Point]:
    axes = (chance.randint(3, 30), chance.randint(3, 30))
    cv2.ellipse(picture, at, axes, chance.uniform(0, 180), 0, 360, _paint(chance), chance.choice([-1, 2, 5]))
    return [at]


def _scribble(chance: Chance, picture: Pixels, at: Point) -> list[Point]:
    strides = chance.arrays.normal(0, chance.uniform(4, 25), (chance.randint(2, 12), 2))
    path = (np.cumsum(strides, axis=0) + at).astype(np.int32)
    cv2.polylines(picture, [path], False, _paint(chance), chance.randint(1, 5), cv2.LINE_AA)
    return [(int(x), int(y)) for x, y in path[:2]]


def _patch(chance: Chance, picture: Pixels, at: Point) -> list[Point]:
    corners = (chance.arrays.normal(0, 50, (4, 2)) + at).astype(np.int32)
    cv2.fillPoly(picture, [corners], _paint(chance), cv2.LINE_AA)
    return []


def _word(chance: Chance, picture: Pixels, at: Point, alphabet: str = "abcdeghkmnorstuBRSE") -> list[Point]:
    font, scale, weight = chance.randint(0, 7), chance.uniform(0.4, 1.4), chance.randint(1, 3)
    word = "".join(chance.choices(alphabet, k=chance.randint(2, 7)))
    cv2.putText(picture, word, at, font, scale, _paint(chance), weight, cv2.LINE_AA)
    (width, height), _ = cv2.getTextSize(word, font, scale, weight)
    return [(at[0] + chance.randint(0, width), at[1] - height // 2) for _ in range(2)]


def _keys(chance: Chance, picture: Pixels, at: Point) -> list[Point]:
    """Pale digits on dark keys, as on a keyboard or a phone."""
    x, y = at
    for left in range(x, x + 168, 42):
        cv2.rectangle(picture, (left, y), (left + 37, y + 37), [chance.randint(10, 60)] * 3, cv2.FILLED)
        cv2.putText(picture, str(chance.randint(0, 9)), (left + 11, y + 26), 0, 0.7, (220, 220, 220), 2, cv2.LINE_AA)
    return [(x + 18, y + 18), (x + 60, y + 18)]


def _paper(chance: Chance, picture: Pixels, at: Point) -> list[Point]:
    """A scoresheet, with figures on it."""
    sheet = transformed(similarity(*at, angle=chance.gauss(0, 0.2)), rectangle(220, 220))
    cv2.fillPoly(picture, [sheet.astype(np.int32)], _paint(chance, pale=True), cv2.LINE_AA)
    lines = [(at[0] - chance.randint(20, 90), at[1] + down) for down in (-55, -10, 35, 80)]
    return [decoy for line in lines for decoy in _word(chance, picture, line, "0123456789-+ ")]


def _plate(chance: Chance, picture: Pixels, at: Point) -> list[Point]:
    """A pale plate, with a pattern round its rim."""
    radius, paint = chance.randint(50, 130), _paint(chance)
    cv2.circle(picture, at, radius, _paint(chance, pale=True), cv2.FILLED, cv2.LINE_AA)
    motif = chance.arrays.normal(0, chance.uniform(3, 8), (chance.randint(2, 7), 2))
    rim = []
    for angle in np.linspace(0, 2 * np.pi, chance.randint(8, 20), endpoint=False):
        place = similarity(*at, angle=angle) @ similarity(0.8 * radius, 0)
        cv2.polylines(picture, [transformed(place, motif).astype(np.int32)], False, paint, 3, cv2.LINE_AA)
        rim.append((int(place[0, 2]), int(place[1, 2])))
    return rim[::3]


def _paint(chance: Chance, *, pale: bool = False) -> list[float]:
    colour = chance.colour(saturation=(0, 0.15), value=(0.8, 1)) if pale else chance.colour()
    return [255 * float(channel) for channel in colour]
