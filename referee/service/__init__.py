"""Every use case, once. Front ends call these with values, and get back values or a `RefereeError`.

Rulings      `check`, `solve`, `ask` and `conversation`, each under the `rules_in_force`. They read the scores file
             without SQLModel, so they start fast.
Games        `games.GameService` makes every change to one game. `house`, `next_game` and `people` build on it, and
             `transfer` takes games out to files and back.
The clock    `timer` sets up one that belongs to no game. `live_game` keeps a game's in step between front ends.
Phones       `links`, `shared_game`, `drafts` and `numbered_rounds`.
Tournaments  `tournaments` and `rosters`. Each table is an ordinary game.
Photos       `photos`, `photo_check` and `put_back`.
"""
