"""A whole evening, on three phones at once and nothing else."""

import re

from playwright.sync_api import expect


def test_a_whole_evening_on_three_phones(table, scan, referee):
    phones = [scan(table.url) for _ in range(3)]
    assert phones[0].page.evaluate("isSecureContext") is False
    start_the_game(phones)
    play_some_turns(table, *phones)
    settle_disputes(*phones)
    score_a_rack_each(*phones)
    correct_and_undo(*phones)
    change_players(*phones)
    finish_and_play_again(*phones)
    sheet = referee("sheet", "--game", 1, "--json").json
    assert (sheet["totals"], sheet["finished"]) == ({"Ann": 47, "Bob": -20, "Cy": -17, "Dee": -10}, True)
    assert (sheet["rules"]["house"], sheet["turns"]["Bob"]["timeouts"]) == ({"opening-points": 25}, 1)


def start_the_game(phones):
    ann = phones[0]
    for seat, name in enumerate(["Ann", "Bob", "Cy"]):
        ann[f"#name-{seat}"].fill(name)
    ann["#ending-other"].tap()
    ann["#other-ending"].fill("2 rounds")
    ann.tap("House rules")
    ann.page.get_by_label("Open on").first.select_option("other")
    ann["input[name='rule:opening-points']"].fill("25")
    ann.page.keyboard.press("Tab")
    expect(ann[".agreed"]).to_contain_text("25")
    ann.tap("Start the game")
    for phone, name in zip(phones, ["Ann", "Bob", "Cy"], strict=True):
        phone.sees("Round 1 of 2")
        phone["#whose-phone"].select_option(name)


def play_some_turns(table, ann, bob, cy):
    bob['.seat[data-player="Bob"]'].tap()
    ann.clock_shows("Bob", "unstarted")
    bob.tap_clock()
    ann.clock_shows("Bob", "calm")
    bob.sees("Your turn")
    expect(ann[".own-turn"]).to_be_hidden()
    table.let_pass(51)
    bob.clock_shows("Bob", "warning")
    table.let_pass(10)
    for phone in (ann, bob, cy):
        phone.sees("Time is up! Put the table back as it was and draw 3 tiles.", "0:00")
    assert bob.heard()["words"] == ["Bob", "Time is up."]
    assert len(bob.heard()["notes"]) > 10
    assert ann.heard() == {"notes": [], "words": []}
    bob.tap_clock()
    cy.clock_shows("Cy", "calm")
    cy.tap_clock()
    ann.clock_shows("Ann", "calm")
    ann.tap("Back")
    bob.clock_shows("Cy", "calm")
    bob.tap("Pause")
    cy.clock_shows("Cy", "paused")
    cy.tap("30 s")
    expect(ann["#face [data-digits]"]).to_contain_text("1:")


def settle_disputes(ann, bob, cy):
    ann.tap("Ask")
    ann.ask("can I open with black 7, 8 and 9")
    ann.sees("that is 24 points, and 25 are needed")
    ann.tap("Show everyone")
    for phone in (bob, cy):
        expect(phone["#ruling"]).to_contain_text("that is 24 points")
        phone.tap("Close")
    expect(ann["#ruling"]).to_be_hidden()
    ann.tap("Browse the rulebook", "Jokers", "May one set hold two jokers?")
    ann.sees("Basis:")
    ann.tap("Clock")

    bob.tap("Tiles")
    bob.keys("r4 r7 run k9 group")
    bob.tap("Move")
    bob['[data-place="0:1"]'].tap()
    bob.keys("next-set k5 b5")
    expect(bob["#verdict"]).to_have_text("Illegal.")
    expect(bob['.set[data-state="invalid"]']).to_have_text([re.compile("red 5")])
    bob.tap("Show everyone")
    for phone in (ann, cy):
        expect(phone["#ruling"]).to_contain_text("Illegal.")
        phone.tap("Close")
    bob.page.go_back()


def score_a_rack_each(ann, bob, cy):
    ann.tap("End round")
    ann.went_out("Ann")
    for phone, name, tiles, points in ((bob, "Bob", "4 13 j", 47), (cy, "Cy", "2 3", 5)):
        phone.tap("The round is over. Enter your rack")
        phone.count_rack(name, tiles)
        phone.sees(f"{points} points")
    bob.tap("Done")
    cy.tap("Done")
    for phone in (ann, bob, cy):
        phone.sees("4 + 13 + 30 = 47", "+52")
    cy.tap("Save the round")
    for phone in (ann, bob, cy):
        phone.sees("Ann leads with +52.")


def correct_and_undo(ann, bob, cy):
    bob.page.get_by_label("Round 1").tap()
    bob.count_rack("Cy", "12")
    bob.tap("Done", "Save the correction")
    ann.sees("Ann leads with +64.")
    ann.tap("Undo", "Yes")
    cy.sees("Ann leads with +52.")
    cy.tap("Redo", "Yes")
    bob.sees("Ann leads with +64.")


def change_players(ann, bob, cy):
    ann.tap("Play round 2")
    cy.tap("More", "Players")
    cy.page.get_by_label("Who is joining?").fill("Dee")
    cy.tap("Join")
    expect(ann[".seat span"]).to_have_text(["Ann", "Bob", "Cy", "Dee"])
    cy["summary:has-text('Cy')"].tap()
    cy.tap("Cy leaves", "Yes", "Clock")
    expect(ann[".seat span"]).to_have_text(["Ann", "Bob", "Dee"])


def finish_and_play_again(ann, bob, cy):
    ann.tap("End round")
    ann.went_out("Bob")
    for name, total in (("Ann", "17"), ("Dee", "10")):
        ann.count_rack(name, "")
        ann["#typed"].fill(total)
        ann.tap("Done")
    ann.tap("Save the round")
    for phone in (ann, bob, cy):
        phone.sees("Ann wins the game with +47.")
    bob.tap("Statistics")
    bob.sees("1-0 against Bob")
    bob.page.go_back()
    bob.tap("Past games")
    bob.sees("2 rounds, won by Ann")
    bob.tap("Winner")
    ann.tap("Play again")
    for phone in (ann, bob, cy):
        phone.clock_shows("Ann", "unstarted")
        assert phone.page.url.endswith("/games/2")
