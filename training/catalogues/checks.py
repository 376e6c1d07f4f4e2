"""What can be wrong with a catalogue: a missing or stale translation, or a wrong placeholder."""

from collections.abc import Iterable, Iterator
from string import Formatter

from babel.messages import Catalog, Message

from referee.rulebook.placeholders import filled
from referee.ruleset import CLASSIC
from training.catalogues.sources import Source


def problems(catalogue: Catalog, english: Iterable[Source], domain: str) -> Iterator[str]:
    wanted = {(source.text, source.context) for source in english}
    messages = {(message.id, message.context): message for message in catalogue if message.id}
    for text, _ in sorted(wanted - messages.keys(), key=str):
        yield f"not in the catalogue: {text!r}"
    for key, message in messages.items():
        if problem := _problem(message, domain) if key in wanted else "no longer used":
            yield f"{problem}: {message.id!r}"


def _problem(message: Message, domain: str) -> str | None:
    english, forms = _forms(message.id), _forms(message.string or "")
    if not all(forms):
        return "not translated"
    if message.fuzzy:
        return "stale, as the English has changed"
    if not all(_fits(form, english, domain) for form in forms):
        return "wrong placeholders"
    return None


def _forms(text: str | Iterable[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fits(translation: str, english: tuple[str, ...], domain: str) -> bool:
    """It may leave out only what one of the English forms does. The rulebook's may choose another format."""
    try:
        used, given = _placeholders(translation), [_placeholders(form) for form in english]
        if domain == "rulebook":
            filled(translation, CLASSIC)
            return {name for name, _ in used} == {name for name, _ in given[0]}
    except (KeyError, ValueError):
        return False
    return set.intersection(*given) <= used <= set.union(*given)


def _placeholders(text: str) -> set[tuple[str, str | None]]:
    return {(name, format_spec) for _, name, format_spec, _ in Formatter().parse(text) if name is not None}
