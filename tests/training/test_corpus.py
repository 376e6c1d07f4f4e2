"""What the model is built from."""

import pytest

from referee.errors import UnreadableError
from referee.matcher.lexicon import words_in
from referee.matcher.model import NO_ENTRY, load_model
from referee.notation.vocabulary import tile_words
from referee.rulebook.loading import load_rulebook
from training.ask.augmentation import Augmentation, Phrasing, augmented
from training.ask.corpus import Corpus, Hyperparameters, corpus_folder, load_corpus, read_phrasings, read_vocabulary
from training.ask.evaluation import Question
from training.ask.lexicon import Vocabulary, build_lexicon

RULEBOOK = load_rulebook()
NO_WORDS = Vocabulary({}, {})


def test_the_model_is_not_stale(each_language):
    assert load_model().fingerprint == load_corpus(RULEBOOK).fingerprint(), "Run: python -m training.ask.train"


def test_any_change_to_the_corpus_changes_its_fingerprint():
    corpus = Corpus([Phrasing("a run?", "run")], NO_WORDS, [])
    changed = [
        corpus._replace(phrasings=[Phrasing("a run?", "group")]),
        corpus._replace(vocabulary=Vocabulary({}, {"run": ["row"]})),
        corpus._replace(calibration=[Question("a row?", ("run",), retold=False)]),
        corpus._replace(augmentation=Augmentation(people=["Gran"])),
        corpus._replace(hyperparameters=Hyperparameters(epochs=1)),
    ]
    assert len({each.fingerprint() for each in (corpus, *changed)}) == 6


def test_every_entry_has_enough_phrasings_to_compete(each_language):
    labels = [phrasing.label for phrasing in read_phrasings(corpus_folder() / "phrasings", RULEBOOK)]
    assert [label for label in (*RULEBOOK.entries, NO_ENTRY) if labels.count(label) < 60] == []


def test_phrasings_for_an_unknown_entry_are_refused(tmp_path):
    (tmp_path / "sets.toml").write_text('no-warp = ["13 to 1"]', encoding="utf-8")
    with pytest.raises(UnreadableError, match="no-warp"):
        read_phrasings(tmp_path, RULEBOOK)


def test_no_measured_question_is_trained_on():
    phrasings = [Phrasing(text, "run") for text in ("A run?", "a row", "a street")]
    corpus = Corpus(phrasings, NO_WORDS, [Question("a run", ("run",), retold=False)])
    assert corpus.examples(held_out=[Question("A ROW!", ("run",), retold=False)]) == [Phrasing("a street", "run")]


def test_a_copy_keeps_its_label_unless_it_names_another_game():
    augmentation = Augmentation(
        frames=["{person} asks {question}"],
        game_frames=["{question} in {game}"],
        this_game=["rummy-o"],
        other_games=["uno"],
        people=["Gran"],
        homophones={"run": ["rum"]},
    )
    phrasings = [Phrasing(f"run {number}", "run") for number in range(500)]
    kinds = {
        (" ".join(filter(str.isalpha, words_in(text))), label) for text, label in augmented(phrasings, augmentation)
    }
    assert kinds == {
        ("run", "run"),
        ("rum", "run"),
        ("gran asks run", "run"),
        ("run in rummy o", "run"),
        ("run in uno", NO_ENTRY),
    }


def test_the_vocabulary_has_the_words_that_tiles_are_typed_with():
    lexicon = build_lexicon([], read_vocabulary(), dictionary=[])
    assert set(lexicon.concepts_in(["red", "yellow", "joker", "wild"])) == {"HUE", "JOKER"}
    assert lexicon.words(" ".join(tile_words().numbers)) == ["one", *map(str, range(2, 14))]


def test_no_other_word_takes_the_stem_of_joker(each_language):
    lexicon = build_lexicon([], read_vocabulary(), dictionary=[])
    assert lexicon.concepts_in(lexicon.stems(lexicon.words("joker jokers"))) == ["JOKER", "JOKER"]


def test_an_unknown_compound_is_read_as_its_parts_where_the_language_has_them():
    texts, line = ["joker strafe regel eroffnung zeitlimit zeit limit"], "Jokerstrafe Eröffnungsregel Zeitlimit"
    parting = build_lexicon(texts, NO_WORDS._replace(compound_links=["", "s"]), dictionary=[])
    assert parting.words(line) == ["joker", "strafe", "eroffnung", "regel", "zeitlimit"]
    assert len(build_lexicon(texts, NO_WORDS, dictionary=[]).words(line)) == 3


def test_only_dictionary_words_that_could_pass_for_typos_are_kept():
    lexicon = build_lexicon(["a run"], NO_WORDS, dictionary=["run", "ruin", "zebra"])
    assert lexicon.lookalikes.split() == ["ruin"]
    assert lexicon.words("ruin rnu") == ["ruin", "run"]


def test_a_typo_in_a_phrasing_is_not_learnt_as_a_word():
    lexicon = build_lexicon([*["the table"] * 20, "the tabel", "the tablet"], NO_WORDS, dictionary=["tablet"])
    assert lexicon.words("tabel tablet") == ["table", "tablet"]
