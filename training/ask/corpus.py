"""Everything that the model is built from, and a fingerprint that shows when it must be built again."""

import hashlib
import json
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from referee.errors import UnreadableError
from referee.matcher.cases.cues import load_vocabulary
from referee.matcher.lexicon import words_in
from referee.matcher.model import NO_ENTRY
from referee.notation.vocabulary import tile_words
from referee.rulebook.loading import Rulebook
from referee.text.language import ENGLISH, language
from training.ask.augmentation import Augmentation, Phrasing, augmented
from training.ask.evaluation import Question, development_sets, read_questions
from training.ask.lexicon import Vocabulary


class Hyperparameters(NamedTuple):
    """How the model is trained."""

    revision: int = 3
    """Raise it with any change to the code that reads questions, trains or calibrates."""
    min_uses: int = 6
    """A feature must occur in this many examples."""
    svm_c: float = 0.6
    """The inverse of the support vector machine's regularisation."""
    min_linear_weight: float = 0.03
    """Smaller weights are left out, which saves most of their room."""
    hidden_units: int = 64
    hidden_steps: int = 127
    """Hidden weights are rounded to this many steps on each side of zero. Fewer compress better."""
    epochs: int = 50
    learning_rate: float = 0.05
    feature_dropout: float = 0.75
    unit_dropout: float = 0.1
    label_smoothing: float = 0.05
    linear_weight: float = 2.5
    """What the linear model's score is multiplied by before it is added to the network's."""
    dictionary_size: int = 50_000
    """This many of the language's commonest words are never taken for typos."""


SMALLER = Hyperparameters(min_uses=5, min_linear_weight=0.05, hidden_steps=7, epochs=80, feature_dropout=0.85)
"""For the other languages, each of which may add only 3 MB to the wheel. Coarse weights leave room for rare features,
which are worth more to them. English, with more phrasings, gains nothing by it."""


class Corpus(NamedTuple):
    phrasings: list[Phrasing]
    vocabulary: Vocabulary
    calibration: list[Question]
    """Sets the thresholds, and is never trained on."""
    augmentation: Augmentation = Augmentation()
    hyperparameters: Hyperparameters = Hyperparameters()

    def fingerprint(self) -> str:
        """Changes with what the files say, but not with their comments, layout or line endings."""
        return hashlib.sha256(json.dumps(self).encode()).hexdigest()

    def examples(self, held_out: Iterable[Question]) -> list[Phrasing]:
        """What is trained on: the phrasings and their copies, but none with the same words as a held-out question."""
        barred = {tuple(words_in(question.text)) for question in (*self.calibration, *held_out)}

        def allowed(phrasings: Iterable[Phrasing]) -> list[Phrasing]:
            return sorted({phrasing for phrasing in phrasings if tuple(words_in(phrasing.text)) not in barred})

        return allowed(augmented(allowed(self.phrasings), self.augmentation))


def corpus_folder() -> Path:
    return Path(__file__).with_name(language())


def load_corpus(rulebook: Rulebook) -> Corpus:
    """Read a checkout's corpus for the language in hand.

    An entry's own question counts as a phrasing, but its translations do not: rewording one needs no training.
    """
    own = [Phrasing(entry.question, entry.id) for entry in rulebook.entries.values() if language() == ENGLISH]
    return Corpus(
        sorted(own + read_phrasings(corpus_folder() / "phrasings", rulebook)),
        read_vocabulary(),
        [question for name in development_sets() for question in read_questions(name)],
        Augmentation(**_read(corpus_folder() / "augmentation.toml")),
        Hyperparameters() if language() == ENGLISH else SMALLER,
    )


def read_vocabulary() -> Vocabulary:
    """`vocabulary.toml`, together with the words that tiles are typed with."""
    file = _read(corpus_folder() / "vocabulary.toml")
    spellings, concepts = (
        {name: _listed(phrases) for name, phrases in file[table].items()} for table in ("spellings", "concepts")
    )
    words = tile_words()
    for word, number in words.numbers.items():
        if number > 1:  # "One" is more often a pronoun or an article than a tile.
            spellings.setdefault(str(number), []).append(word)
    concepts["joker"] += [word for word in words.jokers if word.isalpha()]
    concepts["hue"] += words.colours
    links = file.get("compound-links", [])
    return Vocabulary(spellings, concepts, _listed(file["endings"]), load_vocabulary().elisions, links)


def _listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",")]


def read_phrasings(folder: Path, rulebook: Rulebook) -> list[Phrasing]:
    phrasings = []
    for file in sorted(folder.glob("*.toml")):
        for label, texts in _read(file).items():
            if label != NO_ENTRY and label not in rulebook.entries:
                raise UnreadableError(f"{file} has phrasings for {label}, but no entry has that id.")
            phrasings += [Phrasing(text, label) for text in texts]
    return phrasings


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
