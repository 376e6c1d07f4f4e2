"""Holds a verdict against the classifier, which knows more ways to speak of opening and scoring than the cues do."""

from collections.abc import Mapping

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding
from referee.matcher.cases.story import Story
from referee.ruleset import Ruleset
from referee.tiles import JOKER, all_tiles

_UNLIKELY = 0.05
_LIKELY = 0.3


def is_doubted(finding: Finding, story: Story, topics: Mapping[str, float], rules: Ruleset) -> bool:
    """Whether the verdict rests on a guess at what is being asked, and the classifier guesses otherwise."""
    position = finding.position
    if finding.allowed is not None and not (story.mentions or story.has(Cue.OPENING, Cue.UNOPENED, Cue.ENOUGH)):
        return topics.get("opening", 0) < _LIKELY  # Points are laid, and nothing says that they are to open with.
    if position is None or position.rack is not None or not topics:
        return False
    from referee.matcher.cases.standing import with_the_players_standing  # A question without tiles does not wait.

    story, _ = with_the_players_standing(story)
    if position.before:
        only_hinted = position.opening and not story.has(Cue.UNOPENED)
        return only_hinted and not finding.allowed and topics["opening"] < _UNLIKELY
    if position.opening:  # "Can a run start with a 1?"
        starts_a_set = any(len(one.pieces) == 1 and story.governor(one).has(Cue.START) for one in story.mentions)
        return starts_a_set and not finding.allowed and topics["opening"] < _UNLIKELY
    if _is_a_joker_and_a_number(story) and topics["sets"] < _UNLIKELY:  # "Can the joker be a 1?"
        return True
    if topics["scoring"] >= _LIKELY and JOKER not in all_tiles(position.layout):  # Any joker hints at its penalty.
        return True
    if not finding.allowed or topics["opening"] < _LIKELY or story.has(Cue.OPENED):
        return False
    from referee.judge import judge

    return not judge(position._replace(opening=True), rules).legal


def _is_a_joker_and_a_number(story: Story) -> bool:
    """Told apart, and with no colour."""
    pieces = [piece for mention in story.mentions for piece in mention.pieces]
    return len(story.mentions) == 2 and [piece.colour for piece in pieces if not piece.is_joker] == [None]
