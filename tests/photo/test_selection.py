"""Which sightings count as tiles."""

import math

import pytest

pytest.importorskip("referee.photo.networks", exc_type=ModuleNotFoundError)

from referee.photo.poses import similarity
from referee.photo.recognition import Sighting
from referee.photo.selection import is_doubtful, select
from referee.tiles import JOKER


def seen(x, y, size=1, angle=0, heat=0.9, presence=1, certainty=0.99):
    """Lengths are in tile widths."""
    return Sighting(JOKER, similarity(50 * x, 50 * y, 50 * size, angle), 0.25, presence, certainty, heat)


ROW = [seen(x, 0) for x in range(3)]


@pytest.mark.parametrize(
    ("other", "doubts"),
    [
        pytest.param(seen(6, 4), [False], id="a clear loose tile"),
        pytest.param(seen(6, 4, certainty=0.5), [True], id="a loose tile under glare"),
        pytest.param(seen(6, 4, heat=0.35, certainty=0.5), [], id="a knot in the wood"),
        pytest.param(seen(3, 0, heat=0.35, certainty=0.5), [True], id="as faint, at the end of the row"),
        pytest.param(seen(6, 4, size=0.55), [], id="far too small"),
        pytest.param(seen(6, 4, size=0.63), [True], id="rather small"),
        pytest.param(seen(1, 0.7, angle=math.pi, heat=0.7), [], id="a maker's mark"),
        pytest.param(seen(1, 0.7, heat=0.7), [False], id="the next step of a rack"),
    ],
)
def test_beside_a_clear_row(other, doubts):
    chosen = select([*ROW, other])
    assert list(map(is_doubtful, chosen)) == [False] * 3 + doubts


def test_a_picture_with_nothing_sure_has_no_tiles():
    assert select([seen(x, 0, certainty=0.6) for x in range(3)]) == []
