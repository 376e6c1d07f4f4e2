"""The QR code that lets phones in. The server carries on when this screen is closed."""

import time
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, VerticalScroll
from textual.widgets import Static

from referee.screen.base import RefereeScreen, hot_key
from referee.screen.choice_screen import ConfirmScreen
from referee.screen.widgets import ESC, KeyBar, KeyLabel, Line
from referee.text.messages import Joined, Message
from referee.web.invitation import SCAN_THIS, other_links, progress, qr_text

if TYPE_CHECKING:
    from referee.web.server import PhoneServer


class PhonesScreen(RefereeScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [hot_key("escape,enter", "dismiss"), hot_key("ctrl+r", "renew")]

    def __init__(self, server: "PhoneServer") -> None:
        """Raises `RefereeError` if the link cannot be stored."""
        super().__init__()
        self._server, self._urls, self._since = server, server.urls(), time.monotonic()
        self._code, self._words = Static(id="code"), Line(id="invitation")

    def compose(self) -> ComposeResult:
        with VerticalScroll(), Container(id="phones"):
            yield from (self._code, self._words)
        yield KeyBar(
            [
                KeyLabel(ESC, Message("back", "key hint"), "screen.dismiss"),
                KeyLabel("^r", Message("new link", "key hint"), "screen.renew"),
            ]
        )

    def on_mount(self) -> None:
        self._show_code()
        self.set_interval(0.5, self.redraw)

    def on_resize(self) -> None:
        self.set_class(self.size.width >= 72, "wide")

    def _show_code(self) -> None:
        self._code.update(qr_text(self._urls[0]))
        self.redraw()

    def redraw(self) -> None:
        news = progress(len(self._server.site.visitors), time.monotonic() - self._since)
        links = Joined("\n", [self._urls[0], *other_links(self._urls)])
        self._words.say(Joined("\n\n", filter(None, (SCAN_THIS, news, links))))

    def action_renew(self) -> None:
        def renew() -> None:
            self._server.renew()
            self._urls, self._since = self._server.urls(), time.monotonic()
            self._show_code()

        def confirmed() -> None:
            self.attempt(renew)

        self.app.push_screen(ConfirmScreen(Message("Shut out every phone, and show a new code?"), confirmed))
