"""A table's rules, spelt out."""

from typing import NamedTuple

from referee.ruleset import CLASSIC, Agreement
from referee.ruleset.switches import SWITCHES, Settings, spelled
from referee.text.messages import Message

NO_HOUSE_RULES = Message("No house rules.")
THE_REST = Message("Everything else follows the official rules.")


class RuleLine(NamedTuple):
    meaning: str
    setting: str
    origin: str


def rule_lines(agreement: Agreement) -> list[RuleLine]:
    """Each rule that differs from the official ones: the table's, and then the players' own."""
    lines = []
    for key, value in agreement.rules().differences(CLASSIC).items():
        origin = Message("house rule") if key in agreement.house else agreement.edition.name
        lines.append(RuleLine(SWITCHES[key].describe(value), f"{key}={spelled(value)}", origin))
    for player, own in agreement.personal.items():
        lines += own_rule_lines(player, own)
    return lines


def own_rule_lines(player: str, own: Settings) -> list[RuleLine]:
    return [
        RuleLine(
            Message("For {name}: {rule}", name=player, rule=SWITCHES[key].describe(value)),
            f"{key}={spelled(value)}",
            Message("own rule"),
        )
        for key, value in own.items()
    ]
