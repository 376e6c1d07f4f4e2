"""Could I have gone out? Could I have opened? The solver answers."""

from referee import solver
from referee.errors import RefusedError
from referee.judge import Position
from referee.matcher.cases.colourings import valid_colourings, valid_sets
from referee.matcher.cases.cues import Cue
from referee.matcher.cases.findings import Finding, OutOfTime, Row, depends_on, opening_reason, written
from referee.matcher.cases.mentions import Mention
from referee.matcher.cases.pieces import is_among, known_tiles
from referee.matcher.cases.story import Story
from referee.matcher.cases.tokens import any_has
from referee.ruleset import Ruleset
from referee.text.messages import Joined, Message
from referee.tiles import Layout, Tiles, named

_ENTRIES = ("how-to-win", "set-min-three", "joker-last-tile", "rearranging")


def rule_on_going_out(story: Story, rules: Ruleset, out_of_time: OutOfTime, *, opening: bool) -> Finding | None:
    """With no word of going out, the question is whether the rack could have opened."""
    rack, table = _rack_and_table(story, rules)
    if not rack or table is None:
        return None
    to_go_out = story.has(Cue.GO_OUT)
    try:
        play = solver.best(rack, table, rules, opening=opening, out_of_time=out_of_time)
    except RefusedError:
        return None
    told_as_sets = story.has(Cue.EMPTY) or (story.has(Cue.PUT) and len(rack) > 1)
    if to_go_out and not (play.goes_out or table or opening or told_as_sets):
        return depends_on(Message("the sets that were on the table"), _ENTRIES, written(rack))
    return solver_finding(play, Position(play.sets, table, rack, opening), rules, to_go_out=to_go_out)


def solver_finding(play: solver.Play, position: Position, rules: Ruleset, *, to_go_out: bool) -> Finding | None:
    """None if time ran out before the solver could tell."""
    rack, table = position.rack or (), position.before or ()
    could = play.goes_out if to_go_out else bool(play.played)
    if not could and not play.optimal:
        return None
    sets = Joined(", ", map(written, table))
    return Finding(
        _going_out(play, rack) if to_go_out else _opening(play, rules),
        _ENTRIES if to_go_out else ("opening-minimum", "opening-several-sets", "opening-joker", "cannot-open"),
        Message("rack {rack}; table {table}", rack=written(rack), table=sets or Message("empty")),
        could,
        () if could or not to_go_out else (_nothing_else(table),),
        rows=tuple(row for row in (Row(Message("Rack"), (rack,)), Row(Message("Table"), table)) if row.sets)
        + ((Row(Message("After"), play.sets),) if could else ()),
        position=position,
    )


def _nothing_else(table: Layout) -> str:
    return Message("nothing else was on the table") if table else Message("the table was empty")


def _going_out(play: solver.Play, rack: Tiles) -> str:
    if play.goes_out:
        return Message("Going out was possible: every tile can be played.")
    if not play.played:
        return Message("Going out was not possible: no tile can be played.")
    return Message("Going out was not possible: the best play is only {tiles}.", tiles=named(play.played))


def _opening(play: solver.Play, rules: Ruleset) -> str:
    if play.played:
        return Message("Opening was possible: {reason}.", reason=opening_reason(play.points or 0, rules))
    return Message("Opening was not possible: no sets from that rack reach {minimum}.", minimum=rules.opening_points)


def _rack_and_table(story: Story, rules: Ruleset) -> tuple[Tiles, Layout | None]:
    """The table is None unless every mention is whole tiles, and plainly on the one or the other."""
    rack: list[Tiles] = []
    table: list[Tiles] = []
    on_table = False
    for mention in story.mentions:
        told = [tile for tiles in (*rack, *table) for tile in tiles]
        if any_has(story.determiners(mention), Cue.THE) and len(mention.pieces) == 1 and is_among(mention.pieces, told):
            continue
        sets = valid_sets(mention.phrases, rules)
        on_table = sets is not None and _lies_on_the_table(mention, story, otherwise=on_table or bool(rack))
        choices = [valid_colourings(pieces, rules) for pieces in sets or ()]
        vague = len(known_tiles(mention.pieces)) < len(mention.pieces)
        numbered = all(piece.number is not None for piece in mention.pieces)
        if on_table and numbered and not mention.uncounted and all(len(choice) == 1 for choice in choices):
            table += (choice[0] for choice in choices)
        elif vague or mention.uncounted or _lies_on_the_table(mention, story, otherwise=False):
            return (), None
        else:
            rack.append(known_tiles(mention.pieces))
    return tuple(tile for tiles in rack for tile in tiles), tuple(table)


def _lies_on_the_table(mention: Mention, story: Story, *, otherwise: bool) -> bool:
    trail, lead = story.trail(mention)[:3], story.lead(mention)
    if any_has(trail, Cue.RACK) or any_has(story.determiners(mention), Cue.MINE):
        return False
    for at, token in enumerate(lead):
        if token.has(Cue.HAVE):
            return any_has(lead[at + 1 : at + 3], Cue.TABLE)
        if token.has(Cue.TABLE, Cue.RACK, Cue.LEFTOVER):
            return token.has(Cue.TABLE)
        if token.has(Cue.AND, Cue.PERSON):
            break
    return any_has(trail, Cue.TABLE) or any_has(trail[:1], Cue.LIES) or (otherwise and not any_has(lead[:3], Cue.WITH))
