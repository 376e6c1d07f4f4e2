"""The scores file. `read_stored_rules` reads it with `sqlite3` alone, to start fast; everything else goes through SQLModel."""
