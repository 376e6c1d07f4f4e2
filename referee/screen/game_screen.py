"""The clock with a game behind it: the totals, and keys for disputes, scores, players and rules."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import BindingType

from referee.ruleset import Agreement
from referee.ruleset.switches import switches_for
from referee.screen.advice import explained
from referee.screen.base import hot_key
from referee.screen.choice_screen import ChoiceScreen
from referee.screen.clock_screen import CLOCK_KEYS, PHONES_KEY, QUIT_KEY, VOICE_KEY, ClockScreen
from referee.screen.dispute_screen import DisputeScreen
from referee.screen.players import PLAYERS_KEY, players_menu
from referee.screen.racks_screen import RacksScreen
from referee.screen.rules_screen import RulesScreen
from referee.screen.sheet_screen import SheetScreen
from referee.screen.widgets import KeyBar, KeyLabel, switch_offer, totals_line
from referee.service.live_game import LiveGame
from referee.system.speech import Speaker
from referee.text.messages import Joined, Message

_ROOMY_ROWS = 20


class GameScreen(ClockScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        hot_key("question_mark,slash,divide", "dispute"),
        hot_key("d,D", "dispute('d')"),
        hot_key("e,E", "end_round"),
        hot_key("s,S", "sheet"),
        hot_key("h,H", "house"),
        hot_key("n,N", "players"),
        hot_key("ctrl+g", "app.switch_game"),
    ]

    def __init__(self, live: LiveGame, speaker: Speaker, on_return: Callable[[], None]) -> None:
        """`on_return` is called on coming back from a dialog, which may have ended the game."""
        super().__init__(live, speaker)
        self.live, self._on_return = live, on_return

    def key_bar(self) -> KeyBar:
        keys = [
            KeyLabel("?", Message("ask", "key hint"), "screen.dispute"),
            KeyLabel("e", Message("score", "key hint: enter the scores"), "screen.end_round"),
            KeyLabel("s", Message("sheet", "key hint"), "screen.sheet"),
            KeyLabel("h", Message("rules", "key hint"), "screen.house"),
        ]
        return KeyBar([*CLOCK_KEYS, *keys, QUIT_KEY], if_room=[PLAYERS_KEY, VOICE_KEY, PHONES_KEY])

    def on_screen_resume(self) -> None:
        self.app.call_later(self._on_return)

    def occasion(self) -> str:
        game = self.live.game
        if game.ending.rounds:
            return Message("Round {number}/{last}", number=len(game.rounds) + 1, last=game.ending.rounds)
        return Message("Round {number}", number=len(game.rounds) + 1)

    def status(self) -> str:
        trouble = explained(self.live.trouble) if self.live.trouble else ""
        return Joined("\n", filter(None, (super().status() or trouble, switch_offer(self.live.newer_game))))

    def footing(self) -> str:
        game = self.live.game
        totals = [(game.names[seat], total) for seat, total in enumerate(game.totals) if seat in game.present]
        return Joined("\n", [*self._unusual_rules(), totals_line(totals, self.size.width)])

    def _unusual_rules(self) -> list[str]:
        """Where an unusual limit or penalty comes from, while the clock waits and if there is room."""
        clock = self.live.clock
        if self.size.height < _ROOMY_ROWS or (clock.running and clock.phase != "time-up"):
            return []
        penalties = [key for key in switches_for("clock") if key != "turn-seconds"]
        keys = penalties if clock.phase == "time-up" else ["turn-seconds"]
        return [rule.message for rule in self.live.in_force.departures(keys)]

    async def action_dispute(self, opened_by: str = "") -> None:
        await self.open(DisputeScreen(lambda: self.live.in_force, "", self.live, opened_by))

    async def action_sheet(self) -> None:
        await self.open(SheetScreen(self.live))

    async def action_players(self) -> None:
        await self.open(players_menu(self, self.live))

    async def action_end_round(self) -> None:
        game = self.live.game
        endings = [*(Message("{name} went out", name=name) for name in game.present_names), Message("The pool ran out")]

        def racks(choice: int) -> RacksScreen:
            out = game.present[choice] if choice < len(game.present) else None
            return RacksScreen.for_new_round(self.live, game, out)

        question = Message("How did round {number} end?", number=len(game.rounds) + 1)
        await self.open(ChoiceScreen(question, endings, racks, self.live.clock.seat))

    async def action_house(self) -> None:
        live = self.live

        def agree(agreement: Agreement | None) -> None:
            if agreement is not None:
                self.attempt(lambda: live.games.change_rules(live.game.id, lambda _: agreement))
                live.sync()
                self.redraw()

        await self.open(RulesScreen(live.game.agreement, live.game.present_names), agree)
