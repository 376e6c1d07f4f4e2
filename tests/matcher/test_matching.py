"""`ask` reaches the right entry from a player's own words, and says so when it cannot."""

import subprocess
import sys
from pathlib import Path

import pytest

from referee.errors import RefereeError, UnreadableError
from referee.matcher.lexicon import Lexicon, stem, words_in
from referee.matcher.matching import Match, decide, match_question
from referee.matcher.model import NO_ENTRY, load_model, model_file
from referee.matcher.spelling import corrected
from referee.matcher.tile_patterns import tile_patterns
from referee.rulebook.loading import load_rulebook
from training.ask.corpus import LANGUAGE_FOLDER, Corpus, Hyperparameters, Phrasing, load_corpus, read_phrasings
from training.ask.evaluation import QUESTION_SETS, Figures, Question, Share, measure, read_questions

RULEBOOK = load_rulebook()


def ask(question: str) -> Match:
    return match_question(question, RULEBOOK)


@pytest.fixture(scope="module")
def corpus() -> Corpus:
    return load_corpus(RULEBOOK)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Can I use table tiles in the initial meld?", "opening-own-rack"),
        ("may tiles already on the board count for my first 30", "opening-own-rack"),
        ("Can a run go from 13 back to 1?", "no-wrap"),
        ("dad put a 1 after his 13", "no-wrap"),
        ("Can I draw and then play?", "draw-or-play"),
        ("i just picked up a tile can i lay it now", "draw-or-play"),
        ("Can I take a tile back from the table?", "no-take-back"),
        ("What's the time limit?", "time-limit"),
        ("how much is a joker", "joker-value"),
        ("the pool is empty", "empty-pool"),
        ("gran says i cant use the smiley to come out", "opening-joker"),
        ("nan sez i cant use teh smily to cum out", "opening-joker"),
        ("how mcuh is a jokre wrth", "joker-value"),
        ("can i rearange the tabel", "rearranging"),
        ("hw many tiels do we strat with", "starting-tiles"),
    ],
)
def test_common_questions_are_answered(question: str, rule: str) -> None:
    assert ask(question).rule == rule


def test_an_entry_is_reached_by_its_id_and_by_its_own_question() -> None:
    for entry in RULEBOOK.entries.values():
        for question in (entry.id, entry.question, entry.question.upper().replace("?", " !!").replace(",", "")):
            assert ask(question) == Match("answered", entry.id, entry.shown_with)


@pytest.mark.parametrize(
    "question",
    [
        "xqzt vlorp wibnag",
        "asdfghjkl",
        "???",
        "\U0001f600",
        "\udcff\x00",
        "\u4f60\u597d",
        "9" * 1000,
        "how do pawns capture in chess",
        "can i stack a draw four in uno",
        "how many cards do you get in canasta",
        "what is a good strategy for winning",
    ],
    ids=lambda question: ascii(question[:40]),
)
def test_gibberish_other_games_and_strategy_are_unknown(question: str) -> None:
    assert ask(question) == Match("unknown")


@pytest.mark.parametrize(("question", "cause"), [("", "empty"), (" \n", "empty"), ("a" * 1001, "1,000 characters")])
def test_an_empty_or_endless_question_is_unreadable(question: str, cause: str) -> None:
    with pytest.raises(UnreadableError, match=cause):
        ask(question)


@pytest.mark.parametrize(
    ("chances", "match"),
    [
        ({"run": 0.999, "group": 0.001}, Match("answered", "run")),
        ({"run": 0.7, "group": 0.1, "no-wrap": 0.2}, Match("answered", "run", ("no-wrap", "group"))),
        ({"no-take-back": 1.0}, Match("answered", "no-take-back", ("change-mind",))),
        (
            {"no-take-back": 0.7, "run": 0.1, "group": 0.08, "kids": 0.07, "change-mind": 0.05},
            Match("answered", "no-take-back", ("change-mind", "run", "group")),
        ),
        ({"run": 0.4, "group": 0.3, "kids": 0.1, "setup": 0.2}, Match("unsure", None, ("run", "group", "setup"))),
        ({"run": 0.7, NO_ENTRY: 0.3}, Match("unsure", None, ("run",))),
        ({"run": 0.1, NO_ENTRY: 0.9}, Match("unknown")),
        ({"an-entry-since-removed": 0.9, "run": 0.1}, Match("unsure", None, ("run",))),
    ],
)
def test_the_outcome_follows_from_the_probabilities(chances: dict[str, float], match: Match) -> None:
    assert decide({NO_ENTRY: 0.0, **chances}, 0.6, RULEBOOK) == match


def test_words_are_read_without_case_accents_or_punctuation() -> None:
    assert words_in("Can’t I play R7, a JÓKER & 9s?") == ["cant", "i", "play", "red", "7", "a", "joker", "9s"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("jokre", "joker"), ("jker", "joker"), ("jokker", "joker"), ("poker", "poker"), ("zebra", "zebra")],
)
def test_one_slip_is_corrected_unless_the_word_is_known(typed: str, meant: str) -> None:
    assert corrected(typed, {"joker": 100, "poker": 1}) == meant


def test_the_longest_phrase_names_the_concept_and_filler_is_dropped() -> None:
    lexicon = Lexicon.learn([], {"run": "run", "empty": "run out", "filler": "the"})
    assert lexicon.gist([stem(word) for word in words_in("the runs running out")]) == ["RUN", "EMPTY"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("is 12 13 and 1 ok", ["wrapping", "length3"]),
        ("r4 b5 r6", ["rising", "length3", "colour-repeated"]),
        ("red 8, blue 8 and a joker", ["equal", "length3", "all-colours-differ", "with-joker"]),
        ("4 5 7 8", ["gapped", "length4"]),
        ("i drew 3 tiles", []),
    ],
)
def test_mentioned_tiles_are_known_by_their_shape(text: str, expected: list[str]) -> None:
    assert list(tile_patterns(words_in(text))) == expected


@pytest.mark.parametrize("damage", ["missing", "empty", "cut short", "one bit"])
def test_a_damaged_model_is_one_plain_error(tmp_path: Path, damage: str) -> None:
    good, file = model_file().read_bytes(), tmp_path / "model.bin"
    if damage != "missing":
        file.write_bytes({"empty": b"", "cut short": good[:-1], "one bit": good[:-1] + bytes([good[-1] ^ 1])}[damage])
    with pytest.raises(RefereeError, match="missing or damaged"):
        load_model(file)


def test_matching_needs_no_scientific_library() -> None:
    code = "import sys, referee.matcher.matching; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_model_is_not_stale(corpus: Corpus) -> None:
    assert load_model().fingerprint == corpus.fingerprint(), "Run: python -m training.ask.train"


def test_any_change_to_the_corpus_changes_its_fingerprint() -> None:
    corpus = Corpus([Phrasing("a run?", "run")], {"run": "row"}, [])
    changed = [
        corpus._replace(phrasings=[Phrasing("a run?", "group")]),
        corpus._replace(vocabulary={"run": "row, street"}),
        corpus._replace(calibration=[Question("a row?", ("run",), retold=False)]),
        corpus._replace(settings=Hyperparameters(epochs=1)),
    ]
    assert len({each.fingerprint() for each in (corpus, *changed)}) == 5


def test_every_entry_has_phrasings() -> None:
    labels = {phrasing.label for phrasing in read_phrasings(LANGUAGE_FOLDER / "phrasings", RULEBOOK)}
    assert labels == {*RULEBOOK.entries, NO_ENTRY}


def test_phrasings_for_an_unknown_entry_are_refused(tmp_path: Path) -> None:
    (tmp_path / "sets.toml").write_text('no-warp = ["13 to 1"]', encoding="utf-8")
    with pytest.raises(UnreadableError, match="no-warp"):
        read_phrasings(tmp_path, RULEBOOK)


def test_no_measured_question_is_trained_on(corpus: Corpus) -> None:
    measured = {tuple(words_in(question.text)) for name in QUESTION_SETS for question in read_questions(name)}
    assert sum(tuple(words_in(phrasing.text)) in measured for phrasing in corpus.phrasings) == 0


def test_the_figures_count_what_they_say() -> None:
    covered, uncovered = Question("", ("run", "group"), retold=False), Question("", (), retold=False)
    results = [
        (covered, Match("answered", "group")),
        (covered, Match("answered", "kids", ("run",))),
        (covered, Match("unsure", None, ("run",))),
        (covered, Match("unknown")),
        (uncovered, Match("answered", "run")),
        (uncovered, Match("unsure", None, ("run",))),
    ]
    assert measure(results) == Figures(right=Share(1, 4), wrong=Share(1, 4), shown=Share(3, 4), bluffed=Share(1, 2))


def test_the_shipped_model_meets_its_targets_on_the_calibration_questions(corpus: Corpus) -> None:
    figures = measure([(question, ask(question.text)) for question in corpus.calibration])
    assert figures.right.rate >= 0.85
    assert figures.wrong.rate <= 0.03
    assert figures.shown.rate >= 0.97
    assert figures.bluffed.rate <= 0.06


def test_training_is_repeatable_and_learns_its_phrasings(corpus: Corpus) -> None:
    pytest.importorskip("sklearn")
    from training.ask.train import train

    few = [phrasing for phrasing in corpus.phrasings if phrasing.label in ("no-wrap", "time-limit", NO_ENTRY)][::5]
    small = Corpus(
        few, corpus.vocabulary, [Question("13 then 1?", ("no-wrap",), retold=False)], Hyperparameters(epochs=3)
    )
    model = train(small, RULEBOOK)
    assert model.to_bytes() == train(small, RULEBOOK).to_bytes()
    assert match_question("how many seconds do i get for a turn", RULEBOOK, model).rule == "time-limit"
