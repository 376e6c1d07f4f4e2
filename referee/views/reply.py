"""Whatever the referee has said, in one line."""

from referee.service.ask import Answer
from referee.service.check import CheckResult
from referee.service.conversation import Reply
from referee.service.solve import BestResult, RescueResult
from referee.text.messages import Joined, Sentence
from referee.tiles import named
from referee.views.headline import headline
from referee.views.solution import no_play, play_headline, rescue_headline
from referee.views.verdict import verdict_headline


def reply_headline(reply: Reply) -> str:
    result = reply.result
    if isinstance(result, Answer):
        parts = [headline(answer) for answer in (result, *result.further)]
    elif isinstance(result, CheckResult):
        parts = [*verdict_headline(result), *(Sentence(fault.message) for fault in result.verdict.faults[:1])]
    elif isinstance(result, BestResult):
        parts = [*play_headline(result)] if result.play.played else [no_play(result)]
    elif isinstance(result, RescueResult):
        parts = [rescue_headline(result), named(result.found.leftover)]
    else:
        parts = [result.ruling.headline if result else reply.note or ""]
    return Joined(" ", filter(None, parts))
