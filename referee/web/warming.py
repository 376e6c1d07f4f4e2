"""Loads what the first question and the first page will need, while the code is still being scanned."""

from referee.service.ask import ask
from referee.service.rules_in_force import RulesInForce
from referee.web.rendering import environment


def warm_up() -> None:
    ask("can I add a red 4 to red 1 2 3", RulesInForce())
    for name in environment().list_templates(["html"]):
        environment().get_template(name)
