"""Tonight's rules."""

from rich.console import Group, RenderableType

from referee.ruleset import CLASSIC, Agreement
from referee.ruleset.switches import SWITCHES, spelled
from referee.views.terminal.layout import FAINT, Paragraph

THE_REST = "Everything else follows the official rules."


def rule_lines(agreement: Agreement) -> list[tuple[str, str]]:
    """Each rule that differs from the official ones: what it means, and its setting and origin."""
    lines = [
        (
            SWITCHES[key].describe(value),
            f"{key}={spelled(value)}, {'house rule' if key in agreement.house else agreement.edition.name}",
        )
        for key, value in agreement.rules().differences(CLASSIC).items()
    ]
    return lines + [
        (f"For {player}: {SWITCHES[key].describe(value)}", f"{key}={spelled(value)}, own rule")
        for player, own in agreement.personal.items()
        for key, value in own.items()
    ]


def house_view(agreement: Agreement, title: str) -> RenderableType:
    lines = [Paragraph(meaning, (f" ({setting})", FAINT), label="- ") for meaning, setting in rule_lines(agreement)]
    return Group(
        Paragraph(title, style="bold"),
        *(lines or [Paragraph("No house rules.")]),
        Paragraph(THE_REST),
    )
