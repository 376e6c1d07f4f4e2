"""Nothing is lost: formats, migrations, and files that cannot be used."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest
from sqlmodel import SQLModel
from support import COMMAND, ROOT, spawn

from referee.store import database, migrations
from referee.store.database import Store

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
    assert referee("export", "--json").json == stored
    assert referee("undo", "--game", "1").status == 0


@pytest.mark.parametrize("version", range(1, migrations.latest_format() + 1))
def test_an_export_of_every_format_imports_whole(referee, version):
    referee("import", FORMATS / f"{version}.json")
    assert referee("export", "--json").json == json.loads((FORMATS / f"{version}.json").read_text(encoding="utf-8"))


@pytest.fixture
def later_release():
    """Adds migration steps, as a later release would."""
    released = len(migrations.STEPS)
    yield migrations.STEPS.append
    del migrations.STEPS[released:]


def test_a_migration_follows_a_backup_and_keeps_the_children_of_a_rebuilt_table(referee, game, db, later_release):
    sheet, old = referee("sheet", "--json").json, migrations.latest_format()
    later_release(("CREATE TABLE copy AS SELECT * FROM game", "DROP TABLE game", "ALTER TABLE copy RENAME TO game"))
    later_release(("ALTER TABLE game ADD COLUMN venue VARCHAR",))
    assert referee("sheet", "--json").json == sheet
    assert query(db, "PRAGMA user_version") == [(old + 2,)]
    backup = db.with_name(f"referee.db.format-{old}.bak")
    assert query(backup, "SELECT user_version, (SELECT count(*) FROM hand) FROM pragma_user_version") == [(old, 6)]


def test_a_migration_that_fails_leaves_the_file_as_it_was(referee, game, db, later_release):
    before = db.read_bytes()
    later_release(("DELETE FROM hand", "NOT SQL"))
    assert referee("sheet").status == 2
    assert db.read_bytes() == before


def test_a_change_that_fails_halfway_leaves_nothing(referee, game, db):
    sql(db, "CREATE TRIGGER trip BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'late'); END")
    before = db.read_bytes()
    assert referee(*SCORE).status == 2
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
    for name in ("reading", "writing"):
        monkeypatch.setattr(getattr(database.Store, name), "__defaults__", (0.01,))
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


@posix
def test_a_read_only_folder_gets_a_message(referee, game, db):
    before, user = db.read_bytes(), os.geteuid()
    db.parent.chmod(0o555)
    os.seteuid(user or 65534)  # Permissions do not bind root.
    try:
        result = referee(*SCORE)
    finally:
        os.seteuid(user)
        db.parent.chmod(0o755)
    assert "read-only" in result.err
    assert db.read_bytes() == before


def test_a_folder_in_place_of_the_file_gets_a_message(referee, tmp_path):
    assert "is a folder" in referee("--db", tmp_path, "game", "new", "A", "B").err


def test_eight_processes_scoring_at_once_lose_nothing(game, db):
    scorers = [
        subprocess.Popen([*COMMAND, "score", "Ann=out", f"Bob={100 + n}", "Cy=1"], stdout=subprocess.DEVNULL)
        for n in range(8)
    ]
    assert [scorer.wait() for scorer in scorers] == [0] * 8
    assert sorted(played.hands[1].rack for played in Store(db).game().rounds[2:]) == list(range(100, 108))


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
