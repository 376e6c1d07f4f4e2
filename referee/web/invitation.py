"""The join link as a QR code, and what the laptop says around it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import segno
from rich.text import Text

from referee.text.messages import Joined, Message, Plural

SCAN_THIS = Message("Scan this with a phone that is on the same Wi-Fi.")

_PATIENCE_SECONDS = 30
_WHAT_TO_CHECK = Joined(
    "\n",
    [
        Message("No phone has arrived yet. Check that:"),
        Message("- the phone is on the same Wi-Fi as this computer, and not on a guest network or mobile data;"),
        Message("- this computer's firewall lets Python accept connections;"),
        Message("- on Windows, the network is set to private, not public;"),
        Message("- no VPN is on, on either device."),
    ],
)

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_QUIET_ZONE = 2


def qr_text(url: str) -> Text:
    """Two rows of modules to a line, in black on white whatever the terminal's own colours."""
    rows = list(segno.make(url, error="l", micro=False).matrix_iter(border=_QUIET_ZONE))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=(0,) * len(rows))
    lines = ("".join(_BLOCKS[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs)
    return Text("\n", no_wrap=True).join(Text(line, style="#000000 on #ffffff") for line in lines)


def qr_svg(url: str) -> str:
    code = segno.make(url, error="l", micro=False)
    return code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)


def other_links(urls: Sequence[str]) -> Iterator[str]:
    if len(urls) > 1:
        yield Message("If that does not open, this computer has other addresses:")
        yield from urls[1:]
    elif urls[0].startswith("http://127."):
        yield Message("Only this computer can open that link. For phones, it must be on the Wi-Fi.")


def progress(phones: int, seconds: float) -> str:
    """How many phones have come. With none it is empty at first, and later says what to check."""
    if phones:
        return Plural("{count} phone has joined.", "{count} phones have joined.", phones)
    return _WHAT_TO_CHECK if seconds >= _PATIENCE_SECONDS else ""
