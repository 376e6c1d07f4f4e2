"""Training itself, which needs the `train` extra."""

import pytest

from referee.matcher.matching import match_question
from referee.matcher.model import NO_ENTRY
from referee.rulebook.loading import load_rulebook
from training.ask.corpus import Hyperparameters, load_corpus
from training.ask.evaluation import Question


def test_training_is_repeatable_and_learns_its_phrasings():
    pytest.importorskip("sklearn")
    pytest.importorskip("spellchecker")
    from training.ask.train import train

    rulebook = load_rulebook()
    corpus = load_corpus(rulebook)
    entries = [one for one in corpus.phrasings if one.label in ("no-wrap", "time-limit")]
    no_entry = [one for one in corpus.phrasings if one.label == NO_ENTRY]
    small = corpus._replace(
        phrasings=entries + no_entry[::15],
        calibration=[Question("13 then 1?", ("no-wrap",), retold=False)],
        hyperparameters=Hyperparameters(epochs=10, dictionary_size=100),
    )
    model = train(small, rulebook)
    assert model.to_bytes() == train(small, rulebook).to_bytes()
    assert match_question("how many seconds do i get for a turn", rulebook, model).rule == "time-limit"
