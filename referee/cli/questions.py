"""`referee ask` and `referee rules`."""

from typing import Annotated

import typer

from referee.cli.common import Db, EditionName, GameId, House, Json, Player, at_terminal, in_force, prompt
from referee.cli.output import emit
from referee.errors import UnreadableError
from referee.rulebook.loading import Rulebook, load_rulebook
from referee.service import ask as consult
from referee.text.cleaning import plain, quoted
from referee.text.phrases import listed
from referee.views.json.answer import answer_json, entry_json
from referee.views.terminal.answer import answer_view, contents_view, entry_view


def ask(
    question: Annotated[list[str] | None, typer.Argument(metavar="QUESTION...", help="In your own words.")] = None,
    player: Player = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    """Settle a rules question.

    For example: referee ask "can I use the smiley to come out"
    """
    rules = in_force(db, game_id, edition, house, player)
    text = prompt("Your question") if not question and at_terminal(as_json=as_json) else " ".join(question or [])
    answer = consult.ask(text, rules)
    emit(as_json, lambda: answer_json(answer), lambda: answer_view(answer), warning=rules.warning)
    return 0 if answer.status == "answered" else 1


def _complete_id(incomplete: str) -> list[str]:
    return [rule for rule in load_rulebook().entries if rule.startswith(incomplete)]


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]", help="An entry, or a topic.", autocompletion=_complete_id)
    ] = None,
    player: Player = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    """Browse the rulebook, or show one entry."""
    table, rulebook = in_force(db, game_id, edition, house, player), load_rulebook()
    wanted = "-".join(plain(" ".join(words or [])).lower().replace("_", " ").split())
    if entry := rulebook.entries.get(wanted):
        explained = consult.explain(entry, table)
        examples = [example._asdict() for example in entry.examples]
        emit(
            as_json,
            lambda: entry_json(explained) | {"examples": examples},
            lambda: entry_view(explained, table.rules),
            warning=table.warning,
        )
        return
    topics = [topic for topic in rulebook.topics if topic.name.startswith(wanted)]
    if not topics:
        raise _no_such_entry(wanted, rulebook)
    entries = [entry for topic in topics for entry in topic.entries]
    emit(
        as_json,
        lambda: {"entries": [entry_json(consult.explain(entry, table)) for entry in entries]},
        lambda: contents_view(topics),
        warning=table.warning,
    )


def _no_such_entry(wanted: str, rulebook: Rulebook) -> UnreadableError:
    from difflib import get_close_matches

    near = [rule for rule in rulebook.entries if wanted in rule] or get_close_matches(wanted[:60], rulebook.entries)
    hint = f" Did you mean {listed(near[:4], 'or')}?" if near else ""
    return UnreadableError(f"There is no entry {quoted(wanted)}.{hint} List them all with: referee rules")
