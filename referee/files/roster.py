"""Reads the names in a roster: a list, a numbered list, or a column of a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from referee.errors import RefereeError, UnreadableError
from referee.files.spreadsheet.cells import SheetLine, is_word, lines_of, require_size
from referee.files.spreadsheet.headings import suggests_totals
from referee.files.spreadsheet.words import as_word
from referee.text.cleaning import folded, quoted
from referee.text.language import languages
from referee.text.messages import Message
from referee.text.names import clean_name, name_key
from referee.text.typed_words import word_file

_DELIMITERS = "\t;,|"
_NO_DELIMITER = "\0"
_LIST_MARK = re.compile(r"(?:[0-9]{1,3}(?:[.):] ?| )|[-*•·–] ?)(?=\D)")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_YES_AND_NO = 2
_COMMENT = re.compile(r"#.*|.*:|```.*")


class Roster(NamedTuple):
    names: list[str]
    left_out: list[str]
    """The lines that were taken for titles or notes."""


def roster_lines(text: str) -> list[SheetLine]:
    """A delimiter counts only if it is on the line of headings, or else on most lines: `Smith, J` may be one name."""
    require_size(text.count("\n"), 0)
    rows = re.sub(r"\Asep=.\n", "\n", text).splitlines(keepends=True)
    filled = [row for row in rows if row.strip()]
    headings = [row for row in filled if any(map(_heading, re.split(f"[{_DELIMITERS}]", row.replace('"', ""))))]
    sample = headings[:1] or filled
    common = [mark for mark in _DELIMITERS if 2 * sum(mark in row for row in sample) > len(sample)]
    reader = csv.reader(rows, delimiter=common[0] if common else _NO_DELIMITER, skipinitialspace=True)
    try:
        return lines_of((reader.line_num, cells) for cells in reader)
    except csv.Error as error:
        problem = Message("{fault}. Check its quotation marks.", fault=str(error))
        raise SheetLine(reader.line_num, ()).error(problem) from error


def has_headings(lines: Sequence[SheetLine]) -> bool:
    return any(map(_is_header, lines))


def read_roster(lines: Sequence[SheetLine]) -> Roster:
    header = next(filter(_is_header, lines), None)
    if header:
        titles = list(lines[: lines.index(header)])
        body = [line for line in lines[len(titles) :] if line.cells != header.cells]
        columns = _name_columns(header, body)
    else:
        titles = _titles(lines)
        body = list(lines[len(titles) :])
        if len(body) == 1:
            body = [body[0]._replace(cells=(cell,)) for cell in body[0].filled]
        columns = _only_column_of_words(body)
    names: dict[str, str] = {}
    for line in body:
        typed = " ".join(line.cells[at].removeprefix("'") for at in columns).strip()
        if not typed or _COMMENT.fullmatch(typed) or suggests_totals(typed):
            titles.append(line)
            continue
        try:
            name = clean_name(typed[mark.end() :] if (mark := _LIST_MARK.match(typed)) else typed)
        except RefereeError as error:
            raise line.error(error.message) from error
        if name_key(name) in names:
            raise line.error(Message("{name} is listed twice. If they are two, add an initial.", name=quoted(name)))
        names[name_key(name)] = name
    return Roster(list(names.values()), [" ".join(line.filled) for line in titles])


def _is_header(line: SheetLine) -> bool:
    return any(_heading(cell) not in (None, "infix") for cell in line.cells)


def _name_columns(header: SheetLine, body: Sequence[SheetLine]) -> list[int]:
    """Of two that are headed alike, the first counts, unless it holds no names."""
    found: dict[str, int] = {}
    for at, cell in enumerate(header.cells):
        if (kind := _heading(cell)) and not (kind in found and _holds_names(found[kind], body)):
            found[kind] = at
    infix = [found.pop("infix")] if "infix" in found else []
    if "first" in found and (last := found.get("last", found.get("name"))) is not None:
        return [found["first"], *infix, last]
    if "last" in found and "name" in found:
        return [found["name"], *infix, found["last"]]
    return list(found.values())


def _holds_names(column: int, body: Sequence[SheetLine]) -> bool:
    """`Member` may head numbers such as `A14`, or yes and no."""
    words = {line.cells[column].casefold() for line in body if _TWO_LETTERS.search(line.cells[column])}
    return len(words) > _YES_AND_NO


def _titles(lines: Sequence[SheetLine]) -> list[SheetLine]:
    """Without headings: what comes before a numbered list, or a line or two above the only gap."""
    marked = [at for at, line in enumerate(lines) if _LIST_MARK.match(" ".join(line.filled))]
    if 2 * len(marked) > len(lines):
        return list(lines[: marked[0]])
    gaps = [at for at, line in enumerate(lines) if line.after_gap and at]
    if len(gaps) == 1 and gaps[0] <= 2 and all(" " in line.filled[0] for line in lines[: gaps[0]]):
        return list(lines[: gaps[0]])
    return []


def _only_column_of_words(lines: Sequence[SheetLine]) -> list[int]:
    columns = [
        at
        for at, cells in enumerate(zip(*(line.cells for line in lines), strict=True))
        if any(is_word(cell) and "@" not in cell and any(map(str.isalpha, cell)) for cell in cells)
    ]
    if not columns:
        raise UnreadableError(Message("it holds no names."))
    if len(columns) > 1:
        # Translators: "Name" is typed. Use a word from `name` in roster-words.toml.
        problem = Message('which part is the name? Put one name on each line, or add a first line with "Name".')
        raise next(line for line in lines if line.cells[columns[1]]).error(problem)
    return columns


def _heading(cell: str) -> str | None:
    return _headings().get(" ".join(as_word(cell).replace("_", " ").split()).strip(" :*?'"))


@cache
def _headings() -> dict[str, str]:
    """Those of every language, as a roster need not be in the language of whoever reads it in."""
    tables = [word_file("roster-words", code) for code in languages()]
    return {folded(word): kind for table in tables for kind, words in table.items() for word in words}
