"""Pre-ordering: rewrites a line's tokens into the order of English, which is the only one that later steps know.

A language's rules are regular expressions over tokens, in its `cues.toml`. docs/languages.md gives their syntax.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from referee.matcher.cases.cues import Cue, Vocabulary, cue_named
from referee.matcher.cases.tokens import Token, token_at
from referee.text.cleaning import folded

_TERM = r"(?:'[^'|&]+'|#?\w[\w-]*|\.)"
_ELEMENT = rf"!?{_TERM}(?:[|&]{_TERM})*"
"""What one token must be. The rest of a pattern is the syntax of `re`."""
_SYNTAX_OR_ELEMENT = re.compile(rf"\(\?<?[:=!]|\{{[\d,]+\}}|(?P<element>{_ELEMENT})")
_CHOICE = "|"
_PART = re.compile(
    rf"(?P<opening>\((?:\?<?[:=!])?)|\||(?:(?P<closing>\))|(?P<element>{_ELEMENT}))"
    r"\s*(?:(?P<optional>[?*]|\{[0,][\d,]*\})|\{[\d,]+\})?"
)
"""An opening bracket, a bar, or a closing bracket or an element with how often it may occur."""


class _Test(NamedTuple):
    """One of an element's alternatives."""

    cues: frozenset[Cue]
    word: str | None
    number: int | None

    def passes(self, token: Token, spellings: tuple[str, str]) -> bool:
        return self.cues <= token.cues and self.word in (None, *spellings) and self.number in (None, token.number)


class _Element(NamedTuple):
    """Most alternatives are a single cue or word. They are kept in sets, which are much quicker to try."""

    cues: frozenset[Cue]
    words: frozenset[str]
    others: tuple[_Test, ...]
    negated: bool

    def fits(self, token: Token, spellings: tuple[str, str]) -> bool:
        if not (self.cues.isdisjoint(token.cues) and self.words.isdisjoint(spellings)):
            return not self.negated
        return (bool(self.others) and any(test.passes(token, spellings) for test in self.others)) != self.negated


class _Rule(NamedTuple):
    elements: tuple[_Element, ...]
    pattern: re.Pattern[str]
    """It matches a line in which each token is `<`, and then a 1 or a 0 for each element."""
    result: tuple[str, ...]


def reordered(tokens: Sequence[Token], vocabulary: Vocabulary) -> list[Token]:
    """Apply each rule in turn, wherever it matches."""
    kinds = tuple(vocabulary.kinds.items())
    for written in vocabulary.word_order:
        if all(_occurs(_element(name, kinds), tokens) for name in _needed_by(written)):
            tokens = list(_rewritten(tokens, _rule(written, kinds)))
    return list(tokens)


def _occurs(element: _Element, tokens: Sequence[Token]) -> bool:
    return any(element.fits(token, _spellings(token.text)) for token in tokens)


@cache
def _needed_by(written: str) -> list[str]:
    """The elements without which a rule cannot match. Most lines lack one, which saves compiling the rule."""
    groups: list[list[str]] = [[]]
    for match in _PART.finditer(written.rpartition("->")[0]):
        if match["opening"]:
            groups.append([_CHOICE] if "!" in match["opening"] else [])
            continue
        found = groups.pop() if match["closing"] else [match["element"] or _CHOICE]
        is_one_choice = match["closing"] and _CHOICE in found
        groups[-1] += [] if match["optional"] or is_one_choice else found
    return [] if _CHOICE in groups[0] else groups[0]


def _rewritten(tokens: Sequence[Token], rule: _Rule) -> Iterator[Token]:
    width, done = len(rule.elements) + 1, 0
    for match in rule.pattern.finditer("".join(_encoded(token, rule.elements) for token in tokens)):
        groups = [tokens[start // width : end // width] for start, end in map(match.span, range(match.re.groups + 1))]
        start = match.start() // width
        yield from tokens[done:start]
        for item in rule.result:
            yield from _produced(item, groups, token_at(tokens, start).start)
        done = match.end() // width
    yield from tokens[done:]


def _encoded(token: Token, elements: Sequence[_Element]) -> str:
    spellings = _spellings(token.text)
    return "<" + "".join("1" if element.fits(token, spellings) else "0" for element in elements)


@lru_cache(maxsize=1024)
def _spellings(text: str) -> tuple[str, str]:
    """With its accents, and without."""
    word = text.casefold().replace("'", "")
    return word, folded(word)


def _produced(item: str, groups: Sequence[Sequence[Token]], place: int) -> list[Token]:
    """`2` is a group, `2:put` the same in another sense, `2+put` with a further one, and `put` a new token."""
    if not item[0].isdigit():
        return [Token("", place, _cues(item))]
    group, sign, names = re.split(r"([:+]|$)", item, maxsplit=1)
    kept = groups[int(group)]
    return [token.meaning(*_cues(names), *(() if sign == ":" else token.cues)) for token in kept]


def _cues(names: str) -> frozenset[Cue]:
    return frozenset(cue_named(name) for name in names.split("&") if name)


@cache
def _rule(written: str, kinds: tuple[tuple[str, str], ...]) -> _Rule:
    pattern, _, result = written.rpartition("->")
    names = list(dict.fromkeys(filter(None, (match["element"] for match in _SYNTAX_OR_ELEMENT.finditer(pattern)))))

    def as_regex(match: re.Match[str]) -> str:
        if not match["element"]:
            return match[0]
        place = names.index(match["element"])
        return f"(?:<.{{{place}}}1.{{{len(names) - place - 1}}})"

    regex = re.compile(_SYNTAX_OR_ELEMENT.sub(as_regex, pattern), re.VERBOSE)
    return _Rule(tuple(_element(name, kinds) for name in names), regex, tuple(result.split()))


@cache
def _element(written: str, kinds: tuple[tuple[str, str], ...]) -> _Element:
    cues: set[Cue] = set()
    words, others = set(), []
    for test in _tests(written.removeprefix("!"), dict(kinds)):
        if len(test.cues) == 1 and test.word is None and test.number is None:
            cues |= test.cues
        elif test.word and not test.cues and test.number is None:
            words.add(test.word)
        else:
            others.append(test)
    return _Element(frozenset(cues), frozenset(words), tuple(others), written.startswith("!"))


def _tests(alternatives: str, kinds: Mapping[str, str]) -> Iterator[_Test]:
    for alternative in alternatives.split("|"):
        if alternative in kinds:
            yield from _tests(kinds[alternative], kinds)
            continue
        terms = [term for term in alternative.split("&") if term != "."]
        word = next((term.strip("'").casefold() for term in terms if term[0] == "'"), None)
        number = next((int(term[1:]) for term in terms if term[0] == "#"), None)
        yield _Test(frozenset(cue_named(term) for term in terms if term[0] not in "'#"), word, number)
