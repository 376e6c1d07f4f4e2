"""Small helpers that several test modules share."""

import gettext
import json
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

from referee.judge import Position, judge
from referee.notation import read_layout, read_tiles
from referee.ruleset import CLASSIC

ROOT = Path(__file__).parent.parent
NOW = datetime(2026, 3, 1, 19, 0, tzinfo=UTC)
COMMAND = [sys.executable, "-m", "referee"]


class MadeUpCatalogue(gettext.NullTranslations):
    """Contexts and plurals are worded by `gettext` too, which a subclass supplies."""

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def cases(name):
    text = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def verdict(after, before=None, rack=None, opening=False, **switches):
    position = Position(
        read_layout(after),
        None if before is None else read_layout(before, may_be_empty=True),
        None if rack is None else read_tiles(rack),
        opening,
    )
    return judge(position, CLASSIC.changed(switches))


def broken(*arguments, **options):
    """The ids of the rules that a position breaks."""
    return {fault.rule for fault in verdict(*arguments, **options).faults}


def spawn(*arguments, **options):
    """Run the command in a process of its own."""
    return subprocess.run([*COMMAND, *arguments], capture_output=True, encoding="utf-8", timeout=120, **options)
