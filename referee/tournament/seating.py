"""Works out the next stage: who rests, who sits together, at which table, and who starts."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from random import Random

from referee.errors import RefusedError
from referee.text.messages import Message, Plural
from referee.tournament.mixing import cut, mixed
from referee.tournament.ranking import standings
from referee.tournament.schedules import Groups
from referee.tournament.state import Tournament

FULL_TABLE, SMALL_TABLE = 4, 3
_UNSPLITTABLE = 5

Seating = dict[int, list[str]]
"""By table number, the players in seat order. The first starts."""


def table_sizes(players: int, chairs: int = FULL_TABLE) -> list[int]:
    """Tables of four, then the fewest of three. Of five players one rests, unless the box has `chairs` for all."""
    if players == _UNSPLITTABLE:
        return [min(players, chairs)]
    threes = -players % FULL_TABLE
    return [FULL_TABLE] * ((players - SMALL_TABLE * threes) // FULL_TABLE) + [SMALL_TABLE] * threes


def next_seating(tournament: Tournament) -> Seating:
    """The same tournament always gives the same seating, so it can be looked at before it is made."""
    _require_a_table(tournament)
    random = Random(f"{tournament.uid} {tournament.stage}")
    sizes = table_sizes(len(tournament.present), tournament.agreement.rules().max_players)
    players = _playing(tournament, sum(sizes), random)
    fixed = _fixed_tables(tournament, players)
    if len(fixed) > len(sizes) > 1:
        raise RefusedError(
            Message(
                "{players} players must each stay at a table of their own, and there are only {tables} tables.",
                players=len(fixed),
                tables=len(sizes),
            )
        )
    if tournament.settings.seating == "standing" and tournament.tables:
        ranked = [placing.name for placing in standings(tournament) if placing.name in players]
        groups = _kept_apart(ranked, sizes, fixed)
    else:
        history = [
            [list(table.attending) for table in tournament.tables_of(stage)] for stage in range(1, tournament.stage + 1)
        ]
        groups = mixed(players, sizes, history, fixed, random)
    return _numbered(_in_seat_order(groups, tournament, random), fixed)


def final_seating(tournament: Tournament) -> Seating:
    """The best four who are still here, the leader first."""
    _require_a_table(tournament)
    finalists = [placing.name for placing in standings(tournament) if placing.present][:FULL_TABLE]
    return _numbered([finalists], _fixed_tables(tournament, finalists))


def level_with_a_finalist(tournament: Tournament) -> list[str]:
    """Those who missed the final although they have the same points as someone in it."""
    placings = standings(tournament)
    qualifying = {(one.points.big, one.points.small) for one in placings if one.final}
    others = [one for one in placings if one.present and not one.final]
    return [one.name for one in others if (one.points.big, one.points.small) in qualifying]


def _require_a_table(tournament: Tournament) -> None:
    if len(tournament.present) < SMALL_TABLE:
        raise RefusedError(
            Plural(
                "Only {count} player is left, and a table needs three.",
                "Only {count} players are left, and a table needs three.",
                len(tournament.present),
            )
        )


def _playing(tournament: Tournament, chairs: int, random: Random) -> list[str]:
    """If someone must rest, it is whoever has played the most stages, and of those the longest without a rest."""
    stages: dict[str, list[int]] = defaultdict(list)
    for table in tournament.tables:
        for name in table.attending:
            stages[name].append(table.stage)
    drawn = random.sample(tournament.present, len(tournament.present))
    return sorted(drawn, key=lambda name: (len(stages[name]), stages[name][::-1]))[:chairs]


def _fixed_tables(tournament: Tournament, players: Sequence[str]) -> dict[str, int]:
    return {name: number for name, _, number in tournament.entrants if number and name in players}


def _kept_apart(ranked: list[str], sizes: Sequence[int], fixed: Mapping[str, int]) -> Groups:
    """Groups by rank. Where two would each have to stay at their own table, one trades with the nearest in rank."""
    groups = cut(ranked, sizes)
    for group in groups:
        for name in [name for name in group if name in fixed][1:]:
            free = [(other, away) for away in groups if fixed.keys().isdisjoint(away) for other in away]
            if free:
                other, away = min(free, key=lambda pair: abs(ranked.index(pair[0]) - ranked.index(name)))
                group[group.index(name)], away[away.index(other)] = other, name
    return groups


def _in_seat_order(groups: Groups, tournament: Tournament, random: Random) -> Groups:
    """The first seat goes to whoever has had it least, and the others by how many rounds each has started."""
    first_seats = Counter(table.players[0] for table in tournament.tables)
    starts = Counter(table.starter(at + 1) for table in tournament.tables for at in range(len(table.game.rounds)))
    return [
        sorted(random.sample(group, len(group)), key=lambda name: (first_seats[name], starts[name])) for group in groups
    ]


def _numbered(groups: Groups, fixed: Mapping[str, int]) -> Seating:
    """A group goes to the table of a player who cannot move. The others take the lowest numbers left."""
    free = (number for number in count(1) if number not in fixed.values())
    seating = {}
    for group in groups:
        kept = [fixed[name] for name in group if name in fixed]
        seating[kept[0] if kept else next(free)] = group
    return dict(sorted(seating.items()))
