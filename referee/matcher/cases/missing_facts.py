"""Names the one fact that a story lacks, where it plainly tells of a play."""

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, depends_on, written
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.text.messages import Joined, Message


def missing_fact(story: Story, *, opening: bool) -> Finding | None:
    """Ask for the set that a tile is to join or leave, or for the numbers of an initial meld."""
    pieces = [piece for mention in story.mentions for piece in mention.pieces if not piece.is_joker]
    told = Joined(", ", (written(mention.pieces) for mention in story.mentions))
    if opening:
        only_colours = len(pieces) > 1 and all(piece.number is None for piece in pieces)
        fact = Message("the numbers on the tiles")
        return depends_on(fact, ("opening-minimum",), told) if only_colours and not story.has(Cue.TABLE) else None
    particular = any(None not in piece for piece in pieces) or any(mention.uncounted for mention in story.mentions)
    a_set_is_told = any(len(mention.pieces) > 2 for mention in story.mentions)
    if not particular or a_set_is_told or story.has(Cue.UNTOLD, Cue.KEEP, Cue.LATER):
        return None
    if story.has(Cue.JOKER) and story.has(Cue.SWAP, Cue.TAKE) and len(pieces) == 1:
        return depends_on(Message("the tiles in the joker's set"), ("joker-retrieval",), told)
    some_of_a_number = any(mention.uncounted for mention in story.mentions) and len(story.mentions) > 1
    if not (story.has(Cue.RUN, Cue.GROUP, Cue.SET) or some_of_a_number) or story.has(Cue.JOKER):
        return None
    if story.has(Cue.TAKE, Cue.SPLIT):
        return depends_on(Message("the tiles in that set"), ("take-from-set", "split-run"), told)
    own_tile = any(len(one.pieces) == 1 and any_has(story.determiners(one), Cue.MINE) for one in story.mentions)
    if (own_tile and story.has(Cue.PUT, Cue.ONTO, Cue.WITH)) or (story.has(Cue.PUT) and story.has(Cue.ONTO)):
        return depends_on(Message("the tiles in that set"), ("table-shared",), told)
    return None


def missing_rack(story: Story) -> Finding | None:
    """Ask for the tiles that were only counted: "Mum went out and I had three tiles left. What do I lose?"."""
    counts = [at for at, token in enumerate(story.tokens) if token.has(Cue.UNIT) and token.number]
    counted = any(any_has(story.tokens[at : at + 3], Cue.LEFTOVER) for at in counts)
    a_round_ended = story.has(Cue.WON) and story.has(Cue.SCORE, Cue.COST) and not story.has(Cue.IF)
    if not (counted and a_round_ended):
        return None
    return depends_on(
        Message("the numbers on the tiles that were left"), ("round-scoring",), Message("a round's scores")
    )
