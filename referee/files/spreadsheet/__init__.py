"""Reads a scoresheet that was kept in a spreadsheet, by trying the readings that it could have.

delimited, workbook    a file's lines of cells
layouts, tables        the tables in them, with the players across or down
columns                the sets of columns that could be the players
styles                 what their cells could mean: scores, running totals or racks
reading                one table read in one way, with `labels` and `row_kinds` to tell rounds from totals
evidence, choice       how well the arithmetic bears each reading out, and the best
games, remarks         the result, and an account of it
"""
