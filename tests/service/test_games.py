"""Use cases that change two things at once."""

import pytest

from referee.errors import RefusedError
from referee.service.games import GameService


@pytest.fixture
def full_table(db, game):
    games = GameService(db)
    games.join(1, "Di")
    return games


def test_a_fifth_player_joins_with_the_xp_box(full_table):
    game = full_table.join(1, "Ed", xp_box=True)
    assert (game.present_names, game.agreement.house) == (("Ann", "Bob", "Cy", "Di", "Ed"), {"tile-set": "xp"})


def test_the_box_stays_as_it_was_if_nobody_joins(full_table):
    before = full_table.game(1)
    with pytest.raises(RefusedError, match="Ann is already at the table"):
        full_table.join(1, "ann", xp_box=True)
    assert full_table.game(1) == before
