"""The format of the rulebook's files, which the program loads on trust."""

import tomllib
from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from referee.errors import UnreadableError
from referee.resources import rules_folder
from referee.rulebook.entry import BASES
from referee.rulebook.loading import load_rulebook
from referee.ruleset import validated

FILES = sorted((rules_folder() / "faq").glob("*.toml"))


def spelt_as_stored(settings):
    assert validated(settings.items()) == settings
    return settings


Switches = Annotated[dict[str, bool | int | str], AfterValidator(spelt_as_stored)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Words = Annotated[str, Field(min_length=1)]
Basis = Literal[BASES]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Conditional(Table):
    when: Switches = {}
    unless: Switches = {}

    @model_validator(mode="after")
    def has_a_condition(self):
        assert self.when or self.unless, "needs a when or an unless"
        return self


class Piece(Conditional):
    text: Words


Wording = Words | list[Words | Piece]


class Variant(Conditional):
    headline: Wording | None = None
    verdict: Wording | None = None
    ruling: Wording | None = None
    explanation: Wording | None = None
    house: Wording | None = None
    basis: Basis | None = None

    @model_validator(mode="after")
    def a_new_answer_has_its_own_headline(self):
        assert self.headline or not (self.verdict or self.ruling), "needs a headline"
        return self


class Example(Table):
    layout: Words
    note: Words
    before: str | None = None
    rack: str | None = None
    opening: bool = False
    breaks: Id | None = None


class Entry(Table):
    id: Id
    question: Annotated[str, Field(pattern=r"^[^{}]+\?$")]
    headline: Wording
    verdict: Wording
    ruling: Wording
    explanation: Wording
    house: Wording
    basis: Basis
    related: list[Id]
    shown_with: list[Id] = Field([], alias="shown-with")
    variant: list[Variant] = []
    example: list[Example] = []


class Topic(Table):
    title: Words
    order: int
    entry: list[Entry]


def topic_in(text):
    return Topic.model_validate(tomllib.loads(text))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_topic_is_well_formed_and_no_id_hides_another(file):
    written = [entry.id for entry in topic_in(file.read_text(encoding="utf-8")).entry]
    assert written == [entry.id for entry in load_rulebook().entries.values() if entry.topic == file.stem]


def test_every_id_that_an_entry_refers_to_exists():
    entries = load_rulebook().entries
    for entry in entries.values():
        broken = [example.rule for example in entry.examples if example.rule]
        assert {*entry.related, *entry.shown_with, *broken} <= entries.keys(), entry.id


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("related =", "relatd =", "relatd"),
        ('basis = "classic"', 'basis = "gran"', "basis"),
        ("when = { turn-seconds = 0 }\n", "", "needs a when or an unless"),
        ('headline = "Your turns are untimed."\n', "", "needs a headline"),
        ("{ turn-seconds = 0 }", '{ turn-seconds = "off" }', "when"),
        ("{ turn-seconds = 0 }", "{ pairs = 0 }", 'no rule called "pairs"'),
    ],
)
def test_a_mistake_would_be_caught(right, wrong, cause):
    text = (rules_folder() / "faq" / "time.toml").read_text(encoding="utf-8")
    with pytest.raises((ValidationError, UnreadableError), match=cause):
        topic_in(text.replace(right, wrong))
