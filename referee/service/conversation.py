"""Disputes typed one line after another, where a line may lean on the one before."""

import re
from collections.abc import Callable
from typing import NamedTuple

from referee.judge.other_editions import OtherEdition
from referee.matcher import follow_ups
from referee.matcher.cases.cues import Cue, load_vocabulary
from referee.matcher.cases.story import Story, read_story
from referee.matcher.matching import MAX_QUESTION_LENGTH
from referee.notation import read_layout
from referee.service import dispute, solve
from referee.service.ask import Answer, StatusLookup, ask, entry_answer, for_question
from referee.service.check import CheckResult, check
from referee.service.entries import EntryInForce
from referee.service.rules_in_force import RulesInForce
from referee.text.cleaning import plain
from referee.text.messages import Message
from referee.tiles import Layout

Result = Answer | EntryInForce | CheckResult | solve.BestResult | solve.RescueResult


class Reply(NamedTuple):
    """What the referee has to say to one line."""

    result: Result | None
    """None if the line could not be tied to the last one, as the note then says."""
    note: str | None = None
    """How the line was taken, where that depended on an earlier one."""

    @property
    def settled(self) -> bool:
        """False if the referee does not know, or has to ask which rule is meant."""
        return self.result.status == "answered" if isinstance(self.result, Answer) else self.result is not None

    @property
    def other_edition(self) -> OtherEdition | None:
        """The edition that is shown as ruling the other way."""
        if isinstance(self.result, Answer):
            return self.result.case.other_edition if self.result.case else None
        return self.result.dissents[0] if isinstance(self.result, CheckResult) and self.result.dissents else None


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
        if request := dispute.best_typed(line):
            return self._best(request, in_force)
        if (
            self._last
            and 0 < len(line) <= MAX_QUESTION_LENGTH
            and (reply := self._carry_on(self._last, line, in_force))
        ):
            return reply
        if position := dispute.position_typed(line):
            checked = check(position, in_force)
            self._last = None
            self._remember(checked)
            return Reply(checked)
        return Reply(self._ask(line, in_force))

    def rescue(self, line: str) -> Reply:
        """Find the legal table nearest to the one on this line."""
        position = dispute.position_typed(line)
        return Reply(solve.rescue(position.layout if position else read_layout(line), self._rules()))

    def _ask(self, question: str, in_force: RulesInForce) -> Answer:
        answer = ask(question, in_force, self._status)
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
        if last.answer.status == "unsure" and line.rstrip(".)").isdecimal():
            return self._pick(last, int(line.rstrip(".)")), theirs)
        if last.answer.explained and follow_ups.asks_why(story):
            return Reply(last.answer.explained)
        if last.answer.case and last.answer.case.finding.needs and not story.has(Cue.QUESTION, Cue.FOLLOW_UP):
            return self._with_the_fact(last, line, story, in_force)
        if not follow_ups.is_follow_up(story):
            return None
        if question := self._completed(last, line, story, in_force):
            return Reply(self._ask(question, in_force), Message('Taken as: "{question}"', question=question))
        return Reply(None, Message("I cannot tell how that follows from the last question. Ask it in full."))

    def _pick(self, last: _Exchange, number: int, in_force: RulesInForce) -> Reply:
        choices = last.answer.alternatives
        if not 1 <= number <= len(choices):
            return Reply(None, Message("Type a number from 1 to {last}, or ask in other words.", last=len(choices)))
        return Reply(entry_answer(choices[number - 1].entry.id, in_force))

    def _with_the_fact(self, last: _Exchange, line: str, story: Story, in_force: RulesInForce) -> Reply | None:
        question = f"{last.question.rstrip('?. ')}. {line}"
        if len(question) <= MAX_QUESTION_LENGTH:
            case = ask(question, in_force).case
            if case and not case.finding.needs:
                return Reply(self._ask(question, in_force))
        if story.has(Cue.COLOUR, Cue.COLOUR_TALK, Cue.SAME_COLOUR, Cue.DIFFERENT_COLOURS) and not story.has(Cue.NUMBER):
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
        return follow_ups.with_other_tiles(last.question, read_story(last.question, load_vocabulary()), line, story)
