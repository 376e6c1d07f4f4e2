"""`referee ask` and `referee rules`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from referee.cli.advice import advice
from referee.cli.common import Db, EditionName, GameId, House, Json, Player, at_terminal, in_force, prompt
from referee.cli.help import described
from referee.cli.output import emit
from referee.errors import RefereeError, UnreadableError
from referee.rulebook.loading import Rulebook, load_rulebook
from referee.service import ask as consult
from referee.service.entries import as_id, explain, topics_called
from referee.text.cleaning import printable, quoted
from referee.text.language import language, speaking
from referee.text.messages import Message, worded
from referee.text.phrases import listed
from referee.views.errors import error_text
from referee.views.terminal.answer import answer_view, reply_view

if TYPE_CHECKING:
    from referee.service.conversation import Conversation
    from referee.service.status import GameStatus


@described(Message("Settle a rules question."), Message('For example: referee ask "can I use the smiley to come out"'))
def ask(
    question: Annotated[
        list[str] | None, typer.Argument(metavar=Message("QUESTION..."), help=Message("In your own words."))
    ] = None,
    player: Player = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> int:
    rules = in_force(db, game_id, edition, house, player)

    def status() -> "GameStatus | None":
        from referee.cli.common import open_games

        return None if rules.game is None else open_games(db).status(rules.game)

    if not question and at_terminal(as_json=as_json):
        from referee.service.conversation import Conversation

        return _converse(Conversation(lambda: in_force(db, game_id, edition, house, player), status), rules.warning)
    answer = consult.ask(" ".join(question or []), rules, status)
    with speaking(answer.language or language()):
        emit(as_json, lambda: _answer_json(answer), lambda: answer_view(answer, advice), warning=rules.warning)
    return 0 if answer.status == "answered" else 1


def _answer_json(answer: consult.Answer) -> dict[str, Any]:
    from referee.views.json.answer import answer_json

    return answer_json(answer)


def _converse(conversation: "Conversation", warning: RefereeError | None) -> int:
    """Answer lines until an empty one. The exit status is that of the last."""
    status = _say(conversation, prompt(worded(Message("Your question"))), warning)
    while line := _next_line():
        status = _say(conversation, line, None)
    return status


def _say(conversation: "Conversation", line: str, warning: RefereeError | None) -> int:
    """A slip in a line is pointed out, and the conversation goes on. An empty first line ends it."""
    try:
        reply = conversation.reply(line)
    except RefereeError as error:
        if not line.strip():
            raise
        typer.echo(printable(worded(error_text(error, advice))), err=True)
        return 2
    emit(False, dict, lambda: reply_view(reply, advice), warning=warning)
    return 0 if reply.settled else 1


def _next_line() -> str:
    typer.echo()
    try:
        return prompt(worded(Message("Anything else? (Enter to stop)")))
    except EOFError:
        return ""


def _complete_id(incomplete: str) -> list[str]:
    return [rule for rule in load_rulebook().entries if rule.startswith(incomplete)]


@described(Message("Browse the rulebook, or show one entry."))
def rules(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID]", help=Message("An entry, or a topic."), autocompletion=_complete_id),
    ] = None,
    player: Player = None,
    edition: EditionName = None,
    house: House = None,
    game_id: GameId = None,
    as_json: Json = False,
    db: Db = None,
) -> None:
    # Imported here so that `ask` does not wait for the judge.
    from referee.views.json.answer import entry_json
    from referee.views.terminal.entry import contents_view, entry_view

    table, rulebook = in_force(db, game_id, edition, house, player), load_rulebook()
    wanted = as_id(" ".join(words or []))
    if entry := rulebook.entries.get(wanted):
        explained = explain(entry, table)
        examples = [example._asdict() for example in entry.examples]
        emit(
            as_json,
            lambda: entry_json(explained) | {"examples": examples},
            lambda: entry_view(explained, table.rules),
            warning=table.warning,
        )
        return
    topics = topics_called(wanted, rulebook)
    if not topics:
        raise _no_such_entry(wanted, rulebook)
    entries = [entry for topic in topics for entry in topic.entries]
    emit(
        as_json,
        lambda: {"entries": [entry_json(explain(entry, table)) for entry in entries]},
        lambda: contents_view(topics, Message("Read one with: referee rules ID")),
        warning=table.warning,
    )


def _no_such_entry(wanted: str, rulebook: Rulebook) -> UnreadableError:
    from difflib import get_close_matches

    near = [rule for rule in rulebook.entries if wanted in rule] or get_close_matches(wanted[:60], rulebook.entries)
    if not near:
        return UnreadableError(Message("There is no entry {id}. List them all with: referee rules", id=quoted(wanted)))
    return UnreadableError(
        Message(
            "There is no entry {id}. Did you mean {ids}? List them all with: referee rules",
            id=quoted(wanted),
            ids=listed(near[:4], "or"),
        )
    )
