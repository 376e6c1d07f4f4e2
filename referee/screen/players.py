"""The dialogs in which someone joins, leaves or is renamed. Each ends in a question whose default is No."""

from collections.abc import Callable
from functools import partial

from referee.errors import RefereeError
from referee.hints import Hint
from referee.screen.base import RefereeScreen
from referee.screen.choice_screen import ChoiceScreen, ConfirmScreen, Next
from referee.screen.prompt_screen import PromptScreen
from referee.screen.widgets import KeyLabel
from referee.service import people
from referee.service.live_game import LiveGame
from referee.service.next_game import own_rules_last_had
from referee.text.messages import Joined, Message, Plural, worded
from referee.text.names import clean_name
from referee.views.house import own_rule_lines

PLAYERS_KEY = KeyLabel("n", Message("players", "key hint"), "screen.players")


def players_menu(screen: RefereeScreen[None], live: LiveGame) -> ChoiceScreen:
    dialogs = _Dialogs(screen, live)
    choices = {
        Message("Someone joins"): dialogs.who_joins,
        Message("Someone leaves"): dialogs.who_leaves,
        Message("Someone's name is wrong"): dialogs.who_is_renamed,
    }
    return ChoiceScreen(Message("Players"), list(choices), lambda index: list(choices.values())[index]())


def xp_box_question(players: int) -> str:
    return Message("{players} players need the XP box, with 160 tiles. Play with it?", players=players)


def slip_question(new: str, known: str) -> str:
    return Message("{new} has not played before. Did you mean {known}?", new=new, known=known)


class _Dialogs:
    def __init__(self, screen: RefereeScreen[None], live: LiveGame) -> None:
        self._screen, self._live, self._games, self._game = screen, live, live.games, live.game

    def who_joins(self) -> Next:
        away = [seat.name for seat in self._game.seats if not seat.present]
        return PromptScreen(Message("Who is joining?"), Message("Name"), self._check_name, away[-1] if away else "")

    def _check_name(self, typed: str) -> Next:
        name = clean_name(typed)
        if known := people.likely_slips(self._games, [*self._game.names, name]).get(name):
            return ConfirmScreen(
                slip_question(name, known), partial(self._offer_seat, known), partial(self._offer_seat, name)
            )
        return self._offer_seat(name)

    def _offer_seat(self, name: str) -> Next:
        own = {} if name in self._game.names else own_rules_last_had(self._games, name)
        question = Joined(
            "\n", [Message("Seat {name}?", name=name), *(line.meaning for line in own_rule_lines(name, own))]
        )

        join = partial(self._games.join, self._game.id, name, own)

        def join_or_offer_xp_box() -> Next:
            try:
                join()
            except RefereeError as error:
                if error.hint is Hint.USE_THE_XP_BOX:
                    return ConfirmScreen(
                        xp_box_question(len(self._game.present) + 1), partial(self._do, partial(join, xp_box=True))
                    )
                self._screen.refuse(error)
            else:
                self._report()
            return None

        return ConfirmScreen(question, join_or_offer_xp_box)

    def who_leaves(self) -> Next:
        names = self._game.present_names

        def confirm(index: int) -> Next:
            question = Message("Is {name} leaving? Their total stays on the sheet.", name=names[index])
            return ConfirmScreen(question, partial(self._do, lambda: self._games.leave(self._game.id, names[index])))

        return ChoiceScreen(Message("Who is leaving?"), names, confirm)

    def who_is_renamed(self) -> Next:
        names = self._game.names

        def ask(index: int) -> Next:
            question = Message("What should {name} be called?", name=names[index])
            return PromptScreen(question, Message("Name"), partial(self._offer_renaming, names[index]), names[index])

        return ChoiceScreen(Message("Whose name is wrong?"), names, ask)

    def _offer_renaming(self, old: str, typed: str) -> Next:
        new = clean_name(typed)
        question = Message("Rename {old} to {new}?", old=old, new=new)
        return ConfirmScreen(question, partial(self._rename, old, new))

    def _rename(self, old: str, new: str) -> Next:
        """In this game first, where it can be undone, and then in the others if that is wanted."""
        if not self._screen.attempt(lambda: self._games.rename(self._game.id, old, new)):
            return None
        self._report()
        others = people.games_played(self._games, old)
        if not others:
            return None
        question = Plural(
            "{old} is in {count} other game. Make that {new} too? This cannot be undone.",
            "{old} is in {count} other games. Make those {new} too? This cannot be undone.",
            others,
            old=old,
            new=new,
        )
        return ConfirmScreen(question, partial(self._do, lambda: people.rename_everywhere(self._games, old, new)))

    def _do(self, change: Callable[[], object]) -> None:
        if self._screen.attempt(change):
            self._report()

    def _report(self) -> None:
        self._live.sync()
        self._screen.notify(worded(self._live.game.log[-1].event.message), timeout=3, markup=False)
