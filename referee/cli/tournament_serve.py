"""`referee tournament serve`."""

from typing import Annotated

import typer
from rich.console import Group
from rich.text import Text

from referee.cli.common import Db, Json, open_games
from referee.cli.help import described
from referee.cli.output import emit
from referee.cli.serve import AllowHost, Host, Port, invitation, keep_serving
from referee.cli.tournament_common import Which
from referee.service.links import Role, link_for
from referee.service.tournaments import TournamentService
from referee.text.messages import Message
from referee.views.terminal.layout import BLANK, Paragraph


@described(
    Message("Run it from phones, with a television for the standings."),
    Message("The QR code is the organiser's. Their page has the cards, each with the code of one table."),
)
def serve(
    host: Host = "0.0.0.0",
    port: Port = None,
    allow_host: AllowHost = None,
    new_link: Annotated[
        bool, typer.Option("--new-link", help=Message("Shut out every phone, table and television."))
    ] = False,
    which: Which = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    # Imported here so that listing the commands does not wait for the web server.
    from referee.web.server import PhoneServer

    games = open_games(db)
    number = TournamentService(games).find(which)
    server = PhoneServer(games, host, port, host_names=allow_host or ())

    def invite() -> None:
        urls = server.urls(link_for(games, Role.ORGANISER, tournament_id=number))
        television = server.urls(link_for(games, Role.TELEVISION, tournament_id=number))[0]
        view = Group(
            Paragraph(Message("For a television, which can change nothing:")),
            Text(television, overflow="ignore", no_wrap=True),
            BLANK,
            Paragraph(Message("The code below is for the organiser alone. Each table gets its own from there.")),
            invitation(urls),
        )
        emit(as_json, lambda: {"url": urls[0], "television": television}, lambda: view)

    keep_serving(server, invite, new_link=new_link, as_json=as_json)
