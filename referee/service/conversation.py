"""Disputes typed one line after another, where a line may lean on the one before."""

import re
from collections.abc import Callable
from typing import NamedTuple

from referee.errors import RefereeError
from referee.judge.other_editions import OtherEdition
from referee.matcher import follow_ups
from referee.matcher.cases.cues import Cue, load_vocabulary
from referee.matcher.cases.story import Story, read_story
from referee.matcher.matching import MAX_QUESTION_LENGTH
from referee.notation import read_layout
from referee.service import dispute, solve
from referee.service.ask import (
    Answer,
    StatusLookup,
    answering_in,
    ask_in_this_language,
    entry_answer,
    for_question,
    language_asked_in,
)
from referee.service.check import CheckResult, check
from referee.service.entries import EntryInForce
from referee.service.rules_in_force import RulesInForce
from referee.text.cleaning import plain
from referee.text.language import language
from referee.text.messages import Message
from referee.tiles import JOKER, Layout

Result = Answer | EntryInForce | CheckResult | solve.BestResult | solve.RescueResult

_DOES_NOT_FOLLOW = Message("I cannot tell how that follows from the last question. Ask it in full.")


class Reply(NamedTuple):
    """What the referee has to say to one line."""

    result: Result | None
    """None if the line could not be tied to the last one, as the note then says."""
    note: str | None = None
    """How the line was taken, where that depended on an earlier one."""
    language: str | None = None
    """The one that the line was in, and that the reply should be given in."""

    @property
    def settled(self) -> bool:
        """False if the referee does not know, or has to ask which rule is meant."""
        return self.result.status == "answered" if isinstance(self.result, Answer) else self.result is not None

    @property
    def other_edition(self) -> OtherEdition | None:
        """The edition that is shown as ruling the other way."""
        if isinstance(self.result, Answer):
            return self.result.case.other_edition if self.result.case else None
        return next(iter(self.result.other_editions), None) if isinstance(self.result, CheckResult) else None


class _Exchange(NamedTuple):
    question: str
    answer: Answer


class Conversation:
    """`rules` is asked afresh for each line, and `status` only by a question about the game."""

    def __init__(self, rules: Callable[[], RulesInForce], status: StatusLookup) -> None:
        self._rules, self._status = rules, status
        self._last: _Exchange | None = None
        self._table: Layout | None = None

    def reply(self, line: str) -> Reply:
        """Answer a question, judge tiles, or carry on from the last line."""
        line, in_force = plain(line).strip(), self._rules()
        # A follow-up is too short to show its language, and tiles in notation have none.
        expected = (self._last and self._last.answer.language) or language()
        spoken = language() if dispute.is_only_tiles(line) else language_asked_in(line, expected, in_force)
        if spoken is None:
            return Reply(Answer("unknown", foreign=True))
        with answering_in(spoken):
            return self._reply(line, in_force, carries_on=spoken == expected)._replace(language=spoken)

    def _reply(self, line: str, in_force: RulesInForce, *, carries_on: bool) -> Reply:
        if request := dispute.best_typed(line):
            return self._best(request, in_force)
        last = self._last if carries_on and 0 < len(line) <= MAX_QUESTION_LENGTH else None
        if last and (reply := self._carry_on(last, line, in_force)):
            return reply
        if checked := _checked(line, in_force):
            self._last = None
            self._remember(checked)
            return Reply(checked)
        return Reply(self._ask(line, in_force))

    def rescue(self, line: str) -> Reply:
        """Find the legal table nearest to the one on this line."""
        position = dispute.position_typed(line)
        return Reply(solve.rescue(position.layout if position else read_layout(line), self._rules()))

    def _ask(self, question: str, in_force: RulesInForce) -> Answer:
        answer = ask_in_this_language(question, in_force, self._status)
        self._last = _Exchange(question, answer)
        if answer.case and answer.case.checked:
            self._remember(answer.case.checked)
        return answer

    def _remember(self, checked: CheckResult) -> None:
        """Keep the table as it now stands: an illegal move is taken back."""
        self._table = checked.position.layout if checked.verdict.legal else checked.position.before

    def _best(self, request: dispute.BestRequest, in_force: RulesInForce) -> Reply:
        table, note = request.table, None
        if table is None and self._table:
            table, note = self._table, Message("Using the table that you typed last.")
        elif table is None:
            table, note = (), Message('Taking the table as empty. To give one, add "table:" and its sets.')
        result = solve.best(request.rack, table, in_force, opening=request.opening)
        self._last, self._table = None, table
        return Reply(result, note)

    def _carry_on(self, last: _Exchange, line: str, in_force: RulesInForce) -> Reply | None:
        """The reply to a line that leans on the last. None if it stands by itself."""
        story = read_story(line, load_vocabulary())
        theirs = for_question(last.question, in_force)
        if line.rstrip(".)").isdecimal() and not (last.answer.case and last.answer.case.finding.needs):
            return _pick(last.answer, int(line.rstrip(".)")), theirs)
        if last.answer.explained and follow_ups.asks_why(story):
            return Reply(last.answer.explained)
        if last.answer.case and last.answer.case.finding.needs and follow_ups.is_only_a_fact(story):
            return self._with_the_fact(last, line, story, in_force)
        if not (follow_ups.is_follow_up(story) or (last.answer.case and follow_ups.changes_the_circumstances(story))):
            return None
        if question := self._completed(last, line, story, in_force):
            return Reply(self._ask(question, in_force), Message('Taken as: "{question}"', question=question))
        return Reply(None, _DOES_NOT_FOLLOW)

    def _with_the_fact(self, last: _Exchange, line: str, story: Story, in_force: RulesInForce) -> Reply | None:
        question = _with_more(last.question, line)
        if len(question) <= MAX_QUESTION_LENGTH:
            case = ask_in_this_language(question, in_force).case
            if case and not case.finding.needs:
                return Reply(self._ask(question, in_force))
        about_colours = story.has(Cue.COLOUR, Cue.COLOUR_TALK, Cue.SAME_COLOUR, Cue.DIFFERENT_COLOURS)
        if line.isdecimal() or (about_colours and all(len(mention.pieces) < 3 for mention in story.mentions)):
            return Reply(None, Message("That does not settle it. Ask it in full, with every tile's colour and number."))
        return None

    def _completed(self, last: _Exchange, line: str, story: Story, in_force: RulesInForce) -> str | None:
        """The last question again, about other tiles or another player."""
        nobody = in_force._replace(player=None)
        if (player := for_question(line, nobody).player) and not story.mentions:
            earlier = for_question(last.question, nobody).player
            if earlier is None:
                return f"{player}: {last.question}"
            return re.sub(re.escape(earlier), lambda _: player, last.question, flags=re.IGNORECASE)
        if not last.answer.case:
            return None
        told = read_story(last.question, load_vocabulary())
        if follow_ups.changes_the_circumstances(story):
            return None if told.has(Cue.OPENING, Cue.OPENED, Cue.UNOPENED) else _with_more(last.question, line)
        return follow_ups.with_other_tiles(last.question, told, line, story)


def _checked(line: str, in_force: RulesInForce) -> CheckResult | None:
    """The verdict on a line of notation. One that is refused, or is only the word "joker", is left to be asked."""
    try:
        position = dispute.position_typed(line)
        return check(position, in_force) if position and position.layout != ((JOKER,),) else None
    except RefereeError:
        story = read_story(line[:MAX_QUESTION_LENGTH], load_vocabulary())
        if len(line) > MAX_QUESTION_LENGTH or story.tile_count < 2:
            raise
        return None


def _with_more(question: str, line: str) -> str:
    return f"{question.rstrip('?. ')}. {line}"


def _pick(answer: Answer, number: int, in_force: RulesInForce) -> Reply:
    """Choose from the numbered list that was shown last."""
    lists = [part.alternatives for part in (answer, *answer.further) if part.status == "unsure"]
    if not lists:
        return Reply(None, _DOES_NOT_FOLLOW)
    if not 1 <= number <= len(lists[-1]):
        return Reply(None, Message("Type a number from 1 to {last}, or ask in other words.", last=len(lists[-1])))
    return Reply(entry_answer(lists[-1][number - 1].entry.id, in_force))
