"""How often what `ask` tells a person is right, wrong or missing: `python -m benchmarks.ask [SET...]`.

Every question goes through the real use case, under the classic rules. docs/benchmarks.md describes the sets.
"""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from referee.errors import RefereeError
from referee.matcher.detection import language_of
from referee.service.ask import Answer, ask
from referee.service.rules_in_force import RulesInForce
from referee.text.language import languages, speaking
from referee.views.headline import headline

FOLDER = Path(__file__).parent
Labelled = dict[str, Any]
Results = list[tuple[Labelled, Answer]]

_QUESTION_COLUMNS = ("Right", "Wrong", "Entry said", "Entry listed", "No entry, yet answered", "Bare Yes or No")
_CASE_COLUMNS = ("Plays right", "Plays wrong", "Scores right", "Scores wrong", "Verdict, fact missing", "General right")


def report(names: Sequence[str] = ()) -> None:
    """Print three Markdown tables. With `names`, such as `final`, `de` or `de/final`, only those sets are measured."""
    _print_heading("Questions", *_QUESTION_COLUMNS)
    for file in _files("questions", names):
        print(f"| {_name(file)} | {' | '.join(question_figures(answers(file)))} |")
    print()
    _print_heading("Told cases", *_CASE_COLUMNS)
    for file in _files("cases", names):
        print(f"| {_name(file)} | {' | '.join(case_figures(answers(file)))} |")
    print()
    _print_heading("Language mistaken", *(f"With {code} in use" for code in languages()))
    for file in _files("questions", names):
        print(f"| {_name(file)} | {' | '.join(detection_figures(file))} |")


def _print_heading(*columns: str) -> None:
    print(f"| {' | '.join(columns)} |")
    print("|---" * len(columns) + "|")


def _files(folder: str, names: Sequence[str]) -> list[Path]:
    files = (file for code in languages() for file in sorted((FOLDER / folder / code).glob("*.jsonl")))
    return [file for file in files if not names or {file.stem, file.parent.name, _name(file)} & set(names)]


def _name(file: Path) -> str:
    return f"{file.parent.name}/{file.stem}"


def _rows(file: Path) -> list[Labelled]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def answers(file: Path) -> Results:
    with speaking(file.parent.name):
        return [(row, _answer(row["q"])) for row in _rows(file)]


def detection_figures(file: Path) -> list[str]:
    questions, asked_in = [row["q"] for row in _rows(file)], file.parent.name
    return [_share(language_of(question, in_use) != asked_in for question in questions) for in_use in languages()]


def _answer(question: str) -> Answer:
    """A question that is refused counts as unanswered."""
    try:
        return ask(question, RulesInForce())
    except RefereeError:
        return Answer("unknown")


def question_figures(results: Results) -> list[str]:
    covered = [(row, answer) for row, answer in results if row["accept"]]
    return [
        _share(_is_right(row, answer) for row, answer in covered),
        _share(answer.status == "answered" and not _is_right(row, answer) for row, answer in covered),
        _share(not _said(answer).isdisjoint(row["accept"]) for row, answer in covered),
        _share(not _listed(answer).isdisjoint(row["accept"]) for row, answer in covered),
        _share(answer.status == "answered" for row, answer in results if not row["accept"]),
        _share(bool(re.match(r"(Yes|No)[.,]", headline(answer))) and not answer.exact for _, answer in results),
    ]


def case_figures(results: Results) -> list[str]:
    plays = [(row["allowed"], verdict(answer)) for row, answer in results if row.get("allowed") is not None]
    sums = [(sorted(row["scores"]), scores(answer)) for row, answer in results if row["kind"] == "score"]
    return [
        _share(told == truth for truth, told in plays),
        _share(told not in (None, truth) for truth, told in plays),
        _share(told == truth for truth, told in sums),
        _share(told not in (None, truth) for truth, told in sums),
        _share(verdict(answer) is not None for row, answer in results if row["kind"] == "depends"),
        _share(_is_right(row, answer) for row, answer in results if row["kind"] == "general"),
    ]


def verdict(answer: Answer) -> bool | None:
    """What the headline's own words say of the play."""
    words = headline(answer)
    if re.match(r"Allowed:|(Going out|Opening) was possible:", words):
        return True
    return False if re.match(r"Not allowed:|(Going out|Opening) was not possible:", words) else None


def scores(answer: Answer) -> list[int] | None:
    told = answer.case.finding.scores if answer.case else None
    return None if told is None else sorted(told)


def _is_right(row: Labelled, answer: Answer) -> bool:
    """The entry is one that fits, and so is that of any second answer."""
    return all(part.explained and part.explained.entry.id in row["accept"] for part in (answer, *answer.further))


def _said(answer: Answer) -> set[str]:
    """The entries whose headlines are printed, or under which a verdict is."""
    said = (answer.explained, *answer.also) if answer.explained else answer.alternatives
    return {one.entry.id for one in said}.union(*map(_said, answer.further))


def _listed(answer: Answer) -> set[str]:
    """Those, and the alternatives in the JSON."""
    return _said(answer) | {one.entry.id for part in (answer, *answer.further) for one in part.alternatives}


def _share(outcomes: Iterable[bool]) -> str:
    every = list(outcomes)
    return f"{sum(every) / len(every):.1%} ({sum(every)}/{len(every)})" if every else "-"


if __name__ == "__main__":
    report(sys.argv[1:])
