"""Messages: whole sentences with named arguments, which are put into a language by whoever shows them.

A message is written in English where it arises, as gettext wants, and is that English string wherever a `str` is
expected: in JSON, in `Fault.message`, in `str(error)`. It also remembers its template and arguments, so `worded` can
say it in another language. An f-string or `+` would lose them. Pass one message to another as an argument instead.
"""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import NamedTuple, Self

from referee.text.language import ENGLISH, language, load_catalogue


class Translatable(str):
    """English text that can word itself from a catalogue."""

    def translated(self, catalogue: NullTranslations) -> str:
        raise NotImplementedError

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A copy, or a pickle, is the English."""
        return str, (str(self),)


class Message(Translatable):
    """`Message("{name} has already left.", name=name)`. The template is always a literal.

    So is the `context`, which tells apart two senses of the same English: `Message("Open", "button")`.
    """

    template: str
    context: str | None
    arguments: dict[str, object]

    def __new__(cls, template: str, context: str | None = None, /, **arguments: object) -> Self:
        self = super().__new__(cls, template.format_map(arguments))
        self.template, self.context, self.arguments = template, context, arguments
        return self

    def translated(self, catalogue: NullTranslations) -> str:
        if self.context:
            return _filled(catalogue.pgettext(self.context, self.template), self.arguments, catalogue)
        return _filled(catalogue.gettext(self.template), self.arguments, catalogue)


class Plural(Translatable):
    """`Plural("Draw {count} tile.", "Draw {count} tiles.", 3)`. The catalogue has as many forms as it needs."""

    forms: tuple[str, str, int]
    arguments: dict[str, object]

    def __new__(cls, one: str, many: str, count: int, /, **arguments: object) -> Self:
        arguments["count"] = count
        self = super().__new__(cls, (one if count == 1 else many).format_map(arguments))
        self.forms, self.arguments = (one, many, count), arguments
        return self

    def translated(self, catalogue: NullTranslations) -> str:
        return _filled(catalogue.ngettext(*self.forms), self.arguments, catalogue)


class Joined(Translatable):
    """Messages, or names and numbers, with punctuation between them: `Joined(" ", [problem, advice])`."""

    separator: str
    parts: tuple[object, ...]

    def __new__(cls, separator: str, parts: Iterable[object]) -> Self:
        parts = tuple(parts)
        self = super().__new__(cls, separator.join(map(str, parts)))
        self.separator, self.parts = separator, parts
        return self

    def translated(self, catalogue: NullTranslations) -> str:
        separator = translated(_SEPARATORS.get(self.separator, self.separator), catalogue)
        return str(separator).join(str(translated(part, catalogue)) for part in self.parts)


# Some languages space these otherwise.
SEMICOLON, COLON = Message("; ", "between two clauses"), Message(": ", "after a label")
_SEPARATORS: dict[str, str] = {SEMICOLON: SEMICOLON, COLON: COLON}


class Sentence(Translatable):
    """A clause, such as a fault's message, with a capital letter and a full stop."""

    clause: str

    def __new__(cls, clause: str) -> Self:
        self = super().__new__(cls, _punctuated(clause))
        self.clause = clause
        return self

    def translated(self, catalogue: NullTranslations) -> str:
        return _punctuated(str(translated(self.clause, catalogue)))


class Prose(Translatable):
    """A text that a catalogue has whole, and whose literal stands elsewhere: an entry's question, a command's help."""

    def translated(self, catalogue: NullTranslations) -> str:
        return catalogue.gettext(str(self))


class Template(NamedTuple):
    """A message whose arguments come later, as in a table of them: `Template("Type {name}=out.")(name="Ann")`."""

    template: str

    def __call__(self, **arguments: object) -> Message:
        return Message(self.template, **arguments)


def worded(text: str) -> str:
    """A message in the language of the request. Other text, such as a name, comes back as it is."""
    spoken = language()
    return str(text if spoken == ENGLISH else translated(text, load_catalogue(spoken)))


def translated(value: object, catalogue: NullTranslations) -> object:
    """A message as the catalogue words it. Any other value comes back as it is."""
    return value.translated(catalogue) if isinstance(value, Translatable) else value


def _filled(template: str, arguments: dict[str, object], catalogue: NullTranslations) -> str:
    from referee.text.figures import Figures  # English never needs it.

    # Translators: the same number, with your language's marks for thousands and decimals.
    sample = Message("1,234.5")
    figures = Figures(catalogue.gettext(sample.template))
    return figures.vformat(template, (), {name: translated(value, catalogue) for name, value in arguments.items()})


def _punctuated(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?", "!")) else ".")
