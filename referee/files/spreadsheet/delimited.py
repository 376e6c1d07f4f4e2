"""Splits CSV, or text with another delimiter, into lines of cells."""

import csv
import io
import re
from collections.abc import Iterator

from referee.files.spreadsheet.cells import SheetLine, lines_of, number_in, require_size
from referee.text.messages import Message

_DELIMITERS = ("\t", ";", ",", "|")


def read_delimited(text: str) -> list[SheetLine]:
    """Split at whichever delimiter uncovers the most. `csv.Sniffer` is misled by titles and by decimal commas."""
    require_size(text.count("\n"), 0)
    text = re.sub(r"\Asep=.\n", "\n", text)
    delimiters = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    return max((lines_of(_rows(text, delimiter)) for delimiter in delimiters or [" "]), key=_cells_found)


def _cells_found(lines: list[SheetLine]) -> tuple[int, int]:
    split = [line for line in lines if len(line.cells) > 1]
    numbers = sum(number_in(cell) is not None for line in split for cell in line.cells)
    return numbers, sum(len(line.filled) > 1 for line in split)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    start = 1
    try:
        for row in reader:
            yield start, row
            start = reader.line_num + 1
    except csv.Error as error:
        raise SheetLine(start, ()).error(Message("{fault}. Check its quotation marks.", fault=str(error))) from error
