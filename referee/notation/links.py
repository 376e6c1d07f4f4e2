"""The small words between tiles: `and`, and the `from` and `to` of a range."""

import re

from referee.notation.lookup import understood
from referee.text.typed_words import any_of


def link(meaning: str) -> str:
    """A regular expression for the words that mean `and`, `to` or `from`."""
    return rf"\b(?i:{any_of(understood().links[meaning])})\b"


def with_plain_ranges(text: str) -> str:
    """Drop a range's `from`, and put the plain `to` for the others, which may hold a divider or the word for `and`."""
    links = understood().links
    if len(links["to"]) > 1:
        text = re.sub(link("to"), links["to"][0], text)
    if links["from"]:
        text = re.sub(rf"{link('from')} (?=\w+(?: \w+)? {link('to')})", "", text)
    return text
