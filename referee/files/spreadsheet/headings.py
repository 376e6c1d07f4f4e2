"""Words that hint at what a row or a column is. They only settle what the numbers leave open."""

import re

_SUM = r"(sub|grand |running )?totals?|sums?|(zwischen)?summe|gesamt|(sub)?totaal|totale|totaux|overall|so far"
_STATISTIC = r"average|avg|mean|best|worst|max|min|wins|won|rounds won|place|rank|position|running|cumulative"
_ROUND = r"(round|rnd|rd|game|deal|hand|runde|ronde|ronda|manche|spiel|spel|partie)s?\.?( ?(no|nr|number|#)\.?)?"
_DETAIL = (
    r"#|n[or]\.?|date|datum|time|minutes|table|year|notes?|comments?|remarks?|check|pot|winner('s .*)?|dealer"
    r"|(number of )?players?|names?"
)


def suggests_totals(label: str) -> bool:
    return bool(re.fullmatch(rf"({_SUM})( (after|for|of|scores?|points|so far|[0-9]).*)?:?", label.lower()))


def suggests_summary(label: str) -> bool:
    return suggests_totals(label) or bool(re.fullmatch(rf"({_STATISTIC})( score)?:?", label.lower()))


def suggests_no_player(heading: str) -> bool:
    return bool(re.fullmatch(rf"{_ROUND}|{_DETAIL}|sum", heading.lower()))
