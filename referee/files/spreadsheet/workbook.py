"""Reads the cells of an `.xlsx` or `.ods` workbook. A formula gives the value that was saved with it."""

import io
import re
import zipfile
import zlib
from datetime import datetime

from referee.errors import UnreadableError
from referee.files.spreadsheet.cells import SheetLine, lines_of, require_size
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.text.phrases import listed

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 2_000_000

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})([0-9]{1,12})["'][^<>]*(?<!/)>(?!\s*</)""")
_ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*|/)?>")
_ODS_REPEAT = re.compile(rb"""-repeated=["']([0-9]{1,12})""")


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes, only: str | None = None) -> dict[str, list[SheetLine]]:
    """The lines of each worksheet that is not hidden, or of the one named."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _require_small(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        if only is None:
            names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        else:
            names = [sheet.name for sheet in sheets if sheet.name.casefold() == only.casefold()]
        grids = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise UnreadableError(Message("it is not a whole .xlsx or .ods workbook. Save it again.")) from error
    if only is not None and not grids:
        names = [quoted(sheet.name) for sheet in sheets]
        raise UnreadableError(
            Message("it has no worksheet {name}, only {names}.", name=quoted(only), names=listed(names))
        )
    found = {
        name: lines_of((number, [_as_text(cell, number) for cell in row]) for number, row in enumerate(grid, start=1))
        for name, grid in grids.items()
    }
    if not any(found.values()):
        raise UnreadableError(Message("it is empty."))
    return {name: lines for name, lines in found.items() if lines}


def _as_text(cell: object, line: int) -> str:
    """A cell as CSV would hold it. In the first line, text that looks like a number is a name: `007`."""
    if isinstance(cell, float):
        return f"{round(cell, 6):.15g}"
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes")
    if isinstance(cell, str) and line == 1 and re.match(r"['+]|[0-9]+$", cell):
        return f"'{cell}"
    return str(cell)


def _require_small(data: bytes) -> None:
    """The library sets memory aside for every cell up to the furthest, and the process dies if there is too little."""
    cells = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if not re.search(r"(?i)\.(png|jpe?g|gif)$", part.filename)]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise UnreadableError(
                Message("it unpacks to more than {limit:,} bytes. Save the scores as CSV.", limit=MAX_UNPACKED_BYTES)
            )
        for part in parts:
            xml = archive.read(part)
            for lines, columns in _ods_extents(xml) if part.filename == "content.xml" else [_xlsx_extent(xml)]:
                require_size(lines, columns)
                cells += lines * columns
    if cells > MAX_CELLS:
        raise UnreadableError(Message("it has more than {limit:,} cells. Save the scores as CSV.", limit=MAX_CELLS))


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    lines = columns = 0
    for cell in _XLSX_CELL.finditer(xml):
        column = 0
        for letter in cell[1].upper():
            column = 26 * column + letter - ord("A") + 1
        lines, columns = max(lines, int(cell[2])), max(columns, column)
    return lines, columns


def _ods_extents(xml: bytes) -> list[tuple[int, int]]:
    """Rows and cells say how often they repeat. Empty ones often fill the rest of the sheet, and cost nothing."""
    extents = [(0, 0)]
    line = column = 0
    for part in _ODS_PART.finditer(xml):
        attributes = part[2] or b""
        times = int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
        if part[1] == b"table":
            line = 0
            extents.append((0, 0))
        elif part[1] == b"table-row":
            line, column = line + times, 0
        else:
            column += times
            if b"value" in attributes or b"formula" in attributes:
                extents[-1] = (line, max(extents[-1][1], column))
    return extents
