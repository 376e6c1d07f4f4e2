"""A language's `.po` files, which translators edit, and the `.mo` files, which the program reads."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from referee.text.language import language_folder
from training.catalogues.sources import Source

_WIDTH = 120
_NO_DATE = datetime(1970, 1, 1, tzinfo=UTC)
"""The time of writing would change the files at every run."""


def po_file(code: str, domain: str) -> Path:
    return language_folder(code) / "LC_MESSAGES" / f"{domain}.po"


def read_catalogue(code: str, domain: str) -> Catalog:
    """It is empty if the language has none yet."""
    file = po_file(code, domain)
    if not file.exists():
        return _empty(code)
    return read_po(BytesIO(file.read_bytes()), locale=code, abort_invalid=True)


def merged(catalogue: Catalog, english: Iterable[Source]) -> Catalog:
    """Every English text with its translation. One whose English has changed keeps the nearest, marked as fuzzy."""
    template = _empty(None)
    for source in english:
        notes = [source.note] if source.note else []
        template.add(source.text, locations=[(source.place, 0)], auto_comments=notes, context=source.context)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "40% of" for a format.
    return catalogue


def write_catalogue(catalogue: Catalog, file: Path) -> None:
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as po:
        write_po(po, catalogue, width=_WIDTH, ignore_obsolete=True, include_lineno=False)
    with file.with_suffix(".mo").open("wb") as mo:
        write_mo(mo, catalogue)


def _empty(code: str | None) -> Catalog:
    return Catalog(
        code,
        header_comment="# Model-written, and not checked by a native speaker. See docs/languages.md.",
        project="rummikub-referee",
        version="",
        msgid_bugs_address="none",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
