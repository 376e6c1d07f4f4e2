"""`referee serve`."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from rich.console import Group, RenderableType
from rich.text import Text

from referee.cli.common import Db, GameId, Json, open_games
from referee.cli.help import described
from referee.cli.output import emit
from referee.text.messages import Message, worded
from referee.views.terminal.layout import BLANK, FAINT, Paragraph

if TYPE_CHECKING:
    from referee.web.server import PhoneServer

Host = Annotated[str, typer.Option(metavar=Message("ADDRESS"), help=Message("Listen on this address only."))]
Port = Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help=Message("0 takes a free one."))]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(metavar=Message("NAME"), help=Message("A name that this computer also goes by. Repeatable.")),
]


@described(
    Message("Let phones on the same Wi-Fi run the game."),
    Message("It keeps running until Ctrl-C. The link is plain http, which anyone on that Wi-Fi could read."),
)
def serve(
    host: Host = "0.0.0.0",
    port: Port = None,
    allow_host: AllowHost = None,
    new_link: Annotated[
        bool, typer.Option("--new-link", help=Message("Shut out every phone that has the old link."))
    ] = False,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    # Imported here so that listing the commands does not wait for the web server.
    from referee.web.server import PhoneServer

    server = PhoneServer(open_games(db), host, port, game_id, allow_host or ())

    def invite() -> None:
        urls = server.urls()
        emit(as_json, lambda: {"url": urls[0]}, lambda: invitation(urls))

    keep_serving(server, invite, new_link=new_link, as_json=as_json)


def keep_serving(server: "PhoneServer", invite: Callable[[], None], *, new_link: bool, as_json: bool) -> None:
    """Until Ctrl-C. `invite` shows the links, once the server is listening."""
    say = partial(_say, as_json=as_json)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), closing(server):
        if new_link:
            server.renew()
        server.start()
        server.site.on_ruling = say
        invite()
        _report_arrivals(server, say)


def invitation(urls: list[str]) -> RenderableType:
    from referee.web.invitation import SCAN_THIS, other_links, qr_text

    lines = [Text(worded(line), overflow="ignore", no_wrap=True) for line in (urls[0], *other_links(urls))]
    stop = Paragraph(Message("Leave this running. Ctrl-C stops it, and nothing is lost."), style=FAINT)
    can_draw = sys.stdout.encoding.lower().startswith("utf")
    code = Group(Paragraph(SCAN_THIS, style="bold"), qr_text(urls[0])) if can_draw else Group()
    return Group(code, *lines, BLANK, stop)


def _report_arrivals(server: "PhoneServer", say: Callable[[str], None]) -> NoReturn:
    from referee.web.invitation import progress

    started, said = time.monotonic(), ""
    while True:
        time.sleep(0.5)
        news = progress(len(server.site.visitors), time.monotonic() - started)
        if news != said:
            say(news)
        said = news


def _say(message: str, *, as_json: bool) -> None:
    """With `--json`, standard output keeps to its one line. The server carries on even if nobody is reading."""
    with suppress(OSError):
        print(worded(message), file=sys.stderr if as_json else sys.stdout, flush=True)
