"""The scores file. `current_rules` reads it with `sqlite3` alone, to start fast; the rest goes through SQLModel.

`database.Store` opens a transaction and hands out a `repository.GameRepository`, which turns games into the rows of
`tables` with `write_rows`, and back with `read_rows`. `upgrade` runs the `migrations` on an older file, `salvage` reads
a damaged one, and `failures` puts whatever goes wrong into words.
"""
