"""What every request to one server shares."""

import math
import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from threading import Lock

from referee import system
from referee.errors import StoreError
from referee.service.games import GameService
from referee.service.links import Link, links_by_token
from referee.service.shared_game import SharedGames
from referee.service.shared_tournaments import SharedTournaments
from referee.text.language import language
from referee.web.limits import SolverTurns

COOKIE_PREFIX = "referee-"


class Site:
    def __init__(
        self,
        games: GameService,
        port: int,
        host_names: Collection[str] = (),
        game_id: int | None = None,
        now: Callable[[], float] = system.steady_seconds,
    ) -> None:
        """`host_names` are accepted besides this computer's addresses. The family's link opens `game_id`, if given."""
        self.games, self.game_id = games, game_id
        self.host_names = {name.lower() for name in host_names} | {"localhost"}
        self.cookie = f"{COOKIE_PREFIX}{port}"
        """Browsers share a host's cookies between its ports."""
        self.language = language()
        """The one that the server was started in: that of the computer's screen, and of a phone with none of ours."""
        self.languages_spoken = frozenset({self.language})
        """With those of the phones that have been let in."""
        self.shared_games = SharedGames(games, now)
        self.shared_tournaments = SharedTournaments(games)
        self.streams: Counter[str] = Counter()
        """How many are open, by address."""
        self.visitors: set[str] = set()
        """The addresses that have been let in."""
        self.on_ruling: Callable[[str], object] = lambda headline: None
        """Shows a ruling on the computer's own screen. It is called from a worker thread."""
        self.solver_turns = SolverTurns()
        self.starting = Lock()
        """Held while a game is being started."""
        self.closing = False
        self.links: dict[str, Link] = {}
        self._refreshed_at = -math.inf

    @property
    def age(self) -> float:
        """The seconds since the last `refresh`."""
        return time.monotonic() - self._refreshed_at

    def refresh(self) -> None:
        """Read what another process may have changed: the links, which game is under way, and tournaments.

        While the scores file cannot be read, those who were let in stay in, and are told what is wrong.
        """
        self._refreshed_at = time.monotonic()
        with suppress(StoreError):
            self.links = links_by_token(self.games)
            self.shared_games.look_for_game()
            self.shared_tournaments.poll()
