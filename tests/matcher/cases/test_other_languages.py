"""Who has opened, and what becomes of a freed joker, as told in Dutch, German and French."""

import pytest

from referee.service.ask import ask
from referee.service.rules_in_force import RulesInForce
from referee.text.language import speaking


def answer(code, line):
    with speaking(code):
        return ask(line, RulesInForce())


def allowed(code, line):
    case = answer(code, line).case
    return case.finding.allowed if case else None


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
    assert (found.case, found.explained.entry.id) == (None, "opening-then-table")


def test_a_rack_with_two_jokers_is_added_up():
    assert answer("de", "ich habe noch zwei Joker und eine 3, was kostet das").case.finding.scores == (-63,)
