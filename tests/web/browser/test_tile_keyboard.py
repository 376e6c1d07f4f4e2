from playwright.sync_api import expect


def test_what_the_keys_enter(table, scan):
    phone = scan(table.url)
    phone.tap("Tiles")
    for keys, sets in {
        "r3 run": ["red 3, red 4, red 5"],
        "r13 run": ["red 11, red 12, red 13"],
        "b7 b4 run k1": ["blue 4, blue 5, blue 6, blue 7", "black 1"],
        "o9 group j": ["black 9, blue 9, orange 9, red 9", "joker"],
        "k2 b2 r2 group k3": ["black 2, blue 2, red 2", "black 3"],
        "k2 b5 run run group": ["black 2, blue 5"],
        "k1 next-set next-set k2 erase-tile erase-tile erase-tile k3": ["black 3"],
        "k1 run undo-tiles k5": ["black 1, black 5"],
    }.items():
        phone.keys(keys)
        assert phone.sets() == sets
        phone.tap("Start again")


def test_the_verdict_comes_with_each_tap_on_the_set_at_fault(table, scan):
    phone = scan(table.url)
    phone.tap("Tiles")
    phone.keys("k1 run b12 b13 b1")
    expect(phone['.set[data-state="valid"]']).to_contain_text("run, 6 points")
    expect(phone['.set[data-state="invalid"]']).to_contain_text("A run cannot go from 13 to 1")
    phone.tap("Rescue")
    phone.sees("3 tiles fit nowhere")
    phone.page.go_back()
    phone.keys("erase-tile j")
    expect(phone["#verdict"]).to_have_text("Legal.")
    phone["#opening"].tap()
    expect(phone["#verdict"]).to_contain_text("6 + 36 = 42 points")


def test_a_move_is_made_by_rearranging_and_a_rack_gets_its_best_play(table, scan):
    phone = scan(table.url)
    phone.tap("Tiles")
    phone.keys("r4 r7 run")
    phone.tap("Move")
    phone['[data-place="0:0"]'].tap()
    phone.keys("erase-tile")
    expect(phone["#verdict"]).to_contain_text("red 4")
    phone.keys("undo-tiles")
    phone['[data-place="0:0"]'].tap()
    phone.keys("next-set k4 b4")
    phone['.slot[data-set="0"]'].tap()
    phone.keys("r8")
    assert phone.sets() == ["red 5, red 6, red 7, red 8", "red 4, black 4, blue 4"]
    expect(phone["#verdict"]).to_have_text("Legal.")
    expect(phone["#remarks .tile"]).to_have_count(3)
    phone.tap("Rack")
    phone.keys("r3 k13")
    phone.tap("Find the best play")
    phone.sees("Plays 1 of 2 tiles.", "Move red 3 from the rack to set 1.")
    expect(phone[".steps .tile"]).to_have_text(list("34567"))
