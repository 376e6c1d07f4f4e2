"""Players' names."""

import pytest

from referee.errors import RefereeError
from referee.text.names import clean_names, find_name, listed_names, similar_names, split_names


def test_names_match_exactly_then_by_a_unique_beginning_then_without_accents():
    names = ["Ann", "Anna", "Zoë", "Straße"]
    assert [find_name(typed, names) for typed in ("ANN", "anna", "z", "zoe\u0308", "zoe", "STRASSE")] == [
        *("Ann", "Anna", "Zoë", "Zoë", "Zoë", "Straße")
    ]
    with pytest.raises(RefereeError, match="Ann or Anna"):
        find_name("an", names)


@pytest.mark.parametrize("names", [["Ann", "ANN"], ["a=b"], ["-x"], [" "], ["x" * 61], ["\x1b[2J"], ["\udcff"]])
def test_unusable_names_are_refused(names):
    with pytest.raises(RefereeError):
        clean_names(names)


@pytest.mark.parametrize(
    "line", ["Ann Bob Cy", "Ann, Bob and Cy", "Ann & Bob AND Cy", "Ann vs Bob + Cy", "* Ann * Bob * Cy"]
)
def test_what_joins_names_is_not_a_player(line):
    assert split_names(line) == ("Ann", "Bob", "Cy")


@pytest.mark.parametrize(
    "line",
    [
        "90", "Ann Bob 2m", "Ann Bob 4 rounds", "Ann Bob to 200", "Ann Bob four rounds", "Ann, Bob, first to 200",
        "200 Ann Bob", "Ann Bob 1:30", "1. Ann 2. Bob", "1 2 3 4 rounds", "P1 P2 200pts", "Ann Bob rounds=4",
    ],
)  # fmt: skip
def test_an_amount_is_not_a_player(line):
    with pytest.raises(RefereeError, match="is not a name"):
        split_names(line)


@pytest.mark.parametrize("names", [["1", "2", "3"], ["Player 1", "Player 2"], ["Ann", "007", "2Pac", "Min"]])
def test_names_may_hold_numbers(names):
    assert listed_names(names) == names


@pytest.mark.parametrize(("typed", "known"), [("Fin", "Finn"), ("Bbo", "Bob"), ("Zoe", "Zoë"), ("Micael", "Michael")])
def test_a_slip_is_similar(typed, known):
    assert similar_names(typed, ["Cy", known]) == [known]


@pytest.mark.parametrize(
    ("typed", "known"),
    [("Ann", "Ian"), ("Tim", "Tom"), ("Al", "Ed"), ("ann", "Ann"), ("P1", "P11"), ("Jenny", "Penny")],
)
def test_another_person_or_the_same_one_is_not_similar(typed, known):
    assert similar_names(typed, [known]) == []
