"""The first thing that a person reads in an answer. It is true by itself, however the question was put."""

from referee.matcher.detection import trained_languages
from referee.service.ask import Answer, GameQuestion
from referee.text.messages import Joined, Message
from referee.text.phrases import language_name, listed


def headline(answer: Answer) -> str:
    if answer.foreign:
        names = listed(map(language_name, trained_languages()), "or")
        return Message("I cannot read that language. Ask in {languages}.", languages=names)
    if answer.game:
        return _about_the_game(answer.game)
    if answer.case:
        return answer.case.finding.headline
    if answer.tiles_seen and answer.explained:
        rule = answer.explained.ruling.headline
        return Message("I cannot make out the play, so this is only the rule: {rule}", rule=rule)
    if answer.tiles_seen:
        return Message("I can see tiles, but cannot make out the play.")
    if answer.explained:
        ruling = answer.explained.ruling
        return Joined(" ", [ruling.verdict, ruling.headline]) if answer.exact else ruling.headline
    if answer.alternatives:
        return Message("I am not sure what you mean. Is it one of these?")
    return Message("The rulebook does not cover that.")


def _about_the_game(question: GameQuestion) -> str:
    if question.status is None:
        return Message("No game is under way.")
    if question.asked == "leader":
        # Imported here because it brings in the whole of a game.
        from referee.views.outcome import outcome

        return outcome(question.status.game)
    if question.status.turn is None:
        return Message("The clock has not been started, so I do not know whose turn it is.")
    return Message("It is {name}'s turn.", name=question.status.turn)
