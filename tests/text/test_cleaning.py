"""Typed text, made plain and safe."""

from referee.text.cleaning import plain, quoted


def test_typography_and_wide_characters_become_ascii():
    assert plain("\uff52\uff13\u2013\uff15\uff0c\u2003\u201ck7\u200b\u201d") == 'r3-5, "k7"'


def test_what_only_resembles_a_digit_does_not_become_one():
    assert plain("r1² ½ ①") == "r1² ½ ①"


def test_a_quotation_is_short_and_cannot_steer_the_terminal():
    assert quoted("a\x1b" + "b" * 20, limit=8) == '"a\ufffdbbb..."'
