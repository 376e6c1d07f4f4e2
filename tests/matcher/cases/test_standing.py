"""Whose opening counts, where a line speaks of several people."""

import pytest
from asking import allowed

QUESTIONS = {
    "en": ("Can I put red 4 on red 5 6 7", "Can Tom play red 1 2 3"),
    "nl": ("Mag ik rood 4 aan rood 5 6 7 leggen", "Mag Tom rood 1 2 3 leggen"),
    "de": ("Darf ich rot 4 an rot 5 6 7 anlegen", "Darf Tom rot 1 2 3 legen"),
    "fr": ("Je peux ajouter le 4 rouge à 5 6 7 rouge ?", "Tom peut poser 1 2 3 rouge ?"),
}
"""Each play is allowed only after opening."""


@pytest.mark.parametrize(
    ("code", "remark", "me", "tom"),
    [
        ("en", "we both opened already", True, True),
        ("en", "we have all already opened", True, True),
        ("en", "I have opened and so has Tom", True, True),
        ("en", "we haven't opened yet", False, False),
        ("en", "me and Tom haven't opened", False, False),
        ("en", "Tom hasn't opened and neither have I", False, False),
        ("en", "Tom hasn't opened, me neither", False, False),
        ("en", "Neither I nor Tom has opened", False, False),
        ("en", "I have opened, Tom hasn't", True, False),
        ("en", "everyone but Tom has opened", True, False),
        ("en", "only I have opened", True, False),
        ("en", "everyone has opened except me", False, True),
        ("en", "everyone has opened but me", False, True),
        ("en", "everyone has opened but I haven't", False, True),
        ("en", "Tom hasn't opened", None, False),
        ("en", "Bob hasn't opened", None, None),
        ("nl", "Niemand is uitgekomen", False, False),
        ("nl", "Ik en Tom zijn nog niet uitgekomen", False, False),
        ("nl", "Iedereen behalve ik is al uitgekomen", False, True),
        ("de", "Wir haben beide schon eröffnet", True, True),
        ("de", "Weder ich noch Tom haben eröffnet", False, False),
        ("de", "Anna hat noch nicht eröffnet", None, None),
        ("fr", "Ni moi ni Tom n'avons ouvert", False, False),
        ("fr", "Tom n'a pas ouvert, moi si", True, False),
    ],
)
def test_each_player_has_their_own_standing(code, remark, me, tom):
    assert [allowed(code, f"{remark}. {question}") for question in QUESTIONS[code]] == [me, tom]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "Ann has already opened and laid red 10 11 12. I haven't opened yet. Can I add a red 13"),
        ("en", "Tom has already opened and put down red 10 11 12, I haven't opened, can I put my red 13 on it"),
        ("nl", "Ann is al uitgekomen en legde rood 10 11 12. Ik ben nog niet uitgekomen. Mag ik een rode 13 aanleggen"),
        ("de", "Ann hat schon eröffnet und rot 10 11 12 gelegt. Ich habe noch nicht eröffnet. Darf ich rot 13 anlegen"),
        ("fr", "Anne a déjà ouvert et a posé 10 11 12 rouge. Je n'ai pas encore ouvert. Je peux ajouter un 13 rouge ?"),
        ("en", "I've already opened and laid red 5 6 7, Tom hasn't opened yet, can he add a red 4"),
        ("en", "I already opened and played red 5 6 7, my wife hasn't opened yet, can she add a red 4"),
        ("en", "Ann already opened and played red 5 6 7, Bob hasn't opened, can Bob add a red 4"),
        ("en", "Assuming not opened, can I put red 4 on red 5 6 7"),
        ("en", "Sadly haven't opened. Can I put red 4 on red 5 6 7"),
        ("en", "if you haven't opened can I put red 4 on red 5 6 7"),
        ("en", "Tom hasn't opened. I think adding red 4 to red 5 6 7 is illegal"),
        ("en", "Tom hasn't opened yet and I saw him put red 4 on red 5 6 7"),
        ("en", "everyone has opened except tom, can he put red 4 on red 5 6 7"),
        ("en", "Ann has opened with red 10 11 12. I haven't opened. Can I add a red 13"),
        ("en", "I haven't opened. Can red 4 go on Tom's red 5 6 7"),
        ("en", "until I have opened can I put red 4 on red 5 6 7"),
        ("en", "I have opened just now, can I put red 4 on red 5 6 7"),
        ("en", "I have opened with red 1 2 3, is that ok"),
    ],
)
def test_the_player_who_is_asked_about_has_not_opened(code, line):
    assert allowed(code, line) is False
