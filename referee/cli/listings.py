"""Saves standings, a seating or a ladder in the format that the file's name asks for."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import save_asking
from referee.errors import UnreadableError
from referee.text.cleaning import printable, quoted
from referee.text.messages import Message
from referee.views.listing import Listing
from referee.views.terminal.layout import Paragraph

Output = Annotated[
    str | None,
    typer.Option(
        "--output", "-o", metavar=Message("FILE"), help=Message("Save it as a printable .html, or .csv or .xlsx.")
    ),
]


def require_format(output: str | None) -> None:
    if output is not None and Path(output).suffix.lower() not in (".html", ".htm", ".csv", ".xlsx"):
        raise UnreadableError(Message("End the name {file} with .html, .csv or .xlsx.", file=quoted(output)))


def save_listing(output: str, listing: Listing, *, as_json: bool, page: Callable[[], str] | None = None) -> Paragraph:
    """Returns what to say of it. `page` makes a better printable page than a plain table."""
    # Imported here so that a command that saves nothing starts sooner.
    from referee.service.transfer import rows_file
    from referee.views.html.tournament import listing_html

    require_format(output)
    suffix = Path(output).suffix.lower()
    if suffix in (".csv", ".xlsx"):
        content = rows_file(listing.cells(), "csv" if suffix == ".csv" else "xlsx")
    else:
        content = page() if page else listing_html(listing)
    save_asking(output, content, as_json=as_json)
    return Paragraph(Message("Saved as {file}.", file=printable(output)))
