"""Asks under the classic rules, with a given language in use."""

from referee.service.ask import ask
from referee.service.rules_in_force import RulesInForce
from referee.text.language import speaking


def answer(code, line):
    with speaking(code):
        return ask(line, RulesInForce())


def allowed(code, line):
    case = answer(code, line).case
    return case.finding.allowed if case else None
