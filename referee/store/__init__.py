"""The scores file. `current_rules` reads it with `sqlite3` alone, to start fast; the rest goes through SQLModel."""
