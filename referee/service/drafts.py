"""A round while its racks come in, perhaps each from another phone. They are stored, so a crash loses none."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from referee import system
from referee.errors import RefusedError
from referee.game.limits import require_under_way
from referee.game.racks import Rack, read_rack, read_stored_rack, require_in_box
from referee.game.rounds import Round
from referee.game.state import Game
from referee.ruleset import Ruleset
from referee.service.games import GameService, RoundEntry
from referee.service.numbered_rounds import ConflictError
from referee.store.drafts import DraftRepository
from referee.store.repository import GameRepository
from referee.text.language import ENGLISH, speaking
from referee.text.messages import Message


class Draft(NamedTuple):
    """The next round, or a correction of an earlier one."""

    game: Game
    number: int
    entered: Mapping[int, str]
    """The racks that have been entered, by seat. Like every stored rack, they are read in English."""

    @property
    def corrects(self) -> Round | None:
        return None if self.number == len(self.game.rounds) + 1 else self.game.numbered_round(self.number)

    @property
    def rules(self) -> Ruleset:
        return (self.corrects or self.game).agreement.rules()

    @property
    def typed(self) -> dict[int, str]:
        """Every seat that has a part in it, with an empty text where its rack is still to come."""
        old = self.corrects
        if old is None:
            return {seat: self.entered.get(seat, "") for seat in self.game.present}
        seats = sorted({*self.game.present, *(hand.seat for hand in old.hands)})
        racks = old.typed_racks() | dict(self.entered)
        return {seat: racks.get(seat, "" if old.hand(seat) else "away") for seat in seats}

    @property
    def fingerprint(self) -> str:
        """Changes whenever the row would, so that nobody saves a row that they have not seen."""
        return sha256(repr((_key(self.game, self.number), self.typed, self.rules)).encode()).hexdigest()[:16]

    def read(self, typed: str, seat: int) -> Rack:
        """The rack that a seat already has is in English, whichever phone it came from."""
        is_unchanged = typed == self.typed[seat]
        rack = read_stored_rack(typed, self.rules) if is_unchanged else read_rack(typed, self.rules)
        require_in_box([rack], self.rules)
        return rack

    def entry(self) -> RoundEntry:
        """For when every rack is in. If nobody went out, the round was blocked."""
        blocked = all(self.read(typed, seat).kind != "out" for seat, typed in self.typed.items())
        racks = {self.game.names[seat]: typed for seat, typed in self.typed.items()}
        return RoundEntry(racks, blocked, self.number if self.corrects else None)

    def preview(self) -> Round:
        """The row that saving would put on the sheet."""
        with speaking(ENGLISH):
            return self.entry().preview(self.game)


def draft_of(games: GameService, game_id: int, number: int) -> Draft:
    with games.store.reading() as repository:
        return _stored(repository, game_id, number)[0]


def enter_rack(games: GameService, game_id: int, number: int, seat: int, typed: str) -> Draft:
    with games.store.writing(create=False) as repository:
        draft, stored = _stored(repository, game_id, number)
        if not draft.corrects:
            require_under_way(draft.game)
        if seat not in draft.typed:
            raise RefusedError(Message("That player has no part in round {number}.", number=number))
        stored.put(seat, draft.read(typed, seat).typed)
        return draft._replace(entered=stored.racks())


def discard_draft(games: GameService, game_id: int, number: int) -> None:
    with games.store.writing(create=False) as repository:
        _stored(repository, game_id, number)[1].clear()


def save_draft(games: GameService, game_id: int, number: int, fingerprint: str) -> None:
    """Put the row that was shown on the sheet. If someone has just done so, nothing changes."""
    with games.store.writing(create=False) as repository:
        draft, stored = _stored(repository, game_id, number)
        if draft.corrects and not draft.entered:
            return
        if draft.fingerprint != fingerprint:
            raise ConflictError(Message("A rack has just been changed. Look at the row again."))
        with speaking(ENGLISH):
            repository.change(lambda game: draft.entry().applied_to(game, system.now()), game_id)
        stored.clear()


def _stored(repository: GameRepository, game_id: int, number: int) -> tuple[Draft, DraftRepository]:
    game = repository.game(game_id)
    stored = DraftRepository(repository, game_id, _key(game, number))
    return Draft(game, number, stored.racks()), stored


def _key(game: Game, number: int) -> str:
    """Numbers shift when a round is deleted, so a draft goes by the round that it corrects, or that it follows."""
    if number == len(game.rounds) + 1:
        return f"after {game.rounds[-1].played.isoformat()}" if game.rounds else "first"
    played = game.numbered_round(number)
    return f"for {number} {played.played.isoformat()} {played.typed_racks()}"
