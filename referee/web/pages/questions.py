"""Asking the referee, and browsing its rulebook."""

from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.responses import Response

from referee.errors import RefereeError
from referee.rulebook.loading import load_rulebook
from referee.service.ask import Answer, entry_answer
from referee.service.conversation import Conversation, Reply
from referee.service.dispute import best_typed
from referee.service.entries import EntryInForce, explain
from referee.text.messages import Message
from referee.views.entry import judged_example
from referee.web.visits import Visit, with_or_without_game

_OFTEN_ASKED = ("opening-minimum", "no-wrap", "joker-retrieval", "opening-then-table", "time-out-penalty")
_LINES_REMEMBERED = 3
"""A line may lean on those before it. They travel in the page's address, so Back and reload keep the thread."""


def reply_to_question(visit: Visit) -> Reply:
    """To the question in `q`, or to the choice of the entry in `rule`."""
    in_force, question = visit.in_force(), visit.fields.get("q", "")
    if "rule" in visit.fields:
        return Reply(entry_answer(_explained(visit, visit.fields["rule"]).entry.id, in_force))
    conversation = Conversation(lambda: in_force, lambda: None if visit.game_id is None else visit.shared.live.status())
    for line in _earlier(visit):
        with suppress(RefereeError):
            if not best_typed(line):
                conversation.reply(line)
    if not best_typed(question):
        return conversation.reply(question)
    with visit.site.solver_turns.taken():
        return conversation.reply(question)


def _earlier(visit: Visit) -> list[str]:
    return visit.fields.getlist("earlier")[-_LINES_REMEMBERED:]


def _ask(visit: Visit) -> Response:
    question, reply, problem = visit.fields.get("q", "").strip(), None, None
    try:
        reply = reply_to_question(visit) if question or "rule" in visit.fields else None
    except RefereeError as error:
        problem = error
    thread = [*_earlier(visit), question] if reply and question else []
    if reply and isinstance(reply.result, Answer) and not reply.note and not reply.result.case:
        thread = thread[-1:]  # It stood by itself.
    often_asked = [load_rulebook().entries[rule] for rule in _OFTEN_ASKED]
    return visit.page(
        "ask.html", question=question, reply=reply, problem=problem, thread=thread, often_asked=often_asked
    )


def _rulebook(visit: Visit) -> Response:
    return visit.page("rulebook.html", topics=load_rulebook().topics)


def _entry(visit: Visit) -> Response:
    explained, rules = _explained(visit, visit.request.path_params["rule"]), visit.in_force().rules
    examples = [(example.note, judged_example(example, rules)) for example in explained.entry.examples]
    related = [load_rulebook().entries[rule] for rule in explained.entry.related]
    return visit.page("entry.html", explained=explained, examples=examples, related=related)


def _explained(visit: Visit, rule: str) -> EntryInForce:
    if rule not in load_rulebook().entries:
        raise HTTPException(404, Message("The rulebook has no such entry."))
    return explain(load_rulebook().entries[rule], visit.in_force())


ROUTES = [
    *with_or_without_game("/ask", _ask),
    *with_or_without_game("/rules", _rulebook),
    *with_or_without_game("/rules/{rule}", _entry),
]
