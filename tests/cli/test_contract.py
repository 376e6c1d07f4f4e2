"""The public contract, case by case."""

import pytest
from support import cases


@pytest.mark.parametrize("case", cases("checks"), ids=lambda case: " ".join(case["args"]))
def test_check_gives_its_status_rules_and_points(referee, case):
    result = referee("check", *case["args"], "--json")
    assert result.status == referee("check", *case["args"]).status == case["status"]
    if result.status == 2:
        assert case["says"] in result.json["error"]
    else:
        assert result.json["legal"] == (case["status"] == 0)
        assert set(case.get("rules", [])) == {fault["rule"] for fault in result.json["faults"]}
        if "points" in case:
            assert result.json["points"] == case["points"]
        if "sets" in case:
            assert len(result.json["sets"]) == case["sets"]


@pytest.mark.parametrize("case", cases("scores"))
def test_score_gives_its_rows(referee, case):
    assert referee("game", "new", *case["new"]).status == 0
    for row in case["rounds"]:
        result = referee("score", *row["args"], "--json")
        assert result.status == row.get("status", 0)
        if "scores" in row:
            assert list(result.json["rounds"][-1]["scores"].values()) == row["scores"]
    sheet = referee("sheet", "--json").json
    sheet["totals"] = list(sheet["totals"].values())
    expected = {key: case[key] for key in ("totals", "leaders", "finished") if key in case}
    assert {key: sheet[key] for key in expected} == expected
    assert len(sheet["rounds"]) == sum("scores" in row for row in case["rounds"])


def test_the_verdict_has_the_documented_fields(referee):
    verdict = referee("check", "k10 b10 j, r12 r13 r1", "--json").json
    assert (verdict["legal"], verdict["points"], verdict["played"]) == (False, None, None)
    assert verdict["sets"] == [
        {"tiles": ["k10", "b10", "j"], "kind": "group", "points": 30},
        {"tiles": ["r12", "r13", "r1"], "kind": None, "points": None},
    ]
    assert [(fault["rule"], fault["set"]) for fault in verdict["faults"]] == [("no-wrap", 2)]


def test_rescue_and_best_have_the_documented_fields(referee):
    rescued = referee("rescue", "r1 r2 r3, k9", "--json")
    assert rescued.status == 1
    assert [rescued.json[key] for key in ("sets", "leftover", "kept")] == [[["r1", "r2", "r3"]], ["k9"], 1]
    best = referee("best", "--rack", "r4", "k9", "--table", "r1", "r2", "r3", "--json")
    assert best.status == 0
    assert [best.json[key] for key in ("played", "sets")] == [["r4"], [["r1", "r2", "r3", "r4"]]]
    nothing = referee("best", "--rack", "k9", "--table", "r1-3", "--json")
    assert (nothing.status, nothing.json["played"], nothing.json["sets"]) == (1, [], [["r1", "r2", "r3"]])
