"""One line for a question or a layout, and the answer as the commands give it."""

from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Input, Static

from referee.errors import RefereeError
from referee.screen.widgets import MAX_TYPED, KeyBar
from referee.service.rules_in_force import RulesInForce
from referee.views.terminal.layout import BAD, FAINT, Paragraph

_HELP = """Type a question, or tiles:
  can I take a joker back
  r4 r5 r6, k7 b7 j
  k10 b10 j opening
  r4-7 before: r4-6 rack: r7 k2
Could I have gone out?
  best: r4 k8 b8 table: r5-8"""
_RESCUE_KEY = "ctrl+r finds the nearest legal table."


class DisputeScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("tab", "before"),
        Binding("ctrl+r", "rescue"),
        Binding("up,pageup", "scroll(-1)"),
        Binding("down,pagedown", "scroll(1)"),
    ]

    def __init__(self, in_force: RulesInForce) -> None:
        super().__init__()
        self._in_force = in_force
        self._answered: str | None = None
        self._line = Input(placeholder="A question, or tiles", max_length=MAX_TYPED, compact=True, id="dispute")
        self._answer = Static(Paragraph(_HELP, style=FAINT), id="answer")

    def compose(self) -> ComposeResult:
        yield self._line
        yield VerticalScroll(self._answer, can_focus=False, classes="page")
        yield KeyBar(
            [("tab", "before", "screen.before"), ("^r", "rescue", "screen.rescue"), ("esc", "back", "screen.dismiss")]
        )

    def on_mount(self) -> None:
        self.set_focus(self._line)

    def on_input_changed(self) -> None:
        """The last answer must not be taken for the answer to a new line."""
        if self._answered not in (None, self._line.value):
            self._answered = None
            self._answer.update(Paragraph(_HELP, style=FAINT))

    def on_input_submitted(self) -> None:
        if self._line.value.strip():
            self._settle(rescue=False)
        else:
            self.dismiss()

    def action_rescue(self) -> None:
        self._settle(rescue=True)

    def action_before(self) -> None:
        if "before:" not in self._line.value:
            self._line.value = f"{self._line.value.rstrip()} before: "
        self._line.action_end()

    def action_scroll(self, direction: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=direction * max(1, page.size.height // 2), animate=False)

    def _settle(self, *, rescue: bool) -> None:
        self._answered = self._line.value
        try:
            self._answer.update(_settled(self._line.value, self._in_force, rescue=rescue))
            self._line.select_all()
        except RefereeError as error:
            self._answer.update(Paragraph(str(error), style=BAD))
        self.query_one(VerticalScroll).scroll_home(animate=False)


def _settled(line: str, in_force: RulesInForce, *, rescue: bool) -> RenderableType:
    # Imported on first use, so that the first frame does not wait for the rulebook, the judge and the solver.
    from referee.notation import read_layout
    from referee.service import ask, check, dispute, solve
    from referee.views.terminal import answer, solution, verdict

    if best_request := dispute.rack_and_table(line):
        rack, table, opening = best_request
        return solution.best_view(solve.best(rack, table, in_force, opening=opening))
    position = dispute.position_typed(line)
    if rescue:
        return solution.rescue_view(solve.rescue(position.layout if position else read_layout(line), in_force))
    if position:
        return verdict.verdict_view(check.check(position, in_force), _RESCUE_KEY)
    return answer.answer_view(ask.ask(line, in_force), _RESCUE_KEY)
