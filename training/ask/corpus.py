"""Everything that the model is built from, and a fingerprint that shows when it must be built again."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from referee.errors import UnreadableError
from referee.matcher.lexicon import words_in
from referee.matcher.model import NO_ENTRY
from referee.rulebook.loading import Rulebook
from training.ask.evaluation import QUESTION_SETS, Question, read_questions

LANGUAGE_FOLDER = Path(__file__).with_name("en")


class Phrasing(NamedTuple):
    text: str
    label: str
    """An entry's id, or `NO_ENTRY`."""


class Hyperparameters(NamedTuple):
    """How the model is trained."""

    revision: int = 1
    """Raise it with any change to the code that reads questions, trains or calibrates."""
    min_uses: int = 3
    """A feature must occur in this many phrasings."""
    linear_fit: float = 0.6
    """The support vector machine's C."""
    min_linear_weight: float = 0.02
    """Smaller weights are left out, which saves most of their room."""
    hidden_units: int = 64
    epochs: int = 60
    learning_rate: float = 0.05
    feature_dropout: float = 0.7
    unit_dropout: float = 0.1
    linear_say: float = 3.0
    network_say: float = 0.5
    """What each of the two scores is multiplied by before they are added."""


class Corpus(NamedTuple):
    phrasings: list[Phrasing]
    vocabulary: Mapping[str, str]
    calibration: list[Question]
    """Sets the thresholds, and is never trained on."""
    settings: Hyperparameters = Hyperparameters()

    def fingerprint(self) -> str:
        """Changes with what the files say, but not with their comments, layout or line endings."""
        return hashlib.sha256(json.dumps(self).encode()).hexdigest()


def load_corpus(rulebook: Rulebook) -> Corpus:
    """Read the corpus of a checkout. An entry's own question counts as a phrasing; no measured question does."""
    own = [Phrasing(entry.question, entry.id) for entry in rulebook.entries.values()]
    phrasings = own + read_phrasings(LANGUAGE_FOLDER / "phrasings", rulebook)
    measured = {tuple(words_in(question.text)) for name in QUESTION_SETS for question in read_questions(name)}
    return Corpus(
        sorted(phrasing for phrasing in phrasings if tuple(words_in(phrasing.text)) not in measured),
        tomllib.loads((LANGUAGE_FOLDER / "vocabulary.toml").read_text(encoding="utf-8")),
        read_questions("calibration"),
    )


def read_phrasings(folder: Path, rulebook: Rulebook) -> list[Phrasing]:
    phrasings = []
    for file in sorted(folder.glob("*.toml")):
        for label, texts in tomllib.loads(file.read_text(encoding="utf-8")).items():
            if label != NO_ENTRY and label not in rulebook.entries:
                raise UnreadableError(f"{file} has phrasings for {label}, but no entry has that id.")
            phrasings += [Phrasing(text, label) for text in texts]
    return phrasings
