"""The rulebook: that it is complete, and that it agrees with the judge and the rules in force."""

import ast
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pytest

import referee.judge
from referee.editions import edition_names
from referee.judge import Position, judge
from referee.notation import read_layout, read_tiles
from referee.rulebook.entry import Entry, Example, Ruling
from referee.rulebook.loading import load_rulebook
from referee.ruleset import CLASSIC, Ruleset
from referee.ruleset.switches import SWITCHES, Value, read_settings

ENTRIES = load_rulebook().entries

PUBLIC_IDS = {
    "setup": """how-to-play tiles-in-box player-count age-and-length setup who-starts start-draw-tie starting-tiles
        three-doubles turn-order next-round-starter how-to-win calling-rummikub house-rules editions-differ
        missing-tiles kids other-names six-or-nine two-boxes teams tournament-rules""",
    "sets": """set-min-three group group-repeat-colour group-max-four run run-one-colour run-consecutive no-wrap
        set-order identical-sets""",
    "opening": """opening-minimum opening-own-rack opening-several-sets opening-joker opening-then-table
        opening-each-player cannot-open late-opening-fault""",
    "turn": """draw-or-play draw-after-playing draw-count may-hold-back pass-without-drawing tiles-per-turn not-on-rack
        table-shared rearranging split-run take-from-set must-play-a-tile table-valid-at-end no-take-back change-mind
        failed-move cannot-restore late-fault no-discard rack-limit hidden-rack out-of-turn wrong-deal
        ending-a-turn drawn-out-of-turn exposed-tile penalty-short-pool leaving-mid-round""",
    "time": "time-limit time-out-penalty",
    "jokers": """joker-wild joker-value joker-retrieval joker-reuse joker-new-set joker-before-opening
        joker-group-colour joker-replacement-source joker-set-changes joker-shift joker-declare two-jokers
        joker-last-tile twist-jokers""",
    "scoring": """round-scoring tile-values last-turn empty-pool empty-pool-scoring empty-pool-tie unopened-penalty
        match-winner final-tie going-out-bonus empty-pool-must-play""",
}

each_entry = pytest.mark.parametrize("entry", ENTRIES.values(), ids=ENTRIES)


def house(settings: str) -> Ruleset:
    return CLASSIC.changed(read_settings(settings.split()))


def telling_values(key: str) -> list[Value]:
    """Every choice of a switch; for a number, the classic one, off, the singular, a plural and the largest."""
    values = SWITCHES[key].values
    if isinstance(values, range):
        return list(dict.fromkeys((CLASSIC.settings()[key], 0, 1, 2, values[-1])))
    return list(values)


def combinations_of(keys: tuple[str, ...]) -> Iterator[Ruleset]:
    for values in product(*map(telling_values, keys)):
        yield CLASSIC.changed(dict(zip(keys, values, strict=True)))


def wordings(entry: Entry) -> set[Ruling]:
    return {entry.under(rules) for rules in combinations_of(entry.switches)}


def answer(ruling: Ruling) -> str:
    """What an entry says of the rules in force. Its house-rule note is about other rules."""
    return f"{ruling.headline} {ruling.verdict} {ruling.ruling} {ruling.explanation}"


def sentences(text: str) -> int:
    return len(re.findall(r"[.?!](?:\s|$)", text))


# What the rulebook holds


def test_topics_come_in_the_order_of_a_game() -> None:
    assert [topic.name for topic in load_rulebook().topics] == list(PUBLIC_IDS)


@pytest.mark.parametrize("topic", PUBLIC_IDS)
def test_every_public_id_has_an_entry_in_its_topic(topic: str) -> None:
    assert set(PUBLIC_IDS[topic].split()) <= {entry.id for entry in ENTRIES.values() if entry.topic == topic}


def rules_cited_by_the_judge() -> Iterator[str]:
    """The judge writes a fault as `Fault(rule, ...)`, or as the pair `rule, message`."""
    for file in Path(referee.judge.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="Fault"), args=[ast.Constant(value=str(rule)), *_]):
                    yield rule
                case ast.Tuple(elts=[ast.Constant(value=str(rule)), message]) if " " in ast.unparse(message):
                    yield rule


def test_every_rule_that_the_judge_can_cite_has_an_entry() -> None:
    cited = set(rules_cited_by_the_judge())
    assert {"no-wrap", "set-min-three", "joker-reuse"} <= cited, "the search no longer finds the judge's faults"
    assert cited <= ENTRIES.keys()


def test_no_two_entries_ask_the_same_question() -> None:
    assert len({entry.question for entry in ENTRIES.values()}) == len(ENTRIES)


def test_taking_a_tile_back_always_shows_both_rulings() -> None:
    assert ENTRIES["no-take-back"].shown_with == ("change-mind",)
    assert ENTRIES["change-mind"].shown_with == ("no-take-back",)


@each_entry
def test_an_entry_points_to_other_entries_and_brings_at_most_two_along(entry: Entry) -> None:
    assert entry.related
    assert entry.id not in (*entry.related, *entry.shown_with)
    assert len(entry.shown_with) <= 2


@each_entry
def test_an_answer_is_short_and_well_formed_under_any_rules(entry: Entry) -> None:
    for ruling in wordings(entry):
        assert ruling.question.endswith("?")
        assert 1 <= len(ruling.verdict.split()) <= 8
        assert sentences(ruling.ruling) == 1
        assert len(ruling.ruling) <= 160
        assert not re.match(rf"(Yes|No|{re.escape(ruling.verdict[:-1])})\b", ruling.ruling)
        if entry.id != "how-to-play":
            assert 1 <= sentences(ruling.explanation) <= 3
        for text in (ruling.headline, ruling.verdict, ruling.ruling, ruling.explanation, ruling.house):
            assert not re.search(r"[{}]|  |^\.|[ ,.][,.]|\b1 (tiles|points|seconds|minutes)|\b0 (tile|point|sec)", text)


@each_entry
def test_a_ruling_says_that_it_is_a_suggestion_exactly_when_it_is_one(entry: Entry) -> None:
    for ruling in wordings(entry):
        assert ("suggest" in ruling.ruling) == ("suggest" in ruling.headline) == (ruling.basis == "suggestion")


@each_entry
def test_a_headline_is_one_sentence_that_can_be_read_aloud_in_ten_seconds(entry: Entry) -> None:
    for ruling in wordings(entry):
        assert sentences(ruling.headline) == 1
        assert len(ruling.headline.split()) <= 30


@each_entry
def test_a_headline_does_not_give_everyone_a_rule_that_one_player_can_have_alone(entry: Entry) -> None:
    personal = tuple(key for key in entry.switches if SWITCHES[key].personal)
    headlines = {entry.under(rules).headline for rules in combinations_of(personal)} - {entry.under(CLASSIC).headline}
    assert not [text for text in headlines if re.search(r"(?i)\b(each|every) player|everyone|nobody needs", text)]


@each_entry
def test_only_the_verdict_says_yes_or_no(entry: Entry) -> None:
    for ruling in wordings(entry):
        assert not re.search(r"\b(Yes|No)\b|\b(yes|no)[.,]", f"{ruling.headline} {ruling.ruling} {ruling.explanation}")


@each_entry
def test_an_entry_suits_any_front_end_by_naming_no_command_or_flag(entry: Entry) -> None:
    for ruling in wordings(entry):
        assert not re.search(r"`referee|--\w", f"{answer(ruling)} {ruling.house}")


def test_how_to_play_is_ten_lines_that_each_point_to_an_entry() -> None:
    for ruling in wordings(ENTRIES["how-to-play"]):
        pointers = [line.rpartition("(")[2].rstrip(").") for line in ruling.explanation.splitlines()]
        assert len(pointers) == 10
        assert set(pointers) <= ENTRIES.keys()


def test_every_switch_and_edition_is_named_as_it_is_typed() -> None:
    text = " ".join(f"{answer(ruling)} {ruling.house}" for entry in ENTRIES.values() for ruling in wordings(entry))
    named = {key for setting in set(re.findall(r"[a-z0-9-]+=[\w-]+", text)) for key in read_settings([setting])}
    assert named == SWITCHES.keys()
    assert all(name in ENTRIES["editions-differ"].under(CLASSIC).house for name in edition_names())


# Examples


ALSO_BROKEN = {
    ("opening-own-rack", "r7 r8 r9, k10 b10 r10"): ("opening-minimum", "opening-then-table"),
    ("joker-reuse", "r4 r5 r6"): ("no-take-back",),
    ("joker-before-opening", "r4 r5 r6, k12 b12 j"): ("opening-minimum", "opening-own-rack", "opening-then-table"),
}
"""The examples that break more than the rule that they illustrate, by that rule and their layout."""


@pytest.mark.parametrize(
    "example",
    [pytest.param(one, id=f"{entry.id}: {one.layout}") for entry in ENTRIES.values() for one in entry.examples],
)
def test_the_judge_agrees_with_every_example(example: Example) -> None:
    verdict = judge(example.position())
    assert verdict.legal == example.legal
    broken = set() if example.legal else {example.rule, *ALSO_BROKEN.get((example.rule, example.layout), ())}
    assert {fault.rule for fault in verdict.faults} == broken


def test_an_example_gives_the_judge_its_whole_position() -> None:
    example = Example("r1-4", legal=False, note="", before="r1-3", rack="r4 j", opening=True)
    assert example.position() == Position(read_layout("r1-4"), read_layout("r1-3"), read_tiles("r4 j"), opening=True)


# The rules in force


@pytest.mark.parametrize("key", SWITCHES)
def test_each_switch_changes_the_ruling_that_explains_it(key: str) -> None:
    entry = ENTRIES[SWITCHES[key].rule]
    rulings = [entry.under(rules).ruling for rules in combinations_of((key,))]
    assert len(set(rulings)) == len(rulings)
    assert f"{key}=" in entry.under(CLASSIC).house


@each_entry
def test_the_switches_of_an_entry_are_exactly_those_that_change_it(entry: Entry) -> None:
    def changes_it(key: str) -> bool:
        """Whether the switch matters by itself, or together with any one other."""
        starts = [rules for other in entry.switches for rules in combinations_of((other,))] or [CLASSIC]
        return any(
            entry.under(rules.changed({key: value})) != entry.under(rules)
            for rules in starts
            for value in telling_values(key)
        )

    assert entry.switches == tuple(filter(changes_it, SWITCHES))


STALE_CLAIMS = [
    ("opening-points=25 joker-penalty=40", r"\b30\b"),
    ("opening-points=0", r"(?<!no )initial meld|[Oo]pen with|opening (turn|takes)|you open\b"),
    ("opening-then-table=yes", r"the turn after|On later turns|only lay new sets"),
    ("play-after-draw=yes", r"never both|[Dd]rawing (a tile )?ends|pool, and play passes|on your next turn"),
    ("one-after-13=yes", r"stops at 13|always the lowest|thirteen tiles|longest goes"),
    ("turn-seconds=45", r"\b(1|one|a) minute"),
    (
        "turn-seconds=0",
        r"\b(1|one|a) minute|seconds|time runs out|turn lasts|referee's timer"
        r"|to finish|the clock\.|pass(es)? the clock",
    ),
    ("timeout-tiles=5 idle-timeout-tiles=5", r"[Dd]raws? (3|three)"),
    ("timeout-tiles=0 idle-timeout-tiles=0", r"[Dd]raws? (\d|no) tile|as a penalty"),
    ("joker-retrieval=rack-swap", r"may come from your rack or"),
    (
        "joker-retrieval=free joker-locks-set=no",
        r"by replacing|keeps its meaning|still stands for|only way|both (of the )?missing",
    ),
    ("joker-both-colours=yes", r"replaced by .* either|Either missing|only by putting in"),
    ("joker-reuse-tiles=0", r"(at least|with) \d tiles? (from your rack|of your own)"),
    ("joker-reuse-tiles=2", r"(at least|with) 1 tile\b"),
    ("joker-new-set=yes", r"join an old|in any set where|in a set with at least|may be moved to stand"),
    (
        "joker-locks-set=yes",
        r"does not lock|split or taken from,|(much|any) of the table|A run may be split,|may split a run,",
    ),
    ("unopened-penalty=100", r"like anyone else|penalty enough"),
    ("match-winner=wins", r"highest (running )?total"),
    ("tile-set=xp", r"\b106\b|\b2 jokers|holds 2 of|2 to 4"),
]


@pytest.mark.parametrize(("settings", "claim"), STALE_CLAIMS, ids=[settings for settings, _ in STALE_CLAIMS])
def test_no_classic_claim_survives_the_switch_that_ends_it_whatever_else_is_set(settings: str, claim: str) -> None:
    assert any(re.search(claim, answer(entry.under(CLASSIC))) for entry in ENTRIES.values()), "nothing claims this"
    fixed = read_settings(settings.split())
    for entry in ENTRIES.values():
        if entry.id == "tournament-rules":
            continue  # It is about other tables' rules.
        for rules in combinations_of(tuple(key for key in entry.switches if key not in fixed)):
            if "joker-both-colours" in fixed and rules.joker_retrieval == "free":
                continue  # There the switch has no effect.
            assert not re.search(claim, answer(entry.under(rules.changed(fixed)))), entry.id


def move(layout: str, before: str | None = None, *, opening: bool = False) -> Position:
    return Position(read_layout(layout), read_layout(before) if before else None, opening=opening)


# Each does just what its entry's question asks about. A freed joker gets enough rack tiles for any rules.
ASKED_ABOUT = {
    "set-min-three": move("r7 r8"),
    "group-repeat-colour": move("k9 r9 r9"),
    "group-max-four": move("kbor5 j"),
    "run-one-colour": move("r4 b5 r6"),
    "run-consecutive": move("k2 k3 k5"),
    "no-wrap": move("r12 r13 r1"),
    "identical-sets": move("r3-5, r3-5"),
    "opening-own-rack": move("r7-9, k10 b10 r10", "r7-10", opening=True),
    "opening-then-table": move("r4-7, k1-13, b1-13, o1-13", "r4-6", opening=True),
    "table-shared": move("r4-7", "r4-6"),
    "rearranging": move("kbor5, kor6, kor7", "k5-7, o5-7, r5-7"),
    "split-run": move("r4-6, r6-8", "r4-8"),
    "take-from-set": move("kor4, b3-5", "kbor4"),
    "must-play-a-tile": move("b1-3, b4-6", "b1-6"),
    "table-valid-at-end": move("r4-6, kbr7, r8", "r4-8"),
    "no-take-back": move("r3-6", "r4-7"),
    "joker-retrieval": move("r4-6, kbo9 j", "r4 j r6"),
    "joker-new-set": move("r4-6, k1 k2 k3 j k5 k6 k7", "r4 j r6, k1-3"),
    "joker-before-opening": move("r4-6, kbo9 j", "r4 j r6", opening=True),
    "joker-replacement-source": move("r4-6, kbo5, kbo9 j", "r4 j r6, kbor5"),
    "joker-set-changes": move("r3 r4 j, r6-8", "r3 r4 j r6 r7"),
    "joker-shift": move("b2 b3 b4 j b6 b7", "b6 b7 j"),
    "two-jokers": move("r5 j j r8"),
    "joker-last-tile": move("r4 r5 r6 j", "r4-6"),
}


def rules_that_could_matter(entry: Entry) -> set[Ruleset]:
    """Every combination of the entry's own switches, and each other switch by itself."""
    return {*combinations_of(entry.switches), *(rules for key in SWITCHES for rules in combinations_of((key,)))}


@pytest.mark.parametrize("id_", ASKED_ABOUT)
def test_a_yes_or_no_verdict_is_what_the_judge_rules(id_: str) -> None:
    for rules in rules_that_could_matter(ENTRIES[id_]):
        if id_ == "joker-before-opening" and rules.opening_then_table and 0 < rules.opening_points <= 27:
            continue  # The three 9s open by themselves, so the joker is taken afterwards.
        verdict = ENTRIES[id_].under(rules).verdict
        assert verdict.startswith("Yes") == judge(ASKED_ABOUT[id_], rules).legal, rules.differences(CLASSIC)


def test_one_colour_frees_a_joker_from_a_group_exactly_when_the_verdict_says_either() -> None:
    entry, one_colour = ENTRIES["joker-group-colour"], move("bor3, kbo9 j", "b3 r3 j")
    for rules in rules_that_could_matter(entry):
        assert entry.under(rules).verdict.startswith("Either" if judge(one_colour, rules).legal else "Both")


@pytest.mark.parametrize(
    ("id_", "settings", "verdict"),
    [
        ("opening-minimum", "", "30 points."),
        ("opening-minimum", "opening-points=1", "1 point."),
        ("opening-minimum", "opening-points=0", "There is no minimum."),
        ("draw-or-play", "", "No."),
        ("draw-or-play", "play-after-draw=yes", "Yes."),
        ("time-limit", "", "Yes, 1 minute."),
        ("time-limit", "turn-seconds=90", "Yes, 90 seconds."),
        ("time-limit", "turn-seconds=0", "No."),
        ("time-out-penalty", "", "Draw 3 tiles."),
        ("time-out-penalty", "idle-timeout-tiles=1", "Draw 3 tiles (1 if you moved nothing)."),
        ("time-out-penalty", "idle-timeout-tiles=0", "Draw 3 tiles (none if you moved nothing)."),
        ("time-out-penalty", "timeout-tiles=0", "Draw no tiles (3 if you moved nothing)."),
        ("time-out-penalty", "timeout-tiles=0 idle-timeout-tiles=0 turn-seconds=0", "It never does."),
        ("joker-value", "joker-penalty=25", "Its tile's number; minus 25 on a rack."),
        ("unopened-penalty", "unopened-penalty=100", "Yes, 100 points."),
        ("tiles-in-box", "", "106 tiles."),
        ("tiles-in-box", "tile-set=xp", "160 tiles."),
        ("player-count", "tile-set=xp", "2 to 6."),
    ],
)
def test_a_verdict_gives_the_rule_in_force(id_: str, settings: str, verdict: str) -> None:
    assert ENTRIES[id_].under(house(settings)).verdict == verdict


@pytest.mark.parametrize(
    ("id_", "settings"),
    [
        ("how-to-play", "opening-points=20 play-after-draw=yes turn-seconds=0"),
        ("kids", "opening-points=20 play-after-draw=yes turn-seconds=0"),
        ("opening-own-rack", "opening-points=20"),
        ("draw-after-playing", "play-after-draw=yes"),
        ("two-jokers", "tile-set=xp"),
        ("joker-group-colour", "joker-both-colours=yes joker-retrieval=free"),
        ("round-scoring", "joker-penalty=50"),
    ],
)
def test_a_switch_mentioned_in_passing_changes_the_explanation_but_not_the_ruling(id_: str, settings: str) -> None:
    official, ours = ENTRIES[id_].under(CLASSIC), ENTRIES[id_].under(house(settings))
    assert ours.explanation != official.explanation
    assert (ours.verdict, ours.ruling) == (official.verdict, official.ruling)
