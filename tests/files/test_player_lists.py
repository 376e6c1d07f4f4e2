"""A club's old sheet, with a line for each player."""

import pytest

from referee.errors import UnreadableError
from referee.service.transfer import Options, read_import

HEADINGS = ["Date", "Table", "Name", "Score"]
GAMES = [
    ("2025-03-04", 1, {"Ann": 40, "Bob": -10, "Cy": -30}),
    ("2025-03-04", 2, {"Dee": -5, "Eve": 25, "Fay": -20}),
    ("2025-03-11", 1, {"Ann": -1, "Dee": 7, "Eve": -6}),
    ("2025-03-11", 2, {"Bob": -5, "Cy": -15, "Fay": 20}),
]
ROWS = [[day, table, name, score] for day, table, scores in GAMES for name, score in scores.items()]


def games(rows):
    text = "\n".join(",".join(map(str, row)) for row in rows)
    found = read_import(text.encode(), "in.csv", Options()).spreadsheet.games
    return sorted(
        (str(one.started.astimezone().date()), sorted(zip(one.names, one.totals, strict=True))) for one in found
    )


def expected(change=lambda score: score):
    return sorted((day, sorted((name, change(score)) for name, score in scores.items())) for day, _, scores in GAMES)


@pytest.mark.parametrize(
    "rows",
    [
        [HEADINGS, *ROWS],
        ROWS,
        [["Datum", "Tafel", "Speler", "Punten"], *ROWS],
        [[name, score, day, table] for day, table, name, score in [HEADINGS, *ROWS]],
        [HEADINGS, *sorted(ROWS, key=lambda row: row[2])],
        [HEADINGS, *sorted(ROWS, key=lambda row: row[3])],
        [HEADINGS, *(["", "", *row[2:]] if at % 3 else row for at, row in enumerate(ROWS))],
        [HEADINGS, *([day, "AB"[table - 1], name, score] for day, table, name, score in ROWS)],
        [["No", *HEADINGS, "Place"], *([at, *row, at % 3 + 1] for at, row in enumerate(ROWS, start=1))],
        [HEADINGS, *ROWS, ["2025-03-11", 2, "Gus", "-"], ["", "", "Total", 0], ["Total", "", "", 0]],
        [HEADINGS, *([day, table, name, max(0, -score)] for day, table, name, score in ROWS)],
    ],
    ids=["plain", "bare", "dutch", "order", "by name", "by score", "blanks", "letters", "extras", "absent", "racks"],
)
def test_each_table_of_each_night_is_a_dated_game(rows):
    assert games(rows) == expected()


def test_scores_that_do_not_add_up_are_kept_as_typed():
    rows = [[day, table, at % 3 + 1, name, 100 + score] for at, (day, table, name, score) in enumerate(ROWS)]
    assert games([["Date", "Table", "Place", "Name", "Score"], *rows]) == expected(lambda score: 100 + score)


def test_a_slip_of_one_does_not_make_a_player_of_table_one():
    assert games([HEADINGS, [*ROWS[0][:3], 39], *ROWS[1:]])[0][1] == [("Ann", 39), ("Bob", -10), ("Cy", -30)]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (["2025-03-12", 2, "Gus", 8], 'line 14: "Gus" has nobody'),
        (["2025-03-11", 2, "Gus", "1O"], "not a whole number"),
    ],
)
def test_a_line_that_makes_no_sense_is_named(row, said):
    with pytest.raises(UnreadableError, match=said):
        games([HEADINGS, *ROWS, row])
