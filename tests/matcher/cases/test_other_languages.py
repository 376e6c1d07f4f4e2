"""Plays as told in Dutch, German and French, and the guards that all languages share."""

import pytest
from asking import allowed, answer


@pytest.mark.parametrize(
    ("code", "line", "expected"),
    [
        ("de", "Sabine hat die dreißig längst geschafft und legt eine gelbe 1 vor gelb 2 3 4.", True),
        ("de", "Tim ist noch nicht draußen, ich dagegen schon. Darf ich schwarz 9 an schwarz 6 7 8 legen?", True),
        ("de", "Eva ist schon draußen, Max nicht. Eva legt ihre rote 7 an rot 4 5 6.", True),
        ("de", "Eva ist schon draußen, Max nicht. Max legt seine rote 7 an rot 4 5 6.", False),
        ("de", "Ich habe gerade meine Erstauslage gemacht, darf ich noch die gelbe 5 an gelb 2 3 4 legen?", False),
        ("de", "Ich versuche seit fünf Runden rauszukommen. Darf ich gelb 1 2 3 legen?", False),
        ("fr", "tout le monde a ouvert sauf moi, je pose 3 4 5 6 rouge", False),
        ("fr", "Tout le monde a ouvert sauf Paul. J'ajoute mon 7 rouge à 4 5 6 rouge, ok ?", True),
        ("fr", "tout le monde a déjà ouvert mais pas moi, mon 5 jaune sur 2 3 4 jaune ?", False),
        ("fr", "Jules n'a pas posé une seule tuile de la partie et il colle son joker à 9 10 11 jaune.", False),
        ("fr", "avant que j'aie ouvert, je peux mettre mon 7 rouge sur 4 5 6 rouge ?", False),
        ("nl", "Elke beurt 30, zegt hij, maar ik lig al op tafel en wil geel 2 3 4 spelen. Kan dat?", True),
        ("nl", "mag ik voor ik geopend heb al de rode uit de vier achten halen, ik heb rood 9 en 10", False),
        ("nl", "Jan is al uitgekomen en ik wil nu uitkomen met blauw 1 2 3.", False),
        ("nl", "Mijn man is nog niet uitgekomen, maar ik wel. Mag ik de rode 7 aan rood 4 5 6 leggen?", True),
    ],
)
def test_only_the_players_own_opening_counts(code, line, expected):
    assert allowed(code, line) is expected


@pytest.mark.parametrize(("tile", "expected"), [("rote 7", None), ("rote 9", False)])
def test_an_unread_remark_on_opening_leaves_only_a_verdict_that_holds_either_way(tile, expected):
    line = f"Meine Erstauslage ist Schnee von vorgestern. Darf ich die {tile} an rot 4 5 6 legen?"
    assert allowed("de", line) is expected


@pytest.mark.parametrize(
    ("code", "line", "expected"),
    [
        ("de", "gelbe 1 statt joker bei blauer 1 und roter 1, und den joker steck ich ein", False),
        ("de", "Er holt den Joker mit der blauen 5 aus blau 4 Joker blau 6 und hockt dann drauf.", None),
        ("de", "Da lag rot 3 4 5 und hinten der Joker. Nele hat ihn abgepflückt. Hätte sie die 6 legen müssen?", False),
        ("fr", "J'échange mon 8 rouge contre le joker de 7 joker 9 rouge, je ne le lâche plus.", None),
        ("fr", "J'échange mon 8 rouge contre le joker de 7 joker 9 rouge et mon mari râle.", True),
        ("nl", "Ik ruil de rode 8 voor de joker in rood 7 joker rood 9, die geef ik niet meer af.", None),
    ],
)
def test_a_freed_joker_is_not_assumed_to_be_played_against_the_words(code, line, expected):
    assert allowed(code, line) is expected


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("de", "Darf ich eine blaue 10 einzeln hinlegen?"),
        ("fr", "Je peux poser un 10 bleu tout seul ?"),
        ("nl", "Mag ik een losse blauwe 10 neerleggen?"),
    ],
)
def test_a_lone_tile_is_no_set(code, line):
    assert allowed(code, line) is False


def test_a_tile_for_an_untold_set_is_no_part_of_the_initial_meld():
    found = answer("fr", "J'ai ouvert avec trois 13. Juste après j'ai voulu ajouter mon 4 noir à une suite. Pourquoi ?")
    assert found.case is None
    assert (found.explained or found.alternatives[0]).entry.id == "opening-then-table"


def test_a_rack_with_two_jokers_is_added_up():
    assert answer("de", "ich habe noch zwei Joker und eine 3, was kostet das").case.finding.scores == (-63,)


@pytest.mark.parametrize(
    ("code", "line", "expected"),
    [
        ("en", "8 red 8 black 8 orange ok?", True),
        ("en", "before: 4 red 5 red 6 red after: 4 red 5 red 6 red 7 red ok?", True),
        ("de", "8 rot 8 schwarz 8 gelb ok?", True),
        ("fr", "8 rouge 8 noir 8 jaune bon ?", True),
        ("de", "Nach acht Mal Ziehen endlich rot 11 12 13! Darf ich jetzt zum ersten Mal legen?", True),
        ("de", "Schwarze, rote, gelbe 6 und Joker liegen. Blaue 6 dazu, ohne den Joker wegzunehmen?", False),
        ("fr", "Papi soutient qu'une suite ne peut pas commencer par 1. J'ai 1 2 3 noir, c'est valable ?", True),
        ("fr", "avant b10 b11 b12 b13, apres b11 b12 b13 et b10 r10 n10", True),
        ("nl", "rode 4 van rood 1 2 3 4 pakken voor mijn zwarte 4 en gele 4, kan dat allemaal in 1 beurt", True),
    ],
)
def test_small_words_add_no_tile_and_change_no_play(code, line, expected):
    assert allowed(code, line) is expected


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "red 12, red 13, the joker as 1 and then red 2, is that allowed"),
        ("en", "split blue 1 2 3 4 into 1 2 3 and 4 with my blue 5"),
        ("en", "open with my orange 11 and 12 plus the orange 13 from the four 13s on the table"),
        ("en", "I can only open next turn, can I put the orange 8 on black blue red 8 now"),
        ("de", "Schwarze, rote, gelbe 6 und Joker liegen. Blaue 6 dazu, ohne den Joker zu klauen?"),
        ("nl", "geel 5 en 6 alvast neerleggen, de 7 komt later wel. mag dat"),
        ("nl", "ik begon met een straatje van 12 punten en drie zessen, mag dat"),
    ],
)
def test_a_reading_that_is_not_the_play_told_gives_no_verdict(code, line):
    assert allowed(code, line) is None


@pytest.mark.parametrize(
    ("code", "line", "entry"),
    [
        ("de", "zwei Dreier zusammenzählen zum Rauskommen?", "opening-several-sets"),
        ("de", "ich hab 27 selber und den rest würde ich beim papa anhängen bin ich dann drin", "opening-own-rack"),
        ("fr", "faut demander la permission pour compléter le brelan d'un adversaire ?", "table-shared"),
    ],
)
def test_a_thin_case_yields_to_the_rule_that_is_asked_about(code, line, entry):
    found = answer(code, line)
    assert (found.case, found.explained.entry.id) == (None, entry)


def test_a_verdict_is_filed_under_the_rule_that_is_asked_about():
    found = answer("de", "zweimal blau 4 5 6 auf dem tisch ok?")
    assert (found.case.finding.allowed, found.explained.entry.id) == (True, "identical-sets")


def test_the_j_that_ends_a_french_rack_is_a_joker():
    assert answer("fr", "Anne a fini, Bob a 4 13 j et Cy a dix-sept").case.finding.scores == (64, -47, -17)
