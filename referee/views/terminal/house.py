"""Tonight's rules."""

from rich.console import Group, RenderableType

from referee.ruleset import Agreement
from referee.text.messages import worded
from referee.views.house import NO_HOUSE_RULES, THE_REST, rule_lines
from referee.views.terminal.layout import FAINT, Paragraph


def house_view(agreement: Agreement, title: str) -> RenderableType:
    lines = [
        Paragraph(meaning, (f" ({setting}, {worded(origin)})", FAINT), label="- ")
        for meaning, setting, origin in rule_lines(agreement)
    ]
    return Group(Paragraph(title, style="bold"), *(lines or [Paragraph(NO_HOUSE_RULES)]), Paragraph(THE_REST))
