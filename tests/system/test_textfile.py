"""Files as editors and spreadsheets save them."""

import codecs
import io
import tracemalloc

import pytest

from referee.errors import UnreadableError
from referee.system.textfile import decode, read_bytes, read_text

WESTERN = ["", "r1-3", "r1–3", "Zoë\n", "Bob;Zoë\n41;19\n", "Hélène,Ñandú\n13,+9\n44,0", "Cy,Þór\n–44,+1", "Gran’s"]


@pytest.mark.parametrize("text", WESTERN)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_even_a_short_file_is_read_in_every_usual_encoding(text, encoding):
    assert decode(text.encode(encoding), "file").text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_other_alphabets_are_read_and_the_encoding_is_named(encoding):
    text = "Ольга\t田中\tŁukasz\n10\t-4\t-6\n"
    assert decode(text.encode(encoding), "file") == (text, encoding)


def test_every_line_end_is_a_new_line():
    assert decode(b"a\r\nb\rc\r\r\nd\x1a", "file").text == "a\nb\nc\nd"


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04abc",
        b"%PDF-1.7",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"Ann,Bob\n1,-1\n\0",
        codecs.BOM_UTF8 + b"Zo\xeb",
    ],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(UnreadableError, match="sheet is not plain text"):
        decode(data, "sheet")


def test_a_named_encoding_is_used_in_place_of_the_guess():
    data = "Łukasz".encode("cp1250")
    assert decode(data, "sheet") == ("£ukasz", "cp1252")
    assert decode(data, "sheet", "Windows-1250") == ("Łukasz", "cp1250")


@pytest.mark.parametrize(
    ("encoding", "said"),
    [("klingon", 'no encoding called "klingon"'), ("hex", "no encoding"), ("utf-8", "sheet is not in the encoding")],
)
def test_an_unknown_or_unfitting_encoding_is_refused(encoding, said):
    with pytest.raises(UnreadableError, match=said):
        decode(b"\xa3ukasz", "sheet", encoding)


def test_a_file_or_a_pipe_may_reach_its_limit_but_not_pass_it(tmp_path, monkeypatch):
    file = tmp_path / "tiles"
    file.write_bytes(b"r1-3")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"r1-3")))
    assert read_text(str(file), limit=4) == "r1-3"
    with pytest.raises(UnreadableError, match="tiles is larger than 3 bytes"):
        read_bytes(str(file), limit=3)
    with pytest.raises(UnreadableError, match="Standard input is larger than 3 bytes"):
        read_bytes("-", limit=3)


def test_a_high_limit_costs_no_memory(tmp_path):
    file = tmp_path / "tiles"
    file.write_bytes(b"r1-3")
    tracemalloc.start()
    read_bytes(str(file), limit=250_000_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UnreadableError, match=r"Cannot read .*absent: .* Check the file's name"):
        read_text(str(tmp_path / "absent"), limit=10)
