"""Tournaments for tests: played in memory, or from the command line."""

from itertools import count
from random import Random

from support import NOW

from referee.game.changes import add_round
from referee.ruleset import Agreement
from referee.tournament import changes
from referee.tournament.settings import TournamentSettings

CLUB = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou", "Max", "Zoë"]
_uids = map(str, count())


def entered(players, seed=0, agreement=None, **settings):
    names = [f"P{number:03}" for number in range(players)]
    settings = TournamentSettings(**{"rounds": 1} | settings)
    return changes.new_tournament("Club", names, agreement or Agreement(), settings, str(seed), NOW)


def seated(tournament, **options):
    return changes.seat(tournament, lambda: next(_uids), NOW, **{"force": True} | options)


def scored(tournament, number, *racks, blocked=False):
    """A round at a table of the last stage, with the racks in seat order."""
    table = tournament.table(number)
    game = add_round(
        table.game, dict(zip(table.game.present_names, map(str, racks), strict=True)), NOW, blocked=blocked
    )
    return tournament._replace(
        tables=tuple(one._replace(game=game) if one is table else one for one in tournament.tables)
    )


def played(tournament, seed=0):
    """The last stage played out, on racks so small that there are many ties."""
    random = Random(seed)
    for table in tournament.unfinished_tables:
        while not tournament.table(table.number).game.finished:
            racks, blocked = [random.randint(1, 4) for _ in table.present], random.random() < 0.3
            if not blocked:
                racks[random.randrange(len(racks))] = "out"
            tournament = scored(tournament, table.number, *racks, blocked=blocked)
    return tournament


def groups(tournament):
    return [table.attending for table in tournament.tables_of(tournament.stage)]


def score_table(referee, table):
    """One round, which the first seat wins, with 5, 10 and 15 left on the others' racks."""
    racks = (f"{name}={5 * seat or 'out'}" for seat, name in enumerate(table["players"]))
    assert referee("score", "--game", table["game"], *racks).status == 0


def play_stage(referee, *options):
    tables = referee("tournament", "seat", "--json", *options).json["tables"]
    for table in tables:
        score_table(referee, table)
    return tables
