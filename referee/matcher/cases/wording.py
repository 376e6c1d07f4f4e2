"""Puts a judged play into words: the headline, how it was read, and what was assumed."""

from collections import Counter
from collections.abc import Iterator

from referee.judge import Fault, Position, judge
from referee.judge.repairs import missing_commas
from referee.matcher.cases.arrangements import Arrangement
from referee.matcher.cases.assumptions import Judged
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, Row, allowed_because, depends_on, opening_reason, written
from referee.matcher.cases.moves import Move
from referee.matcher.cases.roles import Casting, Role
from referee.matcher.cases.story import Story
from referee.matcher.cases.taking import joker_faces
from referee.ruleset import Ruleset
from referee.text.messages import Joined, Message
from referee.text.phrases import listed
from referee.tiles import JOKER, all_tiles, named

_MOST_TELLING = ("joker-before-opening", "joker-reuse", "no-take-back")


def verdict_finding(judged: Judged, story: Story, rules: Ruleset, *, colours_assumed: bool) -> Finding:
    verdict = judged.verdict
    faults = sorted(verdict.faults, key=lambda fault: fault.set is None and fault.rule not in _MOST_TELLING)
    if colours_assumed:  # Five of a number must repeat a colour, but that is not what was told.
        faults.sort(key=lambda fault: fault.rule != "group-max-four")
    move = judged.move
    only_splits = story.has(Cue.SPLIT) and not (move.results or move.taken or story.has(Cue.MERGE))
    if faults and faults[0].set and move.table and only_splits:
        faults.insert(0, Fault("split-run", Message("however it is split, a tile is left outside a valid set")))
    reason = _why_not(faults[0], judged, rules, colours=not colours_assumed) if faults else _why(judged, story, rules)
    if story.has(Cue.ONE_SET) and faults and not move.table and missing_commas(judged.position.layout[0], rules):
        reason = Message("as one set, those tiles are neither a run nor a group")  # Nobody tells commas.
    return Finding(
        allowed_because(verdict.legal, reason),
        tuple(dict.fromkeys(_entries(faults, judged))),
        _read_as(judged),
        verdict.legal,
        tuple(_assumed(judged, story, rules, colours=colours_assumed)),
        rows=_rows(judged),
        position=None if judged.overruled else judged.position,
        told_in_full=not (colours_assumed or judged.overruled) and judged.position.layout == judged.arrangement.sets,
    )


def typed_finding(position: Position, rules: Ruleset) -> Finding:
    """The finding on a position that was typed in notation, where there is nothing to assume."""
    verdict = judge(position, rules)
    table = position.before or ()
    move = Move(table, (verdict.played or (),) if table else position.layout, (), position.layout, position.opening)
    judged = Judged(move, Arrangement(position.layout), position, verdict)
    return verdict_finding(judged, Story((), ()), rules, colours_assumed=False)


def colours_needed(cast: Casting, legal: Judged) -> Finding:
    """Ask for the colours, given a colouring in which the play is legal."""
    told = Joined(", ", (written(mention.pieces) for mention in cast.mentions(Role.TABLE, Role.RACK)))
    entries = (*_entries([], legal), "run-one-colour", "group-repeat-colour")
    return depends_on(Message("the colours of the tiles"), tuple(dict.fromkeys(entries)), told)


def _why(judged: Judged, story: Story, rules: Ruleset) -> str:
    move, verdict = judged.move, judged.verdict
    if move.opening and rules.opening_points and verdict.points is not None:
        return opening_reason(verdict.points, rules)
    if replaced := [tile for joker in verdict.jokers for tile in joker.replaced_by]:
        return Message("the joker is replaced by {tiles}", tiles=named(replaced))
    if move.table and (move.taken or len(judged.arrangement.sets) > 1):
        return Message("every set is valid afterwards")
    if len(verdict.sets) > 1 and not move.table:
        return Message("those are {count} valid sets", count=len(verdict.sets))
    if verdict.sets[0].kind == "run":
        if story.has(Cue.GROUP) and not story.has(Cue.RUN) and not move.table:
            return Message("that is a run, not a group")
        return Message("that makes a valid run")
    if story.has(Cue.RUN) and not story.has(Cue.GROUP) and not move.table:
        return Message("that is a group, not a run")
    return Message("that makes a valid group")


def _why_not(fault: Fault, judged: Judged, rules: Ruleset, *, colours: bool) -> str:
    """Without `colours`, tiles are named by their numbers, as they were told."""
    if fault.rule == "opening-minimum" and not judged.move.table:
        return opening_reason(judged.verdict.points or 0, rules)
    if fault.rule == "set-min-three" and fault.set and judged.move.table:
        tiles = judged.position.layout[fault.set - 1]
        told = (
            named(tiles)
            if colours or JOKER in tiles
            else listed([Message("the {number}", number=tile.number) for tile in tiles], "and")
        )
        return Message("that leaves {tiles}, and a set needs at least 3 tiles", tiles=told)
    return _wrong_tile_for_the_joker(fault, judged, rules) or fault.message


def _wrong_tile_for_the_joker(fault: Fault, judged: Judged, rules: Ruleset) -> str | None:
    """Where one tile is put in a joker's place and spoils the set, say which would have done."""
    move = judged.move
    if not fault.set or move.taken != (JOKER,) or len(move.table) != 1 or move.table[0].count(JOKER) != 1:
        return None
    spoilt, faces = judged.position.layout[fault.set - 1], dict.fromkeys(joker_faces(move.table, rules))
    put_in = Counter(spoilt) - Counter(move.table[0])
    if len(spoilt) != len(move.table[0]) or put_in.total() != 1 or not faces.keys().isdisjoint(put_in):
        return None
    stands_for = listed([named([face]) for face in faces], "or")
    return Message("the joker stands for {faces}, not {tile}", faces=stands_for, tile=named(list(put_in)))


def _entries(faults: list[Fault], judged: Judged) -> Iterator[str]:
    """The broken rules, and then those about this kind of play."""
    move, sets = judged.move, judged.verdict.sets
    joker_on_table = JOKER in all_tiles(move.table)
    if JOKER in move.taken and faults and faults[0].set and not faults[0].rule.startswith("joker"):
        yield "joker-retrieval"
    yield from (fault.rule for fault in faults)
    if move.opening:
        yield "opening-minimum"
        if len(sets) > 1:
            yield "opening-several-sets"
        if JOKER in all_tiles(move.rack):
            yield "opening-joker"
    if not faults and len({judged.typed for judged in sets}) < len(sets):
        yield "identical-sets"
    if any(joker.freed for joker in judged.verdict.jokers) or JOKER in move.taken:
        yield from ("joker-retrieval", "joker-group-colour", "joker-replacement-source", "joker-shift", "joker-reuse")
    elif move.taken:
        yield from ("take-from-set", "table-valid-at-end", "rearranging")
    elif len(judged.arrangement.sets) > len(move.table) == 1 and move.table[0] not in judged.arrangement.sets:
        yield from ("split-run", "rearranging", "take-from-set")
    elif move.table and move.results:
        yield "rearranging"
    elif move.table and not faults:
        yield "table-shared"
    if joker_on_table:
        yield "joker-set-changes"
    if not faults:
        yield from (str(judged.kind) for judged in sets)
    if not faults and any(judged.typed.count(JOKER) > 1 for judged in sets):
        yield "two-jokers"


def _read_as(judged: Judged) -> str:
    move, after = judged.move, Joined(", ", map(written, judged.arrangement.sets))
    if not move.table:
        return Message("{tiles} as an initial meld", tiles=after) if move.opening else after
    before = Joined(", ", map(written, move.table))
    if move.opening:
        return Message("{before} becomes {after}, by a player who had not opened", before=before, after=after)
    return Message("{before} becomes {after}", before=before, after=after)


def _rows(judged: Judged) -> tuple[Row, ...]:
    move, arrangement = judged.move, judged.arrangement
    if not move.table:
        return (Row(Message("Initial meld") if move.opening else Message("Read as"), arrangement.sets),)
    rows = (Row(Message("Before"), move.table), Row(Message("After"), arrangement.sets))
    return (*rows, Row(Message("Taken"), (arrangement.loose,))) if arrangement.loose else rows


def _assumed(judged: Judged, story: Story, rules: Ruleset, *, colours: bool) -> Iterator[str]:
    if colours:
        yield Message("colours that fit, such as these") if judged.verdict.legal else Message("colours such as these")
    if not judged.verdict.legal:
        return
    loose = judged.arrangement.loose
    if JOKER in loose:
        yield Message("the freed joker is played again this turn, with tiles from the rack")
    if set(loose) - {JOKER}:
        yield Message("what is taken is played again this turn, with tiles from the rack")
    if judged.rack_tile_assumed:
        yield Message("a tile from the rack is played in the same turn")
    only_asks_if_a_set = not story.tokens or story.has(Cue.RUN, Cue.GROUP, Cue.SET)
    if not judged.move.opening and (judged.move.table or (judged.is_too_low_to_open(rules) and not only_asks_if_a_set)):
        yield Message("the player has already opened")
