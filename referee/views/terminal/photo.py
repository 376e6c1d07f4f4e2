"""What was read from a photo, and a verdict that may hang on it."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from referee.hints import Advice, Hint
from referee.service.photos import PhotoReading, Question, SeenCheckResult, how_to_photograph
from referee.text.cleaning import printable
from referee.text.messages import Message, Plural, worded
from referee.tiles import named, short
from referee.views.terminal.layout import BAD, BLANK, FAINT, NOTE, Paragraph, TileRow, notes
from referee.views.terminal.verdict import set_rows, verdict_view


def reading_view(reading: PhotoReading) -> RenderableType:
    """The sets one to a line, and then all on one line, which can be corrected and typed back in."""
    if not reading.tiles:
        return Paragraph((Message("No tile was found."), BAD), " ", how_to_photograph())
    sets = Plural("{count} set", "{count} sets", len(reading.sets))
    found = Plural("{count} tile in {sets}.", "{count} tiles in {sets}.", len(reading.tiles), sets=sets)
    return Group(Paragraph(found, style="bold"), BLANK, *_rows(reading), BLANK, Paragraph(reading.notation))


def source_view(file: str, reading: PhotoReading, *, rack: bool) -> RenderableType:
    """A few lines to go with a result that rests on a photo."""
    read = Plural(
        "Read {count} tile from {file}: {tiles}",
        "Read {count} tiles from {file}: {tiles}",
        len(reading.tiles),
        file=printable(file),
        tiles=short(reading.layout.tiles) if rack else reading.notation,
    )
    doubtful = reading.layout.doubtful_tiles()
    return Group(Paragraph(read), *notes([Message("Doubtful: {tiles}.", tiles=named(doubtful))] if doubtful else []))


def seen_verdict_view(result: SeenCheckResult, advice: Advice) -> RenderableType:
    if not result.questions:
        return verdict_view(result.checked, advice)
    questions = [*map(_question, result.questions_to_ask), *notes(filter(None, [advice(Hint.CORRECT_THE_READING)]))]
    if result.legal is False:
        return Group(verdict_view(result.checked, advice), BLANK, *questions)
    headline = Paragraph((Message("Not sure."), f"bold {NOTE}"), " ", Message("A photo may have been misread."))
    departures = notes(rule.message for rule in result.checked.departures)
    return Group(headline, BLANK, *set_rows(result.checked.verdict.sets), BLANK, *questions, *departures)


def _rows(reading: PhotoReading) -> Iterator[TileRow]:
    layout = reading.layout
    for number, tiles in enumerate(layout.sets, start=1):
        doubtful = layout.doubtful_tiles(number)
        remark = worded(Message("doubtful: {tiles}", tiles=named(doubtful))) if doubtful else ""
        yield TileRow(tiles, Text(remark, style=NOTE), label=f"{number:>2}  ")


def _question(question: Question) -> Paragraph:
    fault = question.fault
    if fault.set:
        as_read = Message("As read, set {number} is at fault: {fault}", number=fault.set, fault=fault.message)
    else:
        as_read = Message("As read, this is at fault: {fault}", fault=fault.message)
    return Paragraph((question.message, "bold"), " ", as_read, (f" ({fault.rule})", FAINT), label="- ")
