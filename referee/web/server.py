"""Listens for phones, in threads of its own, so that the table screen can run it as well as `referee serve`."""

import errno
import socket
import sys
import threading
import time
from collections.abc import Callable, Collection, Sequence
from typing import Self

import uvicorn

from referee import system
from referee.errors import RefusedError
from referee.service.games import GameService
from referee.service.links import Link, Role, link_for, renew_links
from referee.text.cleaning import quoted
from referee.text.language import speaking
from referee.text.messages import Message
from referee.web.addresses import EVERY_ADDRESS, for_phones, own_addresses
from referee.web.app import application
from referee.web.guard import JOIN_PATH
from referee.web.site import Site
from referee.web.warming import warm_up

USUAL_PORTS = range(8713, 8723)
"""The first that is free is taken, so that after a restart the phones find the server where it was."""

_POLL_SECONDS = 0.1
_REFRESH_SECONDS = 0.5
"""Sooner than the guard would, so that while phones are watching no tap waits for it."""
_THREAD_SWITCH_SECONDS = 0.0002
"""A tap gives up the interpreter at each call to SQLite. Python's usual 5 ms would let a solve hold it up each time."""


class PhoneServer:
    def __init__(
        self,
        games: GameService,
        host: str = EVERY_ADDRESS,
        port: int | None = None,
        game_id: int | None = None,
        host_names: Collection[str] = (),
        now: Callable[[], float] = system.steady_seconds,
    ) -> None:
        """Takes the port. Raises `RefereeError` if that, the scores file or the game cannot be had."""
        if game_id is not None:
            games.game(game_id)
        self._games, self._host = games, host
        self._socket = _listening(host, USUAL_PORTS if port is None else [port])
        self.port: int = self._socket.getsockname()[1]
        self.site = Site(games, self.port, [host, *host_names], game_id, now)
        config = uvicorn.Config(
            application(self.site),
            log_config=None,
            log_level="error",
            access_log=False,  # It would print the token.
            proxy_headers=False,
            server_header=False,
            lifespan="off",
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        self._server = uvicorn.Server(config)
        self._threads = [
            threading.Thread(target=self._server.run, args=([self._socket],), daemon=True),
            threading.Thread(target=self._keep_time, daemon=True),
            threading.Thread(target=self._keep_warm, daemon=True),
        ]

    def urls(self, link: Link | None = None) -> list[str]:
        """A join link, by default the family's, at each address that a phone might reach. The likeliest is first."""
        token = (link or link_for(self._games, Role.FAMILY)).token
        hosts = for_phones(own_addresses()) if self._host in (EVERY_ADDRESS, "::") else [self._host]
        return [f"http://{f'[{host}]' if ':' in host else host}:{self.port}{JOIN_PATH}{token}" for host in hosts]

    def renew(self) -> None:
        """Shut everyone out."""
        renew_links(self._games)
        self.site.refresh()
        self.site.visitors.clear()

    def start(self) -> Self:
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        self.site.refresh()
        for thread in self._threads:
            thread.start()
        return self

    def close(self) -> None:
        """Ends the open streams, which uvicorn would wait for, and saves the clocks."""
        self.site.closing = self._server.should_exit = True
        for shared in self.site.shared_games.opened():
            shared.touch()
        for thread in self._threads:
            if thread.is_alive():
                thread.join()
        self._socket.close()
        for shared in self.site.shared_games.opened():
            shared.sync()

    def _keep_time(self) -> None:
        site = self.site
        while not site.closing:
            site.shared_games.poll()
            if site.streams.total() and site.age > _REFRESH_SECONDS:
                site.refresh()
            time.sleep(_POLL_SECONDS)

    def _keep_warm(self) -> None:
        """A language is loaded when its first phone arrives, and so before that phone has a question."""
        warm: set[str] = set()
        while not self.site.closing:
            for code in self.site.languages_spoken - warm:
                with speaking(code):
                    warm_up()
                warm.add(code)
            time.sleep(_POLL_SECONDS)


def _listening(host: str, ports: Sequence[int]) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family)
        except (OSError, TypeError, ValueError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                continue
            if isinstance(error, PermissionError):
                raise RefusedError(Message("This user may not listen on port {port}.", port=port)) from error
            raise RefusedError(Message("{host} is not an address of this computer.", host=quoted(host))) from error
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # Or each reply may wait 40 ms.
        return listener
    raise RefusedError(Message("Port {port} is in use. The referee may be serving already.", port=ports[0]))
