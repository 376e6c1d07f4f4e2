"""Takes out the articles, which are no tiles: `a red 7`, `one black joker`.

Some articles are also the number 1. Such a word counts only if its whole item, from one comma or `and` to the next,
is phrases that each begin with an article. What is left in doubt is refused by `doubts`.
"""

import re

from referee.notation.doubts import is_spelled_out, number_left_out, tile_or_count
from referee.notation.links import link
from referee.notation.lookup import is_article, is_colour, number_named, plain_joker, understood
from referee.notation.vocabulary import tile_words
from referee.text.cleaning import folded
from referee.text.language import ENGLISH

# Phrases are matched by the kinds of their words, a letter each:
#   a  an article that is no number    c  a colour            d  digits              t  a whole tile: r7, j
#   u  one that is also 1: een, un     j  the word "joker"    n  a number's name     x  anything else
#   o  the English "one"
_ARTICLES = "auo"
_COLOURED_JOKER = "[auo]cj|[au]jc"
_COUNTED = f"{_COLOURED_JOKER}|[auo](?:j|(?:c+[dn][dnxjt]*)+)|[au](?:dc?|t)|a(?:nc?|[cjt].*)"
_COUNTED_ANYWHERE = "a[cj].*"


def without_articles(text: str) -> str:
    parts = re.split(rf"([,;|/+&•·()\[\]{{}}]|{link('and')})", text)
    parts[::2] = map(_item_without_articles, parts[::2])
    return "".join(parts)


def _item_without_articles(item: str) -> str:
    typed = item.split()
    words = [folded(word).strip("\"'?!.") for word in typed]
    kinds = "".join(map(_kind, words))
    _refuse_doubtful(typed, words, kinds)
    phrases = list(re.finditer(f".[^{_ARTICLES}]*", kinds))
    all_counted = all(re.fullmatch(_COUNTED, phrase[0]) for phrase in phrases)
    kept: list[str] = []
    for phrase in phrases:
        start, end = phrase.span()
        # Inside an item, another language's article may be something else: the German "an" is "onto".
        if all_counted or (words[start] in understood().articles and re.fullmatch(_COUNTED_ANYWHERE, phrase[0])):
            is_joker = re.fullmatch(_COLOURED_JOKER, phrase[0])
            kept += [plain_joker()] if is_joker else typed[start + 1 : end]
        else:
            kept += typed[start:end]
    return item if kept == typed else item.replace(item.strip(), " ".join(kept))


def _kind(word: str) -> str:
    if not word.isalpha():
        return "d" if re.fullmatch("[0-9][0-9-]*", word) else "t" if re.search("[0-9*]", word) else "x"
    if word in understood().jokers:
        return "j" if is_spelled_out(word) else "t"
    if is_article(word):
        return "u" if number_named(word) else "a"
    if number_named(word):
        return "o" if tile_words(ENGLISH).numbers.get(word) == 1 else "n"
    return "c" if is_colour(word) else "x"


def _refuse_doubtful(typed: list[str], words: list[str], kinds: str) -> None:
    if pronoun := re.search("aco(?![dn])", kinds):  # a red one
        raise number_left_out(" ".join(typed[pronoun.start() : pronoun.end()]))
    if kinds == "unc":  # un deux rouge
        raise tile_or_count(typed[0], typed[1])
    if re.fullmatch("[dn]cj", kinds):  # 1 red joker, zwei rote Joker
        may_be_several = (words[0] == "2" or number_named(words[0]) == 2) and words[2] in understood().invariable_jokers
        if words[0] == "1" or may_be_several:
            raise tile_or_count(typed[0], " ".join(typed[1:]))
