"""The rules as fields of a form, for a new game and for one under way. `templates/rules_form.html` draws them.

The form is drawn again after each change, with what it then showed in its `was:` fields.
"""

from collections.abc import Mapping, Sequence

from referee.editions import edition_names, shipped_edition, shipped_editions
from referee.errors import UnreadableError
from referee.ruleset import Agreement
from referee.ruleset.switches import SWITCHES, Settings, validated
from referee.service.house import has_kids_rules, with_kids_rules
from referee.text.cleaning import quoted
from referee.text.messages import Message
from referee.views.house import rule_lines

_ANOTHER_NUMBER = "other"


def agreement_from(fields: Mapping[str, str], agreement: Agreement, names: Sequence[str]) -> Agreement:
    """The agreement with whatever the form says. A part that the form does not have stays as it is."""
    edition = fields.get("edition", agreement.edition.name)
    if edition != agreement.edition.name:
        if edition not in edition_names():  # Anything else could be a file's path.
            raise UnreadableError(Message("There is no edition called {name}.", name=quoted(edition)))
        agreement = agreement.with_edition(shipped_edition(edition))
    if edition == fields.get("was:edition", edition):
        agreement = agreement.with_house(_settings(fields, "rule:"))
    else:
        agreement = agreement.with_edition(agreement.edition)
    for name in names:
        if f"was:kids:{name}" not in fields:
            continue
        is_a_kid = f"kids:{name}" in fields
        if is_a_kid != bool(fields[f"was:kids:{name}"]):
            agreement = with_kids_rules(agreement, name, is_a_kid)
        else:
            agreement = agreement.without_personal(name).with_personal(name, _settings(fields, f"own:{name}:"))
    return agreement


def form_values(fields: Mapping[str, str], agreement: Agreement, names: Sequence[str]) -> dict[str, object]:
    editions = {edition.name: edition for edition in (agreement.edition, *shipped_editions())}
    return {
        "agreement": agreement,
        "names": names,
        "rule_lines": rule_lines(agreement),
        "editions": editions.values(),
        "switches": SWITCHES.values(),
        "kids": [name for name in names if agreement.own_rules(name) and has_kids_rules(agreement, name)],
        "to_type": [field for field, value in fields.items() if value == _ANOTHER_NUMBER],
    }


def _settings(fields: Mapping[str, str], prefix: str) -> Settings:
    typed = {key: fields.get(prefix + key, "") for key in SWITCHES}
    return validated((key, value) for key, value in typed.items() if value not in ("", _ANOTHER_NUMBER))
