"""Works out the particular case that a question tells, and gives no verdict unless every reading of it agrees.

1. Read the line (`story`): words become cues (`tokens`, `cues`) in English order (`word_order`), and tiles are found
   (`numbers`, `mentions`, `phrases`, `afterthoughts`). A tile whose colour or number was left out is a `Piece`.
   Remarks on who has opened are read (`clauses`, `opening_remarks`), and only the player's own are kept (`people`,
   `standing`).
2. Choose the kind of case (`reader`): a play; a total (`totals`); going out (`going_out`); scores (`scores`).
3. For a play (`plays`), give each mention a role, such as table or rack, in every way that the cues allow
   (`castings`). Fill in missing colours (`moves`), and list the tables that could result (`arrangements`).
4. Judge them all (`assumptions`). Drop the verdict if words are left over or it looks like a misreading (`guards`,
   `plausibility`, `second_opinion`). Otherwise word it (`wording`), or ask for the deciding fact (`missing_facts`).

No module here holds a word that it reads: those are in `data/languages/*/cues.toml`.
"""
