"""A game's title, and how it stands, in a sentence."""

from referee.game.state import Game
from referee.text.messages import Message, Plural
from referee.text.phrases import day, listed, signed


def title(game: Game) -> str:
    """`Game 3, 5 Dec 2026, ending at 200 points`."""
    name = Message("Game {number}", number=game.id) if game.id else Message("Sample game")
    if ending := game.ending.message:
        return Message("{game}, {date}, ending at {ending}", game=name, date=day(game.started), ending=ending)
    return Message("{game}, {date}", game=name, date=day(game.started))


def outcome(game: Game) -> str:
    """Who leads, or who has won."""
    leaders = [standing for standing in game.standings() if standing.place == 1]
    if not leaders:
        return Message("The game ended with no rounds played.") if game.finished else Message("No rounds yet.")
    names, score = listed(leader.name for leader in leaders), signed(leaders[0].total)
    if game.agreement.rules().match_winner == "wins":
        score = Plural(
            "{count} round won and {total}", "{count} rounds won and {total}", leaders[0].rounds_won, total=score
        )
    if game.finished:
        return Plural(
            "{names} wins the game with {score}.",
            "{names} share the win with {score}.",
            len(leaders),
            names=names,
            score=score,
        )
    return Plural(
        "{names} leads with {score}.", "{names} share the lead with {score}.", len(leaders), names=names, score=score
    )
