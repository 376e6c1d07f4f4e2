"""Verdicts, sums and missing facts for cases told in words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.judge import Position, judge
from referee.matcher.cases.cues import load_vocabulary
from referee.matcher.cases.reader import work_out
from referee.matcher.cases.story import read_story
from referee.ruleset import CLASSIC
from referee.tiles import COLOURS, NUMBERS, Tile


def finding(line, out_of_time=lambda: False):
    return work_out(read_story(line, load_vocabulary()), CLASSIC, out_of_time)


@pytest.mark.parametrize(
    "line",
    [
        "can I put a red 4 on red 5 6 7",
        "a black 5, an orange 5 and a smiley",
        "is one red 7 one blue 7 one black 7 ok",
        "three 6s and three 4s for the initial meld",
        "I have 34 points can I lay down",
        "four 10s on the table, can I have one for my run",
        "blue 4 5 6 7 8 is down, I've another blue 6, can I make two runs of it",
        "can I split orange 1 2 3 4 5 6 into two runs?",
        "there were red 4 5 6 and red 8 9 10, I joined them with my red 7",
        "the smiley is between black 6 and black 8, i have black 7, can i have it",
        "Black 9, joker, black 11 is out and I hold black 10. Is the joker mine to use?",
        "it used to be black 7 8 9 10, he made it black 8 9 10 plus 7s in black red blue",
        "I have red 6 and red 7 left. table: red 8 9 10. can i finish",
        "After my initial meld last turn, I now want to add orange 9 to orange 6 7 8",
        "from the four 2s I borrow the red to start red 2 3 4",
        "Dad claims red 11 12 13 isn't a run",
        "will black 10 11 12 get her on the board",
        "from four 10s I pull out black one, for my black 11 and 12",
        "I took the 6, 7 and 8 off blue 3 4 5 6 7 8 and put my blue 9 with them",
        "was o1-4 + b1-4, now o2-4 + b2-4 + o1 b1 r1, r1 mine",
        "she made two runs out of blue 1 2 3 4 5 by putting in her own blue 3",
        "The black run 1 to 13 is out. Can Gran have the 7?",
        "first time down: red 6 7 8 and another red 6 7 8",
        "three fives, one orange one red one black. do they make a set",
        "Black 1, joker, black 3 is on the table and I've the other joker. Can that go on as the 4?",
        "the app says black 6, 5, 4 is no good",
    ],
)
def test_a_legal_play_is_allowed(line):
    assert finding(line).allowed is True


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("can I open with 8 9 joker in black", "that is 27 points, and 30 are needed"),
        ("is 8 9 10 enough to go down", "that is 27 points"),
        ("To get on the board he used blue 7 8 9", "that is 24 points"),
        ("Table was k8 k9 k10 k11. I made k8 k9 and k10 k11 k12.", "leaves black 8 and black 9"),
        ("Took blue 1 from blue 1 2 3 and red 1 from red 1 2 3 4, added my black 1", "leaves blue 2 and blue 3"),
        ("Dad swapped the joker in black 11 joker 13 for his black 12 and it's now on his rack", "joker"),
        ("28 pts opening. ok or no", "that is 28 points"),
        ("can i take the 4 out of 3 4 5", "that leaves the 3,"),
        ("she nicked the blue 8 from the three 8s", "at least 3 tiles"),
        ("Grandma broke black 5 6 7 8 9 in half", "however it is split"),
        ("there were red 4 5 6 and blue 8 9 10, I joined them with my red 7", "one colour"),
        ("table was red 3 4 5 6. now it's red 3 4 and red 5 6 7", "leaves red 3 and red 4"),
        ("blue 6 7 joker is down, can I swap my black 8 for the joker", "the joker stands for blue 8, not black 8"),
        ("black 12, black 13 and then a joker after the 13", "cannot be a 0 or a 14"),
        ("Ken takes red 13 from red 10 11 12 13 and puts it in his own rack", "red 13"),
        ("she replaced the joker in blue 5 joker 7 with the blue 6 then ended her turn", "joker"),
        ("havent opened yet, can I swap my red 8 for the joker in red 7 joker red 9", "initial meld"),
        ("It was orange 5 6 7 and I've made it orange 6 7, and orange 5 with my red 5 and blue 5", "at least 3"),
        ("I came out with black 10 11 12 and, same turn, added my blue 7 to Dad's blue 4 5 6", "cannot be touched"),
        ("Six tiles in one set: red 4 5 6 then blue 7 8 9", "neither a run nor a group"),
    ],
)
def test_an_illegal_play_is_refused_with_its_reason(line, reason):
    found = finding(line)
    assert found.allowed is False
    assert found.headline.startswith("Not allowed: ")
    assert reason in found.headline


def test_what_the_story_leaves_out_is_said_to_be_assumed():
    found = finding("can I swap my red 5 for the joker in blue 5 black 5 joker")
    assert found.read_as == "b5 k5 j becomes b5 k5 r5"
    assert found.assumed == (
        "the freed joker is played again this turn, with tiles from the rack",
        "the player has already opened",
    )


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("is 5 6 7 a run", "the colours of the tiles"),
        ("can I add my red 7 to the run", "the tiles in that set"),
        ("There's a group of 12s down. Will my black 12 go with them?", "the tiles in that set"),
        ("Mum went out and I had three tiles left. What do I lose?", "the numbers on the tiles that were left"),
        ("can I swap my red 5 for the joker", "the tiles in the joker's set"),
        ("could I have gone out with red 4 and blue 9", "the sets that were on the table"),
        ("Ann has 12 and Bob has 30, whats the score", "who went out, or whether the pool ran out"),
    ],
)
def test_the_one_missing_fact_is_asked_for(line, fact):
    found = finding(line)
    assert (found.allowed, found.needs) == (None, fact)


@pytest.mark.parametrize(
    "line",
    [
        "I have a red 3, blue 9 and black 12 and she's got this thing going with the orange 4 what now",
        "Two identical runs, both blue 4 5 6, as an initial meld",
        "I have black 7, black 8 and then 9 but in red",
        "can I lay red 5 6 now and add the red 7 next go",
        "I drew the red 7, can I put it on red 4 5 6",
        "Could a joker sit first, then black 1, black 2?",
        "my very first were orange 5 6 7, ok?",
        "is green 4 5 6 a run",
        "is the first meld 50 points",
        "is the opening 25 or 30",
        "red 8, black 8, joker. do I need both the blue and the orange to release it",
        "6 blue, 6 black, 6 red, 6 yellow and the thingy, all in one",
        "I swapped blue 9 for the joker in blue 7, blue 8, joker and made it the fifth tile with my four 12s",
        "a row from red 2 yonder red 7",
        "Bisi added a yellow tile to the red, blue and black 2s",
    ],
)
def test_a_story_that_is_not_wholly_understood_gets_no_verdict(line):
    assert finding(line) is None


def test_a_low_set_is_allowed_only_on_the_stated_assumption_that_it_is_no_initial_meld():
    assert finding("will blue 3 4 5 do").assumed == ("the player has already opened",)
    assert finding("is blue 3 4 5 a run").assumed == ()


def test_there_is_no_verdict_once_time_has_run_out():
    assert finding("can I put a red 4 on red 5 6 7", out_of_time=lambda: True) is None


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("Ann went out, Bob has 5 7 and a joker, Lily has 12", (54, -42, -12)),
        ("pile is gone and we're stuck. I have one 13, he has a 1 a 2 and a 3. who wins", (-7, 7)),
        ("I went out and my husband has a black 8 and a red 12. What's my score?", (20, -20)),
        ("Ron went out, and Pat and I both have 6 left. Scores?", (12, -6, -6)),
        ("I was left with a joker and two 5s, how much do I lose", (-40,)),
        ("Rhys is out. Beth's got 7 and 7, I've got a 10. What's everyone on?", (24, -14, -10)),
        ("winner Beth, Rhys b2 b3, Tom k8 r10", (23, -5, -18)),
        ("Gran went out and says she gets a flat 25. I have black 3 and Dad has 11 and 6. Scores?", (20, -3, -17)),
        ("Jon rummikubbed. Tash: r2 r9. Mum: k11.", (22, -11, -11)),
        ("Ann's out. Bob was caught with a 12, myself with a 1 and a 3. What's the score?", (16, -12, -4)),
        ("Bag's done. I've a 1 and a 2, Morag has a 12. What do we put down?", (9, -9)),
        ("how much do i lose for a blue ate and a black ten", (-18,)),
    ],
)
def test_scores_come_in_the_order_named(line, scores):
    assert finding(line).scores == scores


@settings(max_examples=60)
@given(st.sampled_from(COLOURS), st.integers(1, 11), st.sampled_from(COLOURS), st.sampled_from(NUMBERS))
def test_adding_a_tile_in_words_agrees_with_the_judge(colour, low, added_colour, number):
    run = tuple(Tile(colour, low + step) for step in range(3))
    after = tuple(sorted((*run, Tile(added_colour, number)), key=lambda tile: tile.number))
    line = f"can I put my {added_colour.name} {number} on {colour.name} {low} {low + 1} {low + 2}".lower()
    assert finding(line).allowed == judge(Position((after,), (run,)), CLASSIC).legal
