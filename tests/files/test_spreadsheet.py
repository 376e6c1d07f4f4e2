"""Working out how a sheet is laid out."""

from collections import Counter
from datetime import date, datetime
from pathlib import Path

import pytest
from sheet_maker import Sheet

from referee.errors import UnreadableError
from referee.service.transfer import AmbiguousError, Options, read_import

SAMPLES = Path(__file__).parent / "sheets"
TOTALS = {"Ann": 7, "Bob": 16, "Cy": -23}
FIRST, SECOND = {"Ann": 10, "Bob": 25, "Cy": -35}, {"Ann": 2, "Bob": -11, "Cy": 9}
ROUNDS = "22,-17,-5\n-12,42,-30\n-3,-9,12\n"


def read(text, **options):
    return read_import(text if isinstance(text, bytes) else text.encode(), "in.csv", Options(**options)).spreadsheet


def totals(text, **options):
    return [dict(zip(game.names, game.totals, strict=True)) for game in read(text, **options).games]


def days(text, **options):
    return [[played.played.astimezone().date() for played in game.rounds] for game in read(text, **options).games]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *((name, [TOTALS]) for name in ("running", "running-with-total", "racks-zero", "racks-blank", "notes-left")),
        *((name, [TOTALS]) for name in ("neg-winner-blank", "date-words", "final-label", "transposed-dates")),
        *((name, [TOTALS]) for name in ("transposed-num", "year-col", "total-wrong-nolabel")),
        *((f"games-{name}", [FIRST, SECOND]) for name in ("reseated", "stacked", "stacked-lab", "unlab-total")),
        ("games-other-players", [FIRST, {"Ann": 2, "Dee": -11, "Ed": 9}]),
        ("total-score-label", [FIRST]),
        ("dealer-max", [{"Ann": 7, "Bob": -35, "Max": 28}]),
        ("running-cols", [{"Ann": 2, "Bob": -2}]),
        ("counter-column", [{"Ann": 1, "Bob": -1}]),
        ("text-column", [{"Ann": 5, "Bob": -5}]),
        ("list-of-games", [{"Ann": 24, "Bob": -24}]),
        ("wins-only", [{"Ann": 2, "Bob": 1, "Cy": 0}]),
    ],
)
def test_each_sample_comes_out_right(name, expected):
    assert totals((SAMPLES / f"{name}.csv").read_bytes()) == expected


def test_running_totals_with_a_tied_round_are_not_taken_for_scores_without_asking():
    with pytest.raises(AmbiguousError):
        read("Ann,Bob,Cy\n-43,-30,73\n-52,-41,93\n-64,-79,143\n-104,-59,163\n-113,-97,210")


def test_games_may_stand_side_by_side():
    sheet = "Ann,Bob,Cy,,Ann,Bob,Cy\n22,-17,-5,,-3,-9,12\n-12,42,-30,,5,-2,-3\n,,,,-1,-1,2"
    assert totals(sheet) == [FIRST, {"Ann": 1, "Bob": -12, "Cy": 11}]


def test_running_totals_beside_a_single_round_are_not_players():
    assert totals("Ann,Ann so far,Bob,Bob so far,Cy,Cy so far\n-19,-19,-16,-16,35,35") == [
        {"Ann": -19, "Bob": -16, "Cy": 35}
    ]


def test_a_random_sheet_comes_back_right_or_is_refused_and_is_seldom_refused():
    outcomes = Counter(Sheet(seed).outcome() for seed in range(300))
    assert outcomes["wrong"] == 0
    assert outcomes["right"] >= 285


@pytest.mark.parametrize(
    "text",
    [
        "Ann,,Bob,,Cy,\nScore,Total,Score,Total,Score,Total\n22,22,-17,-17,-5,-5\n-12,10,42,25,-30,-35\n-3,7,-9,16,12,-23",
        "Ann,,Bob,,Cy,\n22,22,-17,-17,-5,-5\n-12,10,42,25,-30,-35\n-3,7,-9,16,12,-23",
        "Ann,Bob,Cy,A,B,C\n22,-17,-5,22,-17,-5\n-12,42,-30,10,25,-35\n-3,-9,12,7,16,-23",
        "Ann,Bob,Cy\n0,17,5\n12,17,35\n15,26,35",
        "Ann,Bob,Cy\nout,17,5\n12,out,30\n3,9,out",
        "Ann,Bob,Cy,Pott\n0,17,5,22\n12,0,30,42\n3,9,0,12",
        "Ann,Bob,Cy,Gewinn\n,-17,-5,22\n-12,,-30,42\n-3,-9,,12",
        "Ann,Bob,Cy,Dauer\n22,-17,-5,25\n-12,42,-30,31\n-3,-9,12,18",
        "Nr,Ann,Bob,Cy\nStand,7,16,-23\n1,22,-17,-5\n2,-12,42,-30\n3,-3,-9,12",
        "Nr,Ann,Bob,Cy\n1,22,-17,-5\n2,-12,42,-30\n3,-3,-9,12\nSiege,1,1,1\nSchnitt,2.3,5.3,-7.7",
        "Nr,Ann,Bob,Cy\n1,22,-17,-5\nTea,Cy left\n2,-12,42,-30\n3,-3,-9,12",
        "Ann,Bob,Cy\n" + ROUNDS + "\nSpeler,Punten,Gewonnen\nAnn,7,1\nBob,16,1\nCy,-23,1",
        "Player,Game 1,Game 2,Game 3\nAnn,22,-12,-3\nBob,-17,42,-9\nCy,-5,-30,12\nSum,0,0,0",
        "Ann,Bob,Cy\nW,17,5\n12,W,30\n3,9,w",
        "Ann,Bob,Cy\nuit,-17,-5\n-12,uit,-30\n-3,-9,uit",
        "Nr,Sieger,Ann,Bob,Cy\n1,Ann,,17,5\n2,Bob,12,,30\n3,Cy,3,9,",
        "Tag,Monat,Jahr,Ann,Bob,Cy\n3,1,2025,0,17,5\n10,1,2025,12,0,30\n7,2,2025,3,9,0",
        "Ann,Bob,Cy\n7,16,-23\n" + ROUNDS,
        "Ann,Bob,Cy\n+22 (22),-17 (-17),-5 (-5)\n-12 (10),+42 (25),-30 (-35)\n-3 (7),-9 (16),+12 (-23)",
        "Ann,Bob,Cy\n22 (+22),-17 (-17),-5 (-5)\n10 (-12),25 (+42),-35 (-30)\n7 (-3),16 (-9),-23 (+12)",
        "Date,Ann,Bob,Cy\n15/3/2025,7,16,-23\n8/3/2025,10,25,-35\n1/3/2025,22,-17,-5",
        "Nr,Ann,Bob,Cy\n3,7,16,-23\n2,10,25,-35\n1,22,-17,-5",
        "Nr,Ann,Bob,Cy,,Ann,Bob,Cy\n1,22,-17,-5,,22,-17,-5\n2,-12,42,-30,,10,25,-35\n3,-3,-9,12,,7,16,-23",
        "Ann,Bob,Cy,,Ann,Bob,Cy\n0,17,5,,22,-17,-5\n12,0,30,,-12,42,-30\n3,9,0,,-3,-9,12",
        "Ann,Bob,Cy\n2.2E+01,-17,-5\n-1.2E+01,42,-30\n-3.00e+00,-9,12",
        "Ann 22 -12 -3\nBob -17 42 -9\nCy -5 -30 12",
    ],
)
def test_other_ways_to_keep_the_same_game(text):
    assert totals(text) == [TOTALS]


def test_two_readings_that_fit_are_offered_and_either_can_be_chosen():
    text = "Ann,Bob,Cy\n22,-17,-5\n40,-30,-10"
    with pytest.raises(AmbiguousError) as raised:
        read(text)
    assert (raised.value.option, {value for value, _ in raised.value.choices}) == ("cells", {"scores", "running"})
    assert [totals(text, cells=cells)[0]["Ann"] for cells in ("scores", "running")] == [62, 40]


def test_a_sheet_that_balances_both_ways_needs_to_be_told_where_the_players_are():
    text = ",Ann,Bob\nMon,5,-5\nTue,-5,5"
    with pytest.raises(AmbiguousError, match="across the top or down"):
        read(text.replace("Mon,5,-5\nTue,-5,5", "Mon,0,5\nTue,7,0"))
    assert list(totals(text, players="down")[0]) == ["Mon", "Tue"]


def test_two_players_have_round_scores_unless_the_totals_say_otherwise():
    text = "Nr,Ann,Bob\n1,5,-5\n2,12,-12\n3,4,-4\n"
    assert totals(text) == [{"Ann": 21, "Bob": -21}]
    assert totals(text + "Stand,4,-4") == totals(text, cells="running") == [{"Ann": 4, "Bob": -4}]


def test_a_tally_of_wins_is_kept_as_typed_with_one_remark():
    sheet = read((SAMPLES / "wins-only.csv").read_bytes())
    assert [standing.rounds_won for standing in sheet.games[0].standings()] == [2, 1, 0]
    assert len(sheet.remarks) == 1
    assert totals("Ann,Bob\n1,0\n1,0\n0,1") == [{"Ann": 2, "Bob": 1}]


def test_remarks_of_one_kind_are_counted():
    remarks = read("Ann,Bob,Cy\n" + (ROUNDS + "9,-4,-4\n") * 20).remarks
    assert remarks[1:] == ["Lines 5, 9, 13, 17, 21 and 15 more do not add up to zero. They are kept as typed."]


def test_a_tie_has_both_winners_and_racks_with_no_zero_are_a_blocked_round():
    tied = read("Ann,Bob,Cy\n" + ROUNDS + "4,3,-7").games[0].rounds[-1]
    blocked = read("Ann,Bob,Cy\n0,17,5\n12,0,30\n3,3,10").games[0].rounds[-1]
    for played in (tied, blocked):
        assert [(hand.score, hand.won) for hand in played.hands] == [(4, True), (3, True), (-7, False)]
    assert blocked.blocked


def test_racks_that_hide_the_winner_are_refused():
    with pytest.raises(UnreadableError, match="line 4: these racks do not show who went out"):
        read("Ann,Bob,Cy\n,17,5\n12,,30\n,9,")


def test_a_line_for_each_player_makes_a_dated_game_of_each_table():
    text = "Date,Table,Name,Score\n" + "".join(
        f"2025-03-0{day},{table},{name},{score}\n"
        for day, table, scores in [(1, 1, FIRST), (1, 2, {"Di": 4, "Ed": -4}), (8, 1, SECOND)]
        for name, score in scores.items()
    )
    assert totals(text) == [FIRST, {"Di": 4, "Ed": -4}, SECOND]
    assert days(text) == [[date(2025, 3, 1)], [date(2025, 3, 1)], [date(2025, 3, 8)]]


def test_a_list_whose_scores_do_not_balance_is_not_read_as_players_called_table_and_score():
    with pytest.raises(UnreadableError):
        read(
            "Date,Table,Name,Score,Points\n2025-03-01,1,Ann,30,2\n2025-03-01,1,Bob,12,0\n2025-03-08,1,Ann,9,0\n2025-03-08,1,Bob,14,2"
        )


@pytest.mark.parametrize(
    "written",
    [
        "2024-03-08",
        "8.3.24",
        "8 Mar 2024",
        "Fri 8th March 2024",
        "March 8, 2024",
        "8. März 2024",
        "8 mrt 2024",
        "08-Mar-24",
    ],
)
def test_a_date_is_kept_however_it_is_written(written):
    assert days(f"When;Ann;Bob\n{written};5;-5\n;-2;2") == [[date(2024, 3, 8)] * 2]
    assert days(f"Rummikub on {written}\nAnn;Bob\n5;-5") == [[date(2024, 3, 8)]]


def test_times_serial_days_and_a_year_in_the_title_are_read():
    started = read("At,Ann,Bob\n2024-03-08 7:30 pm,5,-5").games[0].started
    assert started == datetime(2024, 3, 8, 19, 30).astimezone()
    assert days("At,Ann,Bob\n45365,5,-5") == [[date(2024, 3, 14)]]
    assert days("Season 2023\nAt,Ann,Bob\n24 Dec,5,-5") == [[date(2023, 12, 24)]]


def test_the_order_of_day_and_month_is_never_guessed():
    text = "At,Ann,Bob\n01/02/2024,5,-5\n"
    assert days(text + "13/02/2024,1,-1")[0][0] == days(text, dates="dmy")[0][0] == date(2024, 2, 1)
    assert days(text + "01/13/2024,1,-1")[0][0] == days(text, dates="mdy")[0][0] == date(2024, 1, 2)
    assert read(text).date_question.option == "dates"
    assert read(text).games[0].started.year > 2024
    with pytest.raises(AmbiguousError):
        read(text, split="date")


def test_a_sheet_is_split_by_date_or_by_any_column():
    text = "Tag,Tisch,Ann,Bob,Cy\n2024-03-01,A,22,-17,-5\n,B,-12,42,-30\n2024-03-08,A,-3,-9,12\n2024-03-08,,5,-2,-3"
    assert totals(text, split="date") == [FIRST, SECOND]
    assert [game["Ann"] for game in totals(text, split="tisch")] == [24, -12]
    with pytest.raises(UnreadableError, match='no column "Table"'):
        read(text, split="Table")


def test_running_totals_may_start_again_each_night():
    text = "At,Ann,Bob,Cy\n1.3.24,22,-17,-5\n1.3.24,10,25,-35\n8.3.24,-3,-9,12\n8.3.24,2,-11,9"
    assert totals(text, split="date") == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Ann,Bob\n" + "5,-5\n" * 10_001, "10,000 lines"),
        ("Ann,Bob\n" + "5,-5\n" * 2_001, "2,000 rounds"),
        ("a," * 201, "200 columns"),
        (",".join(f"P{chr(0x4E00 + at)}" for at in range(51)) + "\n100" + ",-2" * 50, "50 players"),
    ],
    ids=["lines", "rounds", "columns", "players"],
)
def test_a_sheet_past_a_limit_is_refused(text, limit):
    with pytest.raises(UnreadableError, match=limit):
        read(text)


@pytest.mark.parametrize(
    ("detail", "out", "away", "average"),
    [
        ("Tijd", "uit", "afwezig", "Gemiddelde"),
        ("Zeit", "fertig", "fehlt", "Durchschnitt"),
        ("Durée", "sorti", "absente", "Moyenne"),
    ],
)
def test_words_in_any_language(detail, out, away, average):
    sheet = f";{detail};Ann;Bob;Cy\n;25;{out};17;5\n;40;12;0;{away}\n;31;3;9;0\n{average};;5;9;3\n"
    assert totals(sheet) == [{"Ann": 7, "Bob": -14, "Cy": 7}]


@pytest.mark.parametrize("written", ["8ste maart 2024", "8. März 2024", "8 mars 2024", "8th of March 2024"])
def test_months_in_any_language(written):
    assert days(f"Date;Ann;Bob\n{written};5;-5\n") == [[date(2024, 3, 8)]]
