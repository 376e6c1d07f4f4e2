"""The answer to a question: a verdict on the case that it tells, or else the rulebook's entry for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, NamedTuple

from referee.errors import RefereeError
from referee.matcher.cases.cues import Cue, load_vocabulary
from referee.matcher.cases.reader import holds_a_play
from referee.matcher.cases.second_opinion import is_doubted
from referee.matcher.cases.story import Story, read_story
from referee.matcher.detection import language_of
from referee.matcher.matching import MAX_QUESTION_LENGTH, Match, in_context, match_question
from referee.matcher.questions import about_the_game, divisions, player_named
from referee.matcher.weighing import SURE_FROM, fitting_entries, is_about_something_else
from referee.rulebook.entry import Entry
from referee.rulebook.loading import load_rulebook
from referee.service.cases import Case, case_in
from referee.service.entries import EntryInForce, explain
from referee.service.rules_in_force import RulesInForce
from referee.text.cleaning import plain
from referee.text.language import language, speaking
from referee.text.messages import worded

if TYPE_CHECKING:
    from referee.service.status import GameStatus

StatusLookup = Callable[[], "GameStatus | None"]


class GameQuestion(NamedTuple):
    asked: Literal["leader", "turn"]
    status: "GameStatus | None"


class Answer(NamedTuple):
    status: Literal["answered", "unsure", "unknown"]
    explained: EntryInForce | None = None
    alternatives: tuple[EntryInForce, ...] = ()
    also: tuple[EntryInForce, ...] = ()
    """The alternatives that are worth saying aloud under the entry."""
    exact: bool = False
    """Whether the entry's own question was typed, so that its Yes or No can be given."""
    case: Case | None = None
    tiles_seen: bool = False
    """Whether the question tells of a play that could not be made out."""
    game: GameQuestion | None = None
    further: tuple["Answer", ...] = ()
    """The answers to the other questions in the same line."""
    language: str | None = None
    """The one that it was asked in, and should be given in."""
    foreign: bool = False
    """Whether it was asked in a language that the referee does not have."""


def ask(question: str, in_force: RulesInForce, status: StatusLookup = lambda: None) -> Answer:
    """`status` is called only for a question about the game itself, such as who is winning.

    The question may be in any shipped language, whatever that of the request.
    """
    spoken = language_asked_in(question, language(), in_force)
    if spoken is None:
        return Answer("unknown", foreign=True)
    with answering_in(spoken):
        return ask_in_this_language(question, in_force, status)


@contextmanager
def answering_in(code: str) -> Iterator[None]:
    """As `speaking`, but a refusal is worded here if the caller would word it in another language."""
    callers = language()
    with speaking(code):
        try:
            yield
        except RefereeError as error:
            if code == callers:
                raise
            raise error.reworded(worded(error.message)) from error


def language_asked_in(line: str, expected: str, in_force: RulesInForce) -> str | None:
    """None if the referee does not have it."""
    if len(line) > MAX_QUESTION_LENGTH or line.strip().lower() in load_rulebook().entries:
        return expected
    return language_of(line, expected, names=in_force.players)


def ask_in_this_language(question: str, in_force: RulesInForce, status: StatusLookup = lambda: None) -> Answer:
    answer = _ask(question, in_force, status)
    further = tuple(other._replace(language=language()) for other in answer.further)
    return answer._replace(language=language(), further=further)


def _ask(question: str, in_force: RulesInForce, status: StatusLookup) -> Answer:
    match = match_question(question, load_rulebook())
    line, vocabulary = plain(question), load_vocabulary()
    story = read_story(line, vocabulary)
    for first, second in () if match.exact else divisions(line, story):
        one, two = _ask(first, in_force, status), _ask(second, for_question(first, in_force), status)
        if one.explained and not (two.case or two.game or two.tiles_seen or two.further or two.exact):
            two = _second_answer(second, one.explained.entry, match, for_question(line, in_force))
        if _are_two_answers(one, two):
            return one._replace(further=(*one.further, two._replace(further=()), *two.further))
        break
    if topic := about_the_game(story):
        return Answer("answered", game=GameQuestion("leader" if topic is Cue.WHO_LEADS else "turn", status()))
    return _answer(line, story, match, for_question(line, in_force))


def for_question(line: str, in_force: RulesInForce) -> RulesInForce:
    """The rules of the player whom the line names, if it names one."""
    player = player_named(line, {*in_force.players, *in_force.agreement.personal}, load_vocabulary())
    return in_force._replace(player=player) if player else in_force


def entry_answer(rule: str, in_force: RulesInForce) -> Answer:
    """The answer to somebody who has picked an entry."""
    return _from_the_rulebook(match_question(rule, load_rulebook())._replace(exact=False), in_force)


def _answer(line: str, story: Story, match: Match, in_force: RulesInForce) -> Answer:
    case = None if match.exact else case_in(line, story, in_force)
    if case and is_doubted(case.finding, story, match.topics(load_rulebook()), in_force.rules):
        case = None
    if case is None or is_about_something_else(story, case.finding, match):
        return _from_the_rulebook(match, in_force)._replace(
            tiles_seen=not (match.exact or case) and holds_a_play(story)
        )
    entries = load_rulebook().entries
    fitting = fitting_entries(case.finding, story, match)
    rule, *others = dict.fromkeys(rule for rule in fitting if rule and rule in entries)
    alternatives = tuple(explain(entries[other], in_force) for other in others[:3])
    return Answer("answered", explain(entries[rule], in_force), alternatives, case=case)


def _from_the_rulebook(match: Match, in_force: RulesInForce) -> Answer:
    entries = load_rulebook().entries
    alternatives = tuple(explain(entries[other], in_force) for other in match.alternatives)
    if match.rule is None:
        return Answer(match.status, None, alternatives)
    partners = len(entries[match.rule].shown_with)
    heard = partners if match.confidence >= SURE_FROM else partners + 1
    return Answer("answered", explain(entries[match.rule], in_force), alternatives, alternatives[:heard], match.exact)


def _second_answer(question: str, first: Entry, whole_line: Match, in_force: RulesInForce) -> Answer:
    """If it is unclear even in the light of the whole line, the guess that goes with the first answer is meant."""
    rulebook = load_rulebook()
    match = in_context(match_question(question, rulebook), whole_line, first.id, rulebook)
    related = [guess for guess in match.alternatives if guess in first.related]
    if match.status == "unsure" and related:
        return entry_answer(related[0], in_force)._replace(also=())
    return _from_the_rulebook(match, in_force)


def _are_two_answers(one: Answer, two: Answer) -> bool:
    """Whether cutting the line gave two answers, and not two halves of a story."""
    if one.tiles_seen or two.tiles_seen or any(part.case and part.case.finding.needs for part in (one, two)):
        return False
    if one.case and one.case.finding.scores and (two.game or not two.case):
        return False
    if one.status != "answered" or two.status == "unknown":
        return False
    if one.case or two.case or not (one.explained and two.explained):
        return True
    return one.explained.entry is not two.explained.entry
