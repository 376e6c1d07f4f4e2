"""Disputes typed one line after another, where a line may lean on the one before."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from referee.judge.other_editions import OtherEdition
from referee.notation import read_layout
from referee.service import dispute, solve
from referee.service.ask import Answer, ask
from referee.service.check import CheckResult, check
from referee.service.rules_in_force import RulesInForce

if TYPE_CHECKING:
    from referee.service.status import GameStatus


class Reply(NamedTuple):
    """What the referee has to say to one line."""

    result: Answer | CheckResult | solve.BestResult | solve.RescueResult

    @property
    def other_edition(self) -> OtherEdition | None:
        """The edition that is shown as ruling the other way."""
        checked = self.result.checked if isinstance(self.result, Answer) else self.result
        return checked.dissents[0] if isinstance(checked, CheckResult) and checked.dissents else None


class Conversation:
    """`rules` is asked afresh for each line, and `status` only by a question about the game."""

    def __init__(self, rules: Callable[[], RulesInForce], status: Callable[[], "GameStatus | None"]) -> None:
        self._rules, self._status = rules, status

    def reply(self, line: str) -> Reply:
        """Answer a question, or judge tiles."""
        in_force = self._rules()
        if best_request := dispute.rack_and_table(line):
            rack, table, opening = best_request
            return Reply(solve.best(rack, table, in_force, opening=opening))
        if position := dispute.position_typed(line):
            return Reply(check(position, in_force))
        return Reply(ask(line, in_force))

    def rescue(self, line: str) -> Reply:
        """Find the legal table nearest to the one on this line."""
        position = dispute.position_typed(line)
        return Reply(solve.rescue(position.layout if position else read_layout(line), self._rules()))
