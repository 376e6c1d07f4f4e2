"""Keeps each language's gettext catalogues in step with the English: `python -m training.catalogues`.

`sources` finds the English, `files` merges and compiles the catalogues, and `checks` says what is wrong with one.
"""
