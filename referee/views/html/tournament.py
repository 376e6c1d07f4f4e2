"""Printable pages: standings or a ladder, and a stage's seating with a card for each table."""

from collections.abc import Mapping

from markupsafe import Markup

from referee.text.names import name_key
from referee.tournament.state import Table, Tournament
from referee.views.house import rule_lines
from referee.views.html.pages import printable_page
from referee.views.listing import Listing
from referee.views.tournament import seating_notes, stage_name, table_name

_MOST_ROWS_ON_A_CARD = 8


def listing_html(listing: Listing) -> str:
    return printable_page("listing.html", listing=listing)


def cards_html(tournament: Tournament, stage: int) -> str:
    return printable_page("seating.html", **cards_values(tournament, stage, {}))


def cards_values(tournament: Tournament, stage: int, codes: Mapping[int, Markup]) -> dict[str, object]:
    """What `cards.html` shows. `codes` has the drawing of each game's QR code, if phones can reach it."""
    tables = tournament.tables_of(stage)
    seats = [(name, table.number) for table in tables for name in table.attending]
    return {
        "title": tournament.title,
        "stage": stage_name(tournament, stage),
        "tables": tables,
        "seats": sorted(seats, key=lambda seat: name_key(seat[0])),
        "notes": list(seating_notes(tournament, stage)),
        "codes": codes,
        "table_name": table_name,
        "rounds": _rounds_on_the_card,
        "rule_lines": rule_lines,
    }


def _rounds_on_the_card(table: Table) -> range:
    return range(1, min(table.game.ending.rounds or _MOST_ROWS_ON_A_CARD, _MOST_ROWS_ON_A_CARD) + 1)
