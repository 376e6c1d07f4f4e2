"""Weighs a case that was worked out against the entry that the same words were matched to."""

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding
from referee.matcher.cases.reader import ENTRIES_ON_PLAYS
from referee.matcher.cases.story import Story
from referee.matcher.matching import Match
from referee.rulebook.loading import load_rulebook

SURE_FROM = 0.9
"""Below this probability, the next likeliest entry is worth hearing too."""
_FEW_WORDS = 3
_FEW_TILES = 2


def is_about_something_else(story: Story, finding: Finding, match: Match) -> bool:
    """A rule that the words plainly ask about outweighs a case that was pieced together from a few of them."""
    if finding.needs and match.status == "unsure":
        return match.alternatives[0] not in ENTRIES_ON_PLAYS and set(match.alternatives).isdisjoint(finding.entries)
    if match.rule is None or match.rule in finding.entries:
        return False
    if finding.needs:
        return match.rule not in ENTRIES_ON_PLAYS
    sure = match.confidence >= SURE_FROM
    if finding.scores is not None:
        return _outweighs_scores(match.rule, story, sure=sure)
    if not story.mentions:
        return _outweighs_a_total(match.rule, story, finding, sure=sure)
    return sure and _outweighs_a_play(match.rule, story, finding)


def _outweighs_scores(rule: str, story: Story, *, sure: bool) -> bool:
    if load_rulebook().entries[rule].topic == "scoring":
        return False
    asks_for_a_sum = story.has(Cue.SCORE, Cue.COST, Cue.HOW_MUCH)
    if story.tile_count + len(story.amounts) <= _FEW_TILES:
        return sure or not asks_for_a_sum
    return sure and not asks_for_a_sum and not story.has(Cue.WON)


def _outweighs_a_total(rule: str, story: Story, finding: Finding, *, sure: bool) -> bool:
    if rule == "opening-own-rack":
        enough_on_the_rack = finding.allowed and story.has(Cue.RACK)
        return story.has(Cue.ONTO, Cue.UNTOLD, Cue.LEFTOVER) and not enough_on_the_rack
    return sure or rule not in ENTRIES_ON_PLAYS


def _outweighs_a_play(rule: str, story: Story, finding: Finding) -> bool:
    coloured = sum(piece.colour is not None and not piece.is_joker for one in story.mentions for piece in one.pieces)
    a_bare_pair = not (coloured or finding.allowed) and story.tile_count <= _FEW_TILES
    return a_bare_pair or (coloured < 2 and rule not in ENTRIES_ON_PLAYS)


def fitting_entries(finding: Finding, story: Story, match: Match) -> list[str | None]:
    """The judge chooses the entry, unless the words choose among those that bear on the case."""
    guesses = [match.rule] if match.rule else []
    if not guesses and (finding.allowed is None or finding.entries[0] == "set-min-three"):  # It has many causes.
        guesses = [guess for guess in match.alternatives if guess in finding.entries]
    first = [guess for guess in guesses[:1] if _words_choose(guess, match.confidence, finding, story)]
    return [*first, finding.entries[0], match.rule, *finding.entries[1:]]


def _words_choose(rule: str, confidence: float, finding: Finding, story: Story) -> bool:
    if finding.scores is not None:
        return rule in finding.entries or load_rulebook().entries[rule].topic == "scoring"
    if finding.needs:
        both_on_plays = {rule, finding.entries[0]} <= ENTRIES_ON_PLAYS
        return rule in finding.entries or (both_on_plays and confidence >= SURE_FROM)
    if confidence >= SURE_FROM and finding.allowed and _explains_why_allowed(rule, finding, story):
        return True
    plain_tiles = finding.told_in_full and finding.position is not None and not finding.position.before
    if not plain_tiles:
        return rule in finding.entries
    in_words = len(story.tokens) > 2 * story.tile_count + _FEW_WORDS
    entries = load_rulebook().entries
    same_topic = entries[rule].topic == entries[finding.entries[0]].topic
    return in_words and same_topic and confidence >= SURE_FROM and (rule in finding.entries or bool(finding.allowed))


def _explains_why_allowed(rule: str, finding: Finding, story: Story) -> bool:
    if rule == "joker-wild":
        return story.has(Cue.JOKER, Cue.JOKERS)
    return rule in finding.entries and rule in ("identical-sets", "opening-several-sets")
