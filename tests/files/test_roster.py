import io

import pytest
import xlsxwriter

from referee.errors import UnreadableError
from referee.service.rosters import roster_in

NAMES = ["Ann Lee", "Bob Ray", "Zoë Day"]


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "roster").write_bytes(content.encode() if isinstance(content, str) else content)
        return roster_in(str(tmp_path / "roster"))

    return read


@pytest.mark.parametrize(
    "content",
    [
        "Ann Lee\nBob Ray\nZoë Day\n",
        "Ann Lee\r\n\r\nBob Ray \r\n\r\nZoë Day".encode("cp1252"),
        "Ann Lee\nBob Ray\nZoë Day\n".encode("utf-16"),
        "Ann Lee, Bob Ray, Zoë Day\n",
        "Ann Lee,\nBob Ray,\nZoë Day\n",
        "1. Ann Lee\n2) Bob Ray\n3 Zoë Day\n",
        "- Ann Lee\n• Bob Ray\n* Zoë Day\n",
        "1;Ann Lee;ann@example.org\n2;Bob Ray;\n3;Zoë Day;zoe@example.org\n",
        'No,Name,Town\n1,"Ann Lee",Ely\n2,Bob Ray,Rye\n3,Zoë Day,Ely\n',
        "Surname\tFirst name\tPaid\nLee\tAnn\tyes\nRay\tBob\tno\nDay\tZoë\tyes\n",
        "Name;Surname\nAnn;Lee\nBob;Ray\nZoë;Day\n",
        "Mitglied,Name\n12,Ann Lee\n13,Bob Ray\nA14,Zoë Day\n",
        "Name,Member\n1. Ann Lee,Ely\n2. Bob Ray,Rye\n3. Zoë Day,Hull\n",
        "Member;Name\nyes;Ann Lee\nno;Bob Ray\nyes;Zoë Day\n",
        "Name\nAnn Lee\nBob Ray\nName\nZoë Day\n",
    ],
)
def test_a_roster_as_people_save_it(read, content):
    assert read(content) == (NAMES, [])


@pytest.mark.parametrize(
    ("content", "left_out"),
    [
        ("Club night\n\nAnn Lee\nBob Ray\nZoë Day\n", ["Club night"]),
        ("Tuesday\n1. Ann Lee\n2. Bob Ray\n3. Zoë Day\n", ["Tuesday"]),
        ("Coming:\nAnn Lee\n# Cy is ill\nBob Ray\nZoë Day\n", ["Coming:", "# Cy is ill"]),
        ("Spring,\nName,Paid\nAnn Lee,5\nBob Ray,5\nZoë Day,0\nTotal,10\n", ["Spring", "Total 10"]),
    ],
)
def test_titles_and_notes_are_left_out_and_named(read, content, left_out):
    assert read(content) == (NAMES, left_out)


def test_a_comma_can_be_part_of_a_name(read):
    assert read("Name\nLee, Ann\nRay, Bob\n").names == ["Lee, Ann", "Ray, Bob"]
    assert read('"Lee, Ann"\n"Ray, Bob"\n').names == ["Lee, Ann", "Ray, Bob"]


def test_a_workbook_is_read_from_the_worksheet_with_names(read):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet().write_column(0, 0, ["Tea", "Biscuits"])
        book.add_worksheet().write_column(2, 1, ["Player", *NAMES])
    assert read(file.getvalue()).names == NAMES


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "no names"),
        ("1\n2\n3\n", "no names"),
        ("Lee, Ann\nRay, Bob\n", "line 1: which part is the name"),
        ("Ann\nBob\nann\n", 'line 3: "ann" is listed twice'),
        ("Ann\n=Bob\n", "line 2: The name"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(read, content, said):
    with pytest.raises(UnreadableError, match=said):
        read(content)


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Achternaam;Tussenvoegsel;Voornaam\nDijk;van;Ans\nBos;;Bob\n", "Ans van Dijk"),
        ("Nr.;Name;Vorname\n1;Groß;Jörg\n2;Bos;Bob\n", "Jörg Groß"),
        ("NOM;PRENOM;Ville\nRoy;Zoé;Pau\nBos;Bob;Dax\n", "Zoé Roy"),
    ],
)
def test_headings_in_any_language(read, content, name):
    assert read(content) == ([name, "Bob Bos"], [])


def test_a_code_fence_is_nobody(read):
    assert read("```\nName\nAnn Lee\nBob Ray\nZoë Day\n```\n") == (NAMES, ["```", "```"])
