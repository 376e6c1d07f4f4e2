"""Words that hint at what a row or a column is. They only settle what the numbers leave open."""

import re

from referee.files.spreadsheet.words import as_word, sheet_pattern, sheet_words


def suggests_totals(label: str) -> bool:
    pattern = rf"{sheet_pattern('totals')}( ({sheet_pattern('after-totals')}|[0-9]).*)? ?:?"
    return bool(re.fullmatch(pattern, as_word(label)))


def suggests_summary(label: str) -> bool:
    pattern = rf"{sheet_pattern('statistics')}( {sheet_pattern('after-statistics')})? ?:?"
    return suggests_totals(label) or bool(re.fullmatch(pattern, as_word(label)))


def suggests_no_player(heading: str) -> bool:
    counter = rf"{sheet_pattern('rounds')}s?\.?( ?{sheet_pattern('after-rounds')}\.?)?"
    word = as_word(heading)
    return word in sheet_words("details") or bool(
        re.fullmatch(rf"{counter}|{sheet_pattern('before-details')} .*", word)
    )
