"""Names the one fact that a story lacks, where it plainly tells of a play."""

from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, depends_on, written
from referee.matcher.cases.story import Story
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
    if not story.has(Cue.RUN, Cue.GROUP, Cue.SET) or story.has(Cue.JOKER):
        return None
    if story.has(Cue.TAKE, Cue.SPLIT):
        return depends_on(Message("the tiles in that set"), ("take-from-set", "split-run"), told)
    if story.has(Cue.PUT) and story.has(Cue.ONTO):
        return depends_on(Message("the tiles in that set"), ("table-shared",), told)
    return None
