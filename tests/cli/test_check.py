"""`check`, `rescue` and `best` at the command line."""

import io

import pytest


@pytest.mark.parametrize(
    "arguments",
    [
        ["r4-7", "--before", "r4", "r5", "r6", "--rack", "r7", "k2"],
        ["r4", "r5", "r6", "r7", "--rack=r7", "k2", "--before=r4", "r5", "r6"],
        ["--before", "r4 r5 r6", "r4", "r5", "r6", "r7"],
        ["--before", "r4-6", "r4-7", "--rack", "r7", "k2"],
        ["--edition", "classic", "r4-7", "--before", "r4", "r5", "r6"],
    ],
)
def test_forgotten_quotes_move_no_tile(referee, arguments):
    assert referee("check", *arguments, "--json").json["played"] == ["r7"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--before", "r1-3,", "r4-6", "r1-7"], "Cannot tell"),
        (["--before", "r4", "r5", "r6", "r4-7"], "Cannot tell"),
        (["r4-7", "--before", "r4-6", "--opening", "k1-3"], "Cannot tell"),
        (["r4-7", "--before", "r4-6", "--before", "k1-3"], "twice"),
        (["--rack", "r10", "r11", "--opening"], "Cannot tell"),
        (["r4-7", "--before"], "needs tiles"),
        (["r4-7", "--file", "-"], "one or the other"),
        (["r4-7", "--before", "r4 r6"], "skips 5"),
        (["r4-7", "--befor", "r4-6"], "--before"),
        ([], "No tiles"),
    ],
)
def test_an_unclear_command_line_is_refused(referee, arguments, said):
    result = referee("check", *arguments)
    assert result.status == 2
    assert said in result.err


def test_an_empty_before_is_an_empty_table(referee):
    assert referee("check", "r1-3", "--before", "", "--json").json["played"] == ["r1", "r2", "r3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(referee, tmp_path, encoding, line_end):
    path = tmp_path / "table.txt"
    path.write_bytes(line_end.join(["# Zoë's table", "r1–3", "", "k7\tb7\tj  # a group", ""]).encode(encoding))
    assert referee("check", "--file", path, "--json").json == referee("check", "r1-3, k7 b7 j", "--json").json


def test_standard_input_is_read_and_a_slip_in_it_names_its_line(referee, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"r1-3\nk7 x7 o7\n")))
    assert 'line 2: Cannot read "x7"' in referee("check", "--file", "-").err


@pytest.mark.parametrize("content", [None, b"", b"PK\x03\x04...", bytes(range(256)), b"r1 " * 50_000], ids=range(5))
def test_a_file_that_is_no_layout_is_refused_by_name(referee, tmp_path, content):
    path = tmp_path / "odd.txt"
    if content is not None:
        path.write_bytes(content)
    assert "odd.txt" in referee("check", "--file", path).err


def test_a_verdict_shows_jokers_sums_faults_and_repairs(referee):
    out = referee("check", "r1 r2 j, k7 b7 o7, b4 b5 b7", "--opening").out
    assert "6 + 21 = 27 points; it needs 30" in out
    assert "joker as red 3" in out
    assert "set 3: a run cannot skip a number, and this skips 6; needs blue 6 (run-consecutive)" in out


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (
            ["r1 j r3 r4", "--before", "r3 r4 j"],
            "Legal under publisher-2019, which lets a joker be freed by rearranging.",
        ),
        (["r3-5, b8-10 j b12", "--before", "r3 j r5, b8-10"], "Illegal under pressman, which wants 2 rack tiles"),
        (["kbo7", "--opening"], "Legal under kids, which opens on 20 points."),
        (["r12-1", "--house", "one-after-13=yes"], "Illegal under classic, which stops a run at 13."),
    ],
)
def test_one_line_says_when_it_depends_on_the_edition(referee, arguments, line):
    out = referee("check", *arguments).out
    assert line in out
    assert out.count("egal under") == 1


def test_nothing_is_said_of_editions_that_agree_or_rules_that_do_not_matter(referee):
    out = referee("check", "r1-3", "--edition", "kids").out
    assert "under" not in out
    assert "kids" not in out


WHOLE_TABLE = " ".join(f"k{n} b{n} o{n} r{n}" for n in range(1, 12)) + " r12 r13 j"


@pytest.mark.parametrize(
    ("arguments", "sets", "legal"),
    [
        (["r4 r5 r6 k7 b7 o7"], 2, True),
        (["r1 r2 r3 r7 r8 r9"], 2, True),
        (["k7 b7 o7 k7 b7 r7"], 2, True),
        (["b1-3, r4 r5 r6 k7 b7 o7"], 3, True),
        ([WHOLE_TABLE], 12, True),
        ([WHOLE_TABLE.replace("o5 r5", "")], 12, False),
        (["r1 r2 r3 k2 b2 o2", "--opening"], 2, False),
        (["r4 r5 r6 r6 r7 r8 k1 b1 o1", "--before", "r4-8"], 3, True),
    ],
)
def test_sets_typed_as_one_are_illegal_but_lead_with_the_commas(referee, arguments, sets, legal):
    result, verdict = referee("check", *arguments), referee("check", *arguments, "--json").json
    assert result.status == 1
    assert result.out.startswith(f"Missing commas between the sets. {'With them' if legal else 'Even with them'} ")
    assert "no room" not in result.out
    assert verdict["faults"][0]["message"].startswith("commas seem to be missing")
    assert (len(verdict["with_commas"]["sets"]), verdict["with_commas"]["legal"]) == (sets, legal)


@pytest.mark.parametrize(
    "typed", ["r1 r2 r3 r5 r6 r7", "r11 r12 r13 r1 r2 r3", "r1 r2 r3 b4 r5 r6 r7", "r1 r2 r3 k9 b4"]
)
def test_one_set_that_is_wrong_is_not_put_down_to_commas(referee, typed):
    out = referee("check", typed).out
    assert out.startswith("Illegal.\n")
    assert "comma" not in out


@pytest.mark.parametrize("arguments", [["check", "r1-4", "--before"], ["best", "--rack", "r4", "--table"]])
def test_a_starting_table_without_commas_is_refused_for_that(referee, arguments):
    result = referee(*arguments, "r1 r2 r3 k7 b7 o7")
    assert result.status == 2
    assert "commas seem to be missing" in result.err


def test_a_rack_without_a_move_says_what_to_add(referee):
    said = referee("check", "r1-3", "--rack", "r1").err
    assert "A rack only matters for a move. Add --before with the table as it was, or --opening." in said


def test_a_locked_set_is_put_down_to_the_house_rule(referee):
    result = referee("check", "r3 r4 j, kbr2", "--before", "r2-4 j", "--house", "joker-locks-set=yes")
    assert result.status == 1
    assert result.out.splitlines()[-2:] == [
        "House rule (--house): A set that holds a joker may be added to, "
        "but no tile may leave it until the joker is replaced.",
        "Legal under classic, which lets a set with a joker be split.",
    ]


def test_several_broken_sets_point_to_rescue(referee):
    assert "referee rescue" in referee("check", "r1 r2, r3 k7").out
    assert "rescue" not in referee("check", "r1 r2").out


def test_rescue_gives_steps_and_names_what_fits_nowhere(referee):
    out = referee("rescue", "k1-3, b1-3, o1-3, r4 r5, r6 k7 b7 o7, k13").out
    assert "1 tile fits nowhere: black 13." in out
    assert "Leave sets 1 to 3." in out
    assert "Move red 6 from set 5 to set 4." in out


def test_best_says_whether_the_rack_goes_out_or_opens(referee):
    assert "Goes out" in referee("best", "--rack", "r4 k8 b8", "--table", "r5-8").out
    assert "worth 30" in referee("best", "--rack", "r9 r10 j k1", "--opening").out
    assert "cannot reach the initial meld of 30" in referee("best", "--rack", "kbo7", "--opening").out
    assert "House rule" in referee("best", "--rack", "kbo7", "--opening", "--house", "opening-points=20").out


def test_an_answer_found_when_time_ran_out_is_marked(referee, monkeypatch):
    monkeypatch.setattr("referee.service.solve.SEARCH_SECONDS", 0)
    layout = "k1 b5 o9, r13 k2 b6, o10 r1 k3, b7 o11 r2, k4 b8 o12, r3 j k9, b9 r9 k13, b13 o2 o3"
    assert referee("rescue", layout, "--json").json["optimal"] is False
    assert "Not proved" in referee("rescue", layout).out


def test_a_comment_takes_no_more_than_its_own_line(referee, tmp_path):
    (tmp_path / "t.txt").write_text("r1 r2 r3 #first\n#\nk5 k9 b2\n# last\n")
    assert len(referee("check", "--file", tmp_path / "t.txt", "--json").json["sets"]) == 2
    (tmp_path / "t.txt").write_text("# a\n# b\n#3 r1 r2 r3\n")
    assert "line 3" in referee("check", "--file", tmp_path / "t.txt").err
