"""Takes out the articles, which are no tiles: `a red 7`, `one black joker`.

Some articles are also the number 1. Such a word counts only before exactly one tile, and only if its whole item, from
one comma or `and` to the next, is phrases that each begin with an article. What is left in doubt is refused later.
"""

import re

from referee.notation.doubts import is_spelled_out, number_left_out, tile_or_count
from referee.notation.links import link
from referee.notation.lookup import (
    is_article,
    is_colour,
    is_english,
    is_english_one,
    is_known,
    number_named,
    plain_joker,
    understood,
)
from referee.text.cleaning import folded

# Phrases are matched by the kinds of their words, a letter each:
#   a  an article that is no number    c  a colour            d  a number in digits    t  a whole tile: r7, j
#   u  one that is also 1: een, un     j  the word "joker"    n  a number's name       s  several: r3-5, r3r4
#   o  the English "one"               x  anything else       r  a range: 3-5
_ARTICLES = "auo"
_JOKER = "[auo]cj|[au]jc$|[auo]j"
_COUNTED_ANYWHERE = "a[cj].*"
_COUNTED = f"{_JOKER}|{_COUNTED_ANYWHERE}|[uo]c[dn]|u(?:dc?|t)|a(?:[dnr]c?|d{{3,}}c|[st].*)"
_MARKS = "\"'?!."
_BESIDE_AN_ACE = r"(?:2|13)\b"


def without_articles(text: str) -> str:
    parts = re.split(rf"([,;|/+&•·()\[\]{{}}]|{link('and')})", text)
    following = ""
    for at in range(len(parts) - 1, -1, -2):
        kinds = _kinds(parts[at].split())
        parts[at] = _item_without_articles(parts[at], kinds, following)
        following = kinds + following
    return "".join(parts)


def _item_without_articles(item: str, kinds: str, following: str) -> str:
    typed = item.split()
    _refuse_doubtful(typed, kinds)
    if set(kinds).isdisjoint(_ARTICLES):
        return item
    if re.search("[uo]c?[dn]$", kinds) and re.match("[jt]*[dnr]", following):  # one red 2, 3, 4
        return item
    if kinds.endswith("ac") and not re.search("[dnr]", following):  # 7 red and a blue
        return item
    phrases = list(re.finditer(f".[^{_ARTICLES}]*", kinds))
    all_counted = all(re.fullmatch(_COUNTED, phrase[0]) for phrase in phrases)
    kept: list[str] = []
    for phrase in phrases:
        words = typed[phrase.start() : phrase.end()]
        if all_counted or re.fullmatch(_COUNTED_ANYWHERE, phrase[0]):
            joker = re.match(_JOKER, phrase[0])
            words = [plain_joker(), *words[joker.end() :]] if joker else words[1:]
        kept += words
    return item if kept == typed else item.replace(item.strip(), " ".join(kept))


def _bare(word: str) -> str:
    return folded(word).strip(_MARKS)


def _kinds(typed: list[str]) -> str:
    kinds = "".join(_kind(_bare(word)) for word in typed)
    return "".join(
        "x" if kind == "a" and _may_be_no_article(typed, kinds, at) else kind for at, kind in enumerate(kinds)
    )


def _kind(word: str) -> str:
    if re.fullmatch("[0-9][0-9-]*", word):
        return "d" if word.isdigit() else "r"
    if not word.isalpha():
        return "t" if re.fullmatch(r"[a-z]+[0-9]+|[0-9]+[a-z]+|\*", word) else "s" if re.search("[0-9*]", word) else "x"
    if word in understood().jokers:
        return "j" if is_spelled_out(word) else "t"
    if is_article(word):
        return "u" if number_named(word) else "a"
    if number_named(word):
        return "o" if is_english_one(word) else "n"
    return "c" if is_colour(word) else "x"


def _may_be_no_article(typed: list[str], kinds: str, at: int) -> bool:
    """`A 2 3 4 red` may begin with an ace. Among other words, the French "à" is "to" and the German "an" is "onto"."""
    if _bare(typed[at]) != typed[at].lower().strip(_MARKS):
        return True
    if re.match("r|dd", kinds[at + 1 :]) and re.match(_BESIDE_AN_ACE, typed[at + 1]):
        return True
    is_foreign = any(word.isalpha() and not is_known(word, understood()) for word in map(_bare, typed))
    return kinds[0] != "a" and (is_foreign or _bare(typed[at]) not in understood().articles)


def _refuse_doubtful(typed: list[str], kinds: str) -> None:
    if pronoun := re.search("aco(?![dnr])", kinds):  # a red one
        raise number_left_out(" ".join(typed[pronoun.start() : pronoun.end()]))
    if kinds == "unc":  # un deux rouge
        raise tile_or_count(typed[0], typed[1])
    if re.fullmatch("[dn]cj", kinds):  # 1 roter Joker, zwei rote Joker
        number, colour, joker = map(_bare, typed)
        may_be_several = (number == "2" or number_named(number) == 2) and joker in understood().invariable_jokers
        if may_be_several or (number == "1" and not is_english(colour)):
            raise tile_or_count(typed[0], " ".join(typed[1:]))
