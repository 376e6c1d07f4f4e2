"""The file's formats, as ordered steps. Format N is what the first N steps make, and is its `user_version`.

A released step never changes. To change the schema, append a step, match it in `tables.py`, and add a fixture of the
new format to `tests/formats/`. `current_rules.py` reads files that have not been migrated, so must suit every format.
"""

STEPS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE game (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid VARCHAR NOT NULL UNIQUE,
            started VARCHAR NOT NULL,
            updated VARCHAR NOT NULL,
            rules VARCHAR NOT NULL,
            target INTEGER,
            round_limit INTEGER,
            called BOOLEAN NOT NULL,
            finished BOOLEAN NOT NULL,
            round_count INTEGER NOT NULL,
            clock VARCHAR
        )""",
        """CREATE TABLE seat (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            present BOOLEAN NOT NULL,
            name VARCHAR NOT NULL,
            total INTEGER NOT NULL,
            rounds INTEGER NOT NULL,
            rounds_won INTEGER NOT NULL,
            best_round INTEGER,
            place INTEGER,
            turns INTEGER NOT NULL,
            turn_seconds FLOAT NOT NULL,
            timeouts INTEGER NOT NULL,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE round (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            blocked BOOLEAN NOT NULL,
            rules VARCHAR NOT NULL,
            played VARCHAR NOT NULL,
            corrected BOOLEAN NOT NULL,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE hand (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            typed VARCHAR NOT NULL,
            rack INTEGER,
            score INTEGER NOT NULL,
            won BOOLEAN NOT NULL,
            PRIMARY KEY (game_id, position, seat)
        ) WITHOUT ROWID""",
        """CREATE TABLE log (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            at VARCHAR NOT NULL,
            text VARCHAR NOT NULL,
            reversal VARCHAR,
            undone VARCHAR,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE turn (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            round INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            seconds FLOAT NOT NULL,
            timed_out BOOLEAN NOT NULL,
            PRIMARY KEY (game_id, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE family (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            current_game INTEGER REFERENCES game (id) ON DELETE SET NULL,
            rules VARCHAR
        )""",
        "INSERT INTO family (id) VALUES (1)",
    ),
]


def latest_format() -> int:
    return len(STEPS)
