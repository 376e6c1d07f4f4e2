import pytest

from referee.matcher.cases.cues import Cue, load_vocabulary
from referee.matcher.cases.tokens import tokenise
from referee.matcher.cases.word_order import reordered

ENGLISH = load_vocabulary("en")


def rewritten(line, *rules):
    vocabulary = ENGLISH._replace(word_order=rules, kinds={"tile": "colour|number|joker"})
    return reordered(tokenise(line, vocabulary), vocabulary)


@pytest.mark.parametrize(
    ("rule", "line", "expected"),
    [
        ("(number) (colour) -> 2 1", "7 red 8 blue", "red 7 blue 8"),
        ("(tile+) (put) $ -> 2 1", "he red 7 joker adds", "he adds red 7 joker"),
        ("(tile+) (put) $ -> 2 1", "red 7 adds up", "red 7 adds up"),
        ("^ (.) (!number*) (number) -> 3 1 2", "so a red 7 8", "7 so a red 8"),
        ("(?<= colour) 'er' (?= number) ->", "er red er 7 er 8", "er red 7 er 8"),
        ("(number&#2|#3) (number) -> 2", "2 9 , 3 8 , 4 7", "9 , 8 , 4 7"),
        ("(number{3,}) (colour)? -> 2 1", "1 2 red , 4 5 6 blue , 7 8 9", "1 2 red , blue 4 5 6 , 7 8 9"),
        ("'?'|'+' $ ->", "7 + 8 ?", "7 + 8"),
        ("(put | joker) take* (?! swap) number{0,2} colour{1,2} -> 1", "joker red blue", "joker"),
        ("put | (joker)+? $ ->", "7 joker", "7"),
        ("'a' ->", "a à b", "b"),
        ("'à' ->", "a à b", "a b"),
    ],
)
def test_a_rule_rewrites_every_match(rule, line, expected):
    assert " ".join(token.text for token in rewritten(line, rule)) == expected


def test_a_rule_changes_adds_and_inserts_cues():
    tokens = rewritten("3 7", "(number) (number) -> 1:count 2+mine and")
    assert [(token.cues, token.number) for token in tokens] == [
        ({Cue.COUNT}, 3),
        ({Cue.NUMBER, Cue.MINE}, 7),
        ({Cue.AND}, 0),
    ]


def test_each_rule_sees_what_the_last_one_made():
    tokens = rewritten("7 red", "(number) (colour) -> 2 1", "(colour) (number) -> 1 2:plural")
    assert [token.cues for token in tokens] == [{Cue.COLOUR}, {Cue.PLURAL}]


def test_elided_words_are_parted_and_hyphens_join():
    vocabulary = ENGLISH._replace(elisions={"t": "the"}, hyphens_join=True)
    tokens = tokenise("t'joker put-down 4-6", vocabulary)
    assert [token.text for token in tokens] == ["t", "joker", "put-down", "4", "-", "6"]
    assert tokens[0].has(Cue.THE)
