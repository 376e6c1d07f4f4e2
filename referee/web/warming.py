"""Loads what the first question and the first page will need, while the code is still being scanned."""

from referee.rulebook.loading import load_rulebook
from referee.service.ask import ask
from referee.service.rules_in_force import RulesInForce
from referee.text.language import ENGLISH, speaking
from referee.text.messages import worded
from referee.web.rendering import environment


def warm_up() -> None:
    """For the language in hand. The told play loads the judge, and the rulebook's question the language's files."""
    with speaking(ENGLISH):
        ask("can I add a red 4 to red 1 2 3", RulesInForce())
    ask(worded(load_rulebook().topics[0].entries[0].question), RulesInForce())
    for name in environment().list_templates(["html"]):
        environment().get_template(name)
