"""Nothing is lost: formats, migrations, and files that cannot be used."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from random import Random
from unittest.mock import ANY

import pytest
from sqlmodel import SQLModel
from support import COMMAND, ROOT, spawn

from referee import system
from referee.game.ending import Ending
from referee.ruleset import Agreement
from referee.service.games import GameService, RoundEntry
from referee.service.live_game import LiveGame
from referee.store import database, migrations

FORMATS = ROOT / "tests" / "formats"
SCORE = ("score", "Ann=out", "Bob=1", "Cy=1")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


@contextmanager
def mode(path, permissions):
    former = path.stat().st_mode
    path.chmod(permissions)
    try:
        yield
    finally:
        path.chmod(former)


def holds(found, expected):
    """Whether a JSON value is the expected one, but for fields that have been added."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return expected == found


def test_the_file_is_created_on_first_use_with_its_format(referee, db):
    referee("game", "new", "Ann", "Bob")
    assert query(db, "PRAGMA user_version") == [(migrations.latest_format(),)]


def test_the_models_match_what_the_migrations_make(game, db):
    for name, table in SQLModel.metadata.tables.items():
        made = {column: bool(key) for _, column, _, _, _, key in query(db, f"PRAGMA table_info({name})")}
        assert made == {column.name: column.primary_key for column in table.columns}


@pytest.mark.parametrize("version", range(1, migrations.latest_format() + 1))
def test_a_file_of_every_format_opens_whole(referee, db, version):
    sql(db, (FORMATS / f"{version}.sql").read_text(encoding="utf-8"))
    assert "game 2" in referee("check", "kbo7", "--opening").out
    stored = json.loads((FORMATS / f"{version}.json").read_text(encoding="utf-8"))
    assert holds(referee("export", "--json").json, stored | {"version": ANY})
    assert referee("undo", "--game", "1").status == 0


@pytest.mark.parametrize("version", range(1, migrations.latest_format() + 1))
def test_an_export_of_every_format_imports_whole(referee, version):
    referee("import", FORMATS / f"{version}.json")
    stored = json.loads((FORMATS / f"{version}.json").read_text(encoding="utf-8"))
    assert holds(referee("export", "--json").json, stored | {"version": ANY})


@pytest.fixture
def later_release():
    """Adds migration steps, as a later release would."""
    released = len(migrations.STEPS)
    yield migrations.STEPS.append
    del migrations.STEPS[released:]


def test_a_migration_follows_a_backup_and_keeps_the_children_of_a_rebuilt_table(referee, game, db, later_release):
    sheet, old = referee("sheet", "--json").json, migrations.latest_format()
    later_release(("CREATE TABLE copy AS SELECT * FROM game", "DROP TABLE game", "ALTER TABLE copy RENAME TO game"))
    later_release(("ALTER TABLE game ADD COLUMN venue VARCHAR", "CREATE UNIQUE INDEX game_id ON game (id)"))
    assert referee("sheet", "--json").json == sheet
    assert query(db, "PRAGMA user_version") == [(old,)]
    assert referee("game", "resume", "1", "--json").json == sheet
    assert query(db, "PRAGMA user_version") == [(old + 2,)]
    backup = db.with_name(f"referee.db.format-{old}.bak")
    assert query(backup, "SELECT user_version, (SELECT count(*) FROM hand) FROM pragma_user_version") == [(old, 6)]


def test_a_migration_that_fails_leaves_the_file_as_it_was(referee, game, db, later_release):
    before = db.read_bytes()
    later_release(("DELETE FROM hand", "NOT SQL"))
    assert "syntax error" in referee(*SCORE).err
    assert db.read_bytes() == before


def test_a_change_that_fails_halfway_leaves_nothing(referee, game, db):
    sql(db, "CREATE TRIGGER trip BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'late'); END")
    before = db.read_bytes()
    message = referee(*SCORE).err
    assert "late" in message
    assert "damaged" not in message
    assert db.read_bytes() == before


def foreign(db):
    db.unlink()
    sql(db, "CREATE TABLE recipes (name)")


SPOILERS = {
    "text": (lambda db: db.write_text("Ann 24\nBob -24\n" * 20), "not a referee scores file"),
    "one byte": (lambda db: db.write_text("x"), "not a referee scores file"),
    "foreign": (foreign, "not a referee scores file"),
    "newer": (lambda db: sql(db, "PRAGMA user_version = 999"), "newer release"),
    "cut short": (lambda db: db.write_bytes(db.read_bytes()[:6000]), "damaged"),
    "overwritten": (lambda db: db.write_bytes(db.read_bytes()[:4096].ljust(db.stat().st_size, b"\xff")), "damaged"),
    "bad rules": (lambda db: sql(db, "UPDATE game SET rules = '{'"), "damaged"),
}


@pytest.mark.parametrize(("spoil", "said"), SPOILERS.values(), ids=SPOILERS)
def test_an_unusable_file_gets_a_message_and_is_left_alone_while_the_rules_still_work(referee, game, db, spoil, said):
    spoil(db)
    before = db.read_bytes()
    for command in (SCORE, ("sheet",), ("game", "new", "A", "B"), ("house", "joker-penalty=5"), ("export",)):
        assert said in referee(*command).err
    for command in (("check", "r1-3"), ("ask", "is there a time limit")):
        result = referee(*command)
        assert result.status == 0
        assert "default rules" in result.err
    assert db.read_bytes() == before
    assert list(db.parent.iterdir()) == [db]


def test_a_sheet_with_rows_missing_is_never_shown_as_if_whole(referee, game, db):
    sql(db, "DELETE FROM hand WHERE position = 0 AND seat = 1")
    assert "damaged" in referee("sheet").err


def test_a_locked_file_gets_a_message(referee, game, db, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(db)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in referee(*SCORE).err
        assert "default rules" in referee("check", "r1-3").err
    assert len(referee(*SCORE, "--json").json["rounds"]) == 3


@posix
def test_a_full_disk_gets_a_message_and_loses_nothing(referee, game, db):
    import resource

    before = db.read_bytes()
    result = spawn(*SCORE, preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (5000, 5000)))
    assert (result.returncode, "disk is full" in result.stderr) == (2, True)
    assert len(referee("sheet", "--json").json["rounds"]) == 2
    assert db.read_bytes() == before


@pytest.mark.permissions
def test_a_read_only_folder_gets_a_message(referee, game, db):
    before = db.read_bytes()
    with mode(db.parent, 0o555):
        assert "read-only" in referee(*SCORE).err
    assert db.read_bytes() == before


@pytest.mark.permissions
def test_a_file_out_of_reach_is_not_taken_for_an_empty_one(referee, game, db, tmp_path):
    backup = tmp_path / "backup.json"
    backup.write_text("precious")
    with mode(db.parent, 0o000):
        for command in (("export", "--output", backup), ("stats",), ("game", "list"), ("house",), SCORE):
            assert "out of reach" in referee(*command).err
        assert "default rules" in referee("check", "r1-3").err
    assert backup.read_text() == "precious"


@pytest.mark.permissions
def test_a_read_only_file_of_format_1_can_be_read(referee, db):
    sql(db, (FORMATS / "1.sql").read_text(encoding="utf-8"))
    with mode(db, 0o444), mode(db.parent, 0o555):
        assert referee("sheet", "--json").json["players"] == ["Anna", "Cy"]


@posix
def test_a_link_to_a_drive_that_is_not_there_is_not_taken_for_an_empty_file(referee, db, tmp_path):
    db.parent.mkdir()
    db.symlink_to(tmp_path / "unplugged" / "referee.db")
    assert "out of reach" in referee("export", "--json").err


def test_a_round_scored_with_the_date_in_1970_can_be_corrected_and_exported(referee, game, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(system, "now", lambda: datetime(1970, 1, 2, tzinfo=UTC))
        referee(*SCORE)
    referee("score", "--round", "3", "Bob=9")
    referee("export", "--output", tmp_path / "all.json")
    carried = referee("import", tmp_path / "all.json", "--json", "--db", tmp_path / "other.db").json
    assert carried["totals"] == referee("sheet", "--json").json["totals"] == {"Ann": 37, "Bob": 13, "Cy": -50}


def test_no_flipped_bit_causes_more_than_a_message(referee, game, db):
    whole, random = db.read_bytes(), Random(1)
    used = [at for at, byte in enumerate(whole) if byte and b"CREATE" not in whole[at // 4096 * 4096 :][:4096]]
    statuses = set()
    for at in random.sample(used, 150):
        db.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << random.randrange(8)]) + whole[at + 1 :])
        statuses |= {referee(*command).status for command in (["stats"], ["sheet", "--log"], ["undo"])}
    assert statuses == {0, 2}


@pytest.mark.parametrize(
    "spoil", ["UPDATE seat SET total = 'x'", "UPDATE seat SET name = x'00ff'", "UPDATE game SET started = 5"]
)
def test_a_value_of_the_wrong_type_is_damage(referee, game, db, spoil):
    sql(db, spoil)
    assert "damaged" in referee("stats").err
    assert "damaged" in referee("sheet").err


def test_damage_to_a_figure_that_follows_from_the_rounds_does_not_cost_the_game(referee, game, db):
    whole = referee("export", "--json").json
    sql(db, "UPDATE seat SET turn_seconds = 'x'")
    assert "damaged" in referee("stats").err
    assert referee("export", "--json").json == whole


def test_an_export_that_can_save_nothing_does_not_advise_an_export(referee, game, db):
    sql(db, "UPDATE hand SET won = 'x', score = 'x'")
    assert referee("export", "--format", "json").err.endswith("None of its games can be read. Restore a copy of it.\n")


@pytest.mark.parametrize("table", ["game", "seat", "hand", "log"])
def test_a_zeroed_page_loses_only_the_games_on_it(db, table):
    games = GameService(db)
    first = games.score(
        games.start(["Ann", "Bob"], Agreement(), Ending()).game.id, RoundEntry({"Ann": "out", "Bob": "5"})
    )
    with games.store.writing() as repository:
        stored = [first, *(repository.add(first._replace(id=0, uid=str(number))) for number in range(300))]
    ((root,),) = query(db, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    data = bytearray(db.read_bytes())
    last_leaf = int.from_bytes(data[(root - 1) * 4096 + 8 :][:4])
    data[(last_leaf - 1) * 4096 : last_leaf * 4096] = bytes(4096)
    db.write_bytes(data)
    saved = games.store.salvage()
    assert (saved.complete, 0 < len(saved.lost) < 150) == (True, True)
    assert saved.games == [game for game in stored if game.id not in saved.lost]


def test_a_format_1_file_keeps_its_clock_and_its_undo_history(referee, db):
    sql(db, (FORMATS / "1.sql").read_text(encoding="utf-8"))
    clock = LiveGame(GameService(db), 2).clock
    assert (clock.player.name, clock.elapsed, len(clock.history), clock.running) == ("Cy", 2.5, 1, False)
    assert clock.number == 2
    assert "note" not in {entry.event.kind for entry in GameService(db).game(1).log}
    for _ in range(5):
        sheet = referee("undo", "--game", "1", "--json").json
    assert sheet["totals"] == {"Ann": 36, "Bob": -29, "Zoë": -7, "田中": 0}
    assert referee("redo", "--game", "1").out.startswith("Redone: Round 2: Ann=5")


def test_a_version_1_export_is_recognised_as_the_games_of_its_file(referee, db):
    sql(db, (FORMATS / "1.sql").read_text(encoding="utf-8"))
    referee("score", "Anna=out", "Cy=3")
    assert [game["fate"] for game in referee("import", FORMATS / "1.json", "--json").json["games"]] == ["known"] * 2


def test_the_log_is_stored_as_events_and_racks_as_they_were_understood(game, db):
    text, event = query(db, "SELECT text, event FROM log")[1]
    racks = {"Ann": "out", "Bob": "5", "Cy": "j 2"}
    assert (text, json.loads(event)) == (
        "",
        {"kind": "scored", "number": 1, "round": {"racks": racks, "blocked": False}},
    )
    ((contents,),) = query(db, "SELECT contents FROM hand WHERE typed = 'r4 k13'")
    assert json.loads(contents) == {"kind": "counted", "values": [4, 13], "tiles": ["r4", "k13"]}


def test_a_folder_in_place_of_the_file_gets_a_message(referee, tmp_path):
    assert "is a folder" in referee("--db", tmp_path, "game", "new", "A", "B").err


def test_eight_processes_scoring_at_once_lose_nothing(game, db):
    scorers = [
        subprocess.Popen([*COMMAND, "score", "Ann=out", f"Bob={100 + n}", "Cy=1"], stdout=subprocess.DEVNULL)
        for n in range(8)
    ]
    assert [scorer.wait() for scorer in scorers] == [0] * 8
    assert sorted(played.hands[1].rack for played in GameService(db).game(1).rounds[2:]) == list(range(100, 108))


def test_a_process_that_dies_inside_a_transaction_leaves_no_half_round(referee, game):
    before = referee("sheet", "--json").json
    script = """
import os
from referee.cli.app import run
from referee.store import repository

def write_then_die(session, old, new, write=repository.update_game):
    session.connection().exec_driver_sql("PRAGMA cache_size = 1")  # So that pages reach the file before the commit.
    write(session, old, new._replace(rounds=new.rounds * 300))
    os._exit(9)

repository.update_game = write_then_die
run(["score", "Ann=out", "Bob=1", "Cy=1"])
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert not referee("check", "r1-3").err
    assert referee("sheet", "--json").json == before
