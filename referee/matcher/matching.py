"""Finds the entry that a question asks about, and admits it when it cannot."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from referee.errors import UnreadableError
from referee.hints import Hint
from referee.matcher.classifier import probabilities
from referee.matcher.features import features
from referee.matcher.lexicon import words_in
from referee.matcher.model import NO_ENTRY, Model, load_model
from referee.rulebook.loading import Rulebook
from referee.text.messages import Message, worded

MAX_QUESTION_LENGTH = 1000
MAX_ALTERNATIVES = 3

_NEIGHBOUR_FROM = 0.01
"""The probability at which another entry is worth a line under the answer."""
_UNKNOWN_FROM = 0.8
"""The probability of there being no entry at which no guesses are offered."""
_WEIGHT_OF_CONTEXT = 0.5
"""The power to which the whole line's probabilities are raised, when they weigh its second question."""


class Match(NamedTuple):
    """What `ask` has to say. Only `answered` has a `rule`, and `unknown` has no `alternatives`."""

    status: Literal["answered", "unsure", "unknown"]
    rule: str | None = None
    alternatives: tuple[str, ...] = ()
    exact: bool = False
    """Whether the asker typed the entry's own question, so that its Yes or No answers them."""
    confidence: float = 0.0
    """The probability of the likeliest entry, from 0 to 1."""
    chances: Mapping[str, float] = MappingProxyType({})
    """The probability of each entry, and of there being none. Empty where the model was not asked, or knows nothing."""

    def topics(self, rulebook: Rulebook) -> dict[str, float]:
        """The probability that the question is about each topic."""
        topics = rulebook.topics if self.chances else ()
        return {topic.name: sum(self.chances.get(entry.id, 0) for entry in topic.entries) for topic in topics}


def match_question(question: str, rulebook: Rulebook, model: Model | None = None) -> Match:
    """Match a question in the asker's own words, with the shipped model unless another is given."""
    if not question.strip():
        raise UnreadableError(Message("The question is empty."), hint=Hint.ASK_SOMETHING)
    if len(question) > MAX_QUESTION_LENGTH:
        raise UnreadableError(
            Message(
                "The question is over {limit:,} characters long. Ask one thing at a time.", limit=MAX_QUESTION_LENGTH
            )
        )
    if named := _named_entry(question, rulebook):
        exact = words_in(question) == words_in(worded(rulebook.entries[named].question))
        return Match("answered", named, _shown_with(named, [], rulebook), exact, confidence=1.0)
    model = model or load_model()
    if not model.lexicon.recognises(question):
        return Match("unknown")
    chances = probabilities(model.classifier.scores(features(question, model.lexicon)), model.calibration.sharpness)
    match = decide(chances, model.calibration.answer_from, rulebook)
    return match if match.status == "unknown" else match._replace(chances=chances)


def in_context(part: Match, whole: Match, answered: str, rulebook: Rulebook) -> Match:
    """A second question is often vague alone ("and can I keep it?"), so weigh it by what the whole line suggests."""
    if not (part.chances and whole.chances):
        return part
    weights = {
        label: chance * whole.chances[label] ** _WEIGHT_OF_CONTEXT
        for label, chance in part.chances.items()
        if label != answered or label == part.rule
    }
    total = sum(weights.values())
    chances = {label: weight / total for label, weight in weights.items()}
    return decide(chances, load_model().calibration.answer_from, rulebook)


def decide(chances: Mapping[str, float], answer_from: float, rulebook: Rulebook) -> Match:
    """Choose the outcome, given the probability of each entry and of there being none."""
    ranked = sorted((label for label in chances if label in rulebook.entries), key=lambda label: -chances[label])
    if not ranked or chances[NO_ENTRY] >= _UNKNOWN_FROM:
        return Match("unknown")
    best, *others = ranked
    if chances[best] - chances[NO_ENTRY] < answer_from:
        return Match("unsure", None, tuple(ranked[:MAX_ALTERNATIVES]), confidence=chances[best])
    neighbours = [other for other in others if chances[other] >= _NEIGHBOUR_FROM]
    return Match("answered", best, _shown_with(best, neighbours, rulebook), confidence=chances[best])


def _named_entry(question: str, rulebook: Rulebook) -> str | None:
    """The entry whose id or own question this is, in any case and with any punctuation."""
    words = words_in(question)
    for entry in rulebook.entries.values():
        if words in (words_in(entry.id), words_in(worded(entry.question))):
            return entry.id
    return None


def _shown_with(rule: str, neighbours: list[str], rulebook: Rulebook) -> tuple[str, ...]:
    alternatives = dict.fromkeys((*rulebook.entries[rule].shown_with, *neighbours))
    return tuple(alternatives)[:MAX_ALTERNATIVES]
