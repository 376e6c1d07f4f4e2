"""Reads a scoresheet that was kept in a spreadsheet: it tries each reading, and keeps the one that adds up.

    Round  Ann  Bob   Cy       As running totals, the second round would be -34 59 -25, which is sound too. But only
    1       22  -17   -5       as round scores is the last row the sum of those above, so that reading weighs most.
    2      -12   42  -30       `Round` is left out because it counts, and no row balances with it.
    Total   10   25  -35

Start at `importing.read_spreadsheet`. The steps, in order:

1. delimited, workbook    A file becomes lines of cells.
2. layouts, tables        The lines become tables, with the players across or down. `tidying` evens out odd habits.
3. columns, styles        Which columns could be the players, and whether they hold scores, running totals or racks.
4. table_reader           One such guess gives a `reading`. `labels` and `row_kinds` tell its rounds from its totals.
5. evidence, candidates   Every guess is weighed by how many of its numbers pass a check.
6. choice                 The heaviest is taken. If another is as heavy, the user is asked for one of the `options`.
7. nights, dating, games  Its rows are dated, and become games.
8. remarks                An account of how the sheet was read.

All of them lean on `cells` and `dates` for what a cell holds, and on `arithmetic`. The words in `headings` only settle
what the numbers leave open. Those, and the other `words`, come from every language at once.
"""
