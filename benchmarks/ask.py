"""How often `ask` is right, wrong or silent on each set of labelled questions: `python -m benchmarks.ask [SET...]`."""

import sys
from collections.abc import Sequence

from referee.matcher.matching import match_question
from referee.rulebook.loading import load_rulebook
from training.ask.evaluation import QUESTION_SETS, Share, measure, read_questions


def report(sets: Sequence[str] = QUESTION_SETS) -> None:
    """Print a Markdown table."""
    rulebook = load_rulebook()
    print("| Questions | Answered rightly | Answered wrongly | Right entry shown | No entry, yet answered |")
    print("|---|---|---|---|---|")
    for name in sets:
        results = [(question, match_question(question.text, rulebook)) for question in read_questions(name)]
        retold = [(question, match) for question, match in results if question.retold]
        for title, part in ((name, results), (f"{name}, retold", retold)):
            print(f"| {title} | {' | '.join(map(_cell, measure(part)))} |")


def _cell(share: Share) -> str:
    return f"{share.rate:.1%} ({share.hits}/{share.total})" if share.total else "-"


if __name__ == "__main__":
    report(sys.argv[1:] or QUESTION_SETS)
