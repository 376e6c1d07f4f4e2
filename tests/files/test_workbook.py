"""Reading `.xlsx` and `.ods`."""

import io
import zipfile
from datetime import date

import pytest
import xlsxwriter

from referee.errors import UnreadableError
from referee.service.transfer import Options, read_import

GAME = [["Ann", "Bob", "Cy"], [22, -17, -5], [-12, 42, -30], [-3, -9, 12]]
OTHER = [["Ann", "Bob", "Cy"], [-4, 6, -2], [9, -8, -1], [-20, -1, 21]]


def xlsx(corner=(0, 0), **worksheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in worksheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(corner[0] + at, corner[1], row)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def ods(rows, gap=1):
    def cell(value):
        kind = (
            f'"string" office:string-value="{value}"' if isinstance(value, str) else f'"float" office:value="{value}"'
        )
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    def empty(times):
        filler = '<table:table-cell table:number-columns-repeated="1024"/>'
        return f'<table:table-row table:number-rows-repeated="{times}">{filler}</table:table-row>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Scores">{empty(gap)}{body}{empty(1_000_000)}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def read(data, **options):
    return read_import(data, "book", Options(**options)).spreadsheet


@pytest.mark.parametrize(
    "data",
    [
        xlsx(Scores=GAME),
        xlsx((3, 2), Scores=GAME),
        xlsx(Scores=[list(map(str, row)) for row in GAME]),
        xlsx(Empty=[], About=[["Kept by Gran"]], Scores=GAME),
        ods(GAME),
    ],
    ids=["xlsx", "indented", "numbers as text", "other worksheets", "ods"],
)
def test_a_workbook_is_read(data):
    assert [(game.names, game.totals) for game in read(data).games] == [(("Ann", "Bob", "Cy"), (7, 16, -23))]


def test_a_cell_that_holds_a_date_needs_no_order():
    (game,) = read(xlsx(Scores=[["At", "Ann", "Bob"], [date(2024, 2, 1), 5, -5]])).games
    assert game.started.astimezone().date() == date(2024, 2, 1)


def test_each_worksheet_is_a_game_but_one_that_sums_them_up_is_left_out():
    data = xlsx(March=GAME, April=OTHER, Year=[["", "Ann", "Bob", "Cy"], ["Mar", 7, 16, -23], ["Apr", -15, -3, 18]])
    assert [game.totals for game in read(data).games] == [(7, 16, -23), (-15, -3, 18)]
    assert 'The worksheet "Year" holds no rounds, and was left out.' in read(data).remarks
    assert [game.totals for game in read(data, worksheet="april").games] == [(-15, -3, 18)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (xlsx(Scores=GAME)[:-200], "not a whole"),
        (zipped({"word/document.xml": "<w/>"}), "not a whole"),
        (xlsx(Scores=[]), "empty"),
        (xlsx((1_000_000, 16_000), Scores=GAME), "10,000 lines"),
        (xlsx((0, 16_000), Scores=GAME), "200 columns"),
        (ods(GAME, gap=900_000), "10,000 lines"),
        (zipped({"xl/sharedStrings.xml": " " * 50_000_001}), "unpacks to more"),
        (xlsx(A=GAME, B=[*OTHER, [1, "lots", -1]]), 'worksheet "B", line 5'),
    ],
    ids=["cut short", "a document", "empty", "far down", "far right", "ods far down", "huge", "a bad cell"],
)
def test_a_broken_or_huge_workbook_is_refused(data, message):
    with pytest.raises(UnreadableError, match=message):
        read(data)
