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
    # Rows of format 1 are not rewritten, so this is instant, and a damaged game cannot stop it. Their new columns
    # are null, and `game/format1.py` works out what belongs there.
    (
        "ALTER TABLE log ADD COLUMN event VARCHAR",
        "ALTER TABLE hand ADD COLUMN contents VARCHAR",
        "ALTER TABLE family ADD COLUMN rules_at_last_start VARCHAR",
        """CREATE TABLE tournament (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid VARCHAR NOT NULL UNIQUE,
            title VARCHAR NOT NULL,
            started VARCHAR NOT NULL,
            updated VARCHAR NOT NULL,
            rules VARCHAR NOT NULL,
            settings VARCHAR NOT NULL,
            ended BOOLEAN NOT NULL
        )""",
        """CREATE TABLE entrant (
            tournament_id INTEGER NOT NULL REFERENCES tournament (id) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            name VARCHAR NOT NULL,
            present BOOLEAN NOT NULL,
            fixed_table INTEGER,
            PRIMARY KEY (tournament_id, position)
        ) WITHOUT ROWID""",
        """CREATE TABLE tournament_table (
            game_id INTEGER PRIMARY KEY REFERENCES game (id) ON DELETE CASCADE,
            tournament_id INTEGER NOT NULL REFERENCES tournament (id) ON DELETE CASCADE,
            stage INTEGER NOT NULL,
            number INTEGER NOT NULL,
            final BOOLEAN NOT NULL,
            players VARCHAR NOT NULL
        )""",
        """CREATE TABLE draft_rack (
            game_id INTEGER NOT NULL REFERENCES game (id) ON DELETE CASCADE,
            draft VARCHAR NOT NULL,
            seat INTEGER NOT NULL,
            typed VARCHAR NOT NULL,
            PRIMARY KEY (game_id, draft, seat)
        ) WITHOUT ROWID""",
        """CREATE TABLE link (
            token VARCHAR PRIMARY KEY,
            role VARCHAR NOT NULL,
            game_id INTEGER REFERENCES game (id) ON DELETE CASCADE,
            tournament_id INTEGER REFERENCES tournament (id) ON DELETE CASCADE
        ) WITHOUT ROWID""",
    ),
]


def latest_format() -> int:
    return len(STEPS)
