"""Sleep, lost Wi-Fi, reloads, Back, and a server that is killed."""

from urllib.parse import urlsplit

import pytest
from phone_driver import HOST_NAME, Phone, eventually, serving
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("game")


def test_a_phone_that_slept_closes_its_stream_and_catches_up(table, scan, phone, referee):
    sleeper = scan(table.url)
    sleeper.clock_shows("Ann", "unstarted")
    sleeper.sleep()
    eventually(lambda: not table.server.site.streams.total())
    referee("score", "Ann=out", "Bob=1", "Cy=1")
    phone.tap("pass")
    sleeper.sleep(False)
    sleeper.clock_shows("Bob", "calm")
    sleeper.sees("Round 4", "+29")


def test_a_stream_that_dies_in_silence_is_noticed_and_reopened(table, scan, phone):
    lost = scan(table.url)
    lost.page.add_init_script("""
        const listen = EventSource.prototype.addEventListener;
        EventSource.prototype.addEventListener = function (type, listener) {
            listen.call(this, type, (event) => this.dead || (this.dead = window.cutOff) || listener(event));
        };
    """)
    lost.page.reload()
    lost.clock_shows("Ann", "unstarted")
    lost.page.evaluate("window.cutOff = true")
    lost.sees("Out of touch")
    phone.tap("pass")
    lost.page.evaluate("window.cutOff = false")
    lost.clock_shows("Bob", "calm")


def test_what_cannot_be_sent_is_said_and_kept(table, scan):
    phone = scan(table.url)
    phone.tap("End round")
    phone.count_rack("Bob", "4 13")
    phone.context.set_offline(True)
    phone.tap("Done")
    phone.sees("That did not reach the referee.")
    phone.context.set_offline(False)
    phone.tap("Done")
    phone.sees("17 on the rack")


def test_a_double_tap_and_two_phones_at_once_pass_one_turn(table, scan, phone):
    phone.tap("start")
    one, two = scan(table.url), scan(table.url)
    two.clock_shows("Ann", "calm")
    one.clock_shows("Ann", "calm")
    two.sleep()  # So that it cannot hear of the other's tap before making its own.
    one["#face"].dblclick(delay=30)
    with two.page.expect_response("**/clock"):
        two["#face"].tap()
    assert phone.game()["clock"]["turn"] == 2


def test_whatever_is_half_entered_survives_a_reload(table, scan):
    phone = scan(table.url)
    phone["#whose-phone"].select_option("Ann")
    phone.tap("End round")
    phone.count_rack("Bob", "4 j")
    phone.page.reload()
    phone.sees("34 points")
    phone.tap("Tiles")
    phone.keys("r1 r2")
    phone.page.reload()
    expect(phone[".set .fault"]).to_contain_text("at least 3 tiles")
    phone.open("/start")
    phone["#name-3"].fill("Dee")
    phone["#ending-2"].tap()
    phone.page.reload()
    phone.sees("Only for Dee")
    expect(phone["#ending-2"]).to_be_checked()
    phone.open("/")
    phone.sees("Your turn")


def test_back_goes_back_and_never_sends_a_form_again(table, scan):
    phone = scan(table.url)
    phone.tap("Ask")
    phone.ask("how much is a joker")
    phone.tap("Browse the rulebook", "Time", "Is there a time limit on a turn?")
    phone.page.go_back()
    phone.sees("What happens when my time runs out?")
    phone.page.go_back()
    phone.sees("how much is a joker")
    phone.tap("Clock", "End round")
    phone.count_rack("Bob", "5")
    phone.tap("Done")
    phone.sees("5 on the rack")
    phone.page.go_back()
    phone.clock_shows("Ann", "unstarted")


def test_after_a_kill_the_same_phones_carry_on_with_nothing_lost(scan):
    with serving("--port", 0, "--allow-host", HOST_NAME) as (process, url):
        ann, bob = scan(url), scan(url)
        Phone(url).tap("pass")
        bob.tap("End round")
        bob.count_rack("Bob", "9")
        bob.tap("Done")
        bob.sees("9 on the rack")
        process.kill()
        ann.sees("Out of touch")
    with serving("--port", urlsplit(url).port, "--allow-host", HOST_NAME):
        ann.clock_shows("Bob", "paused")
        ann.tap("The round is over. Enter your rack")
        ann.sees("9 on the rack")
        ann.went_out("Ann")
        expect(bob['[data-player="Ann"] .faint']).to_have_text("Went out")


def test_a_phone_that_is_shut_out_says_so(table, scan):
    phone = scan(table.url)
    phone.clock_shows("Ann", "unstarted")
    table.server.renew()
    phone.sees("Scan the code")


def test_names_and_questions_stay_text(table, scan, referee):
    name = "<img src=x onerror=f()>"
    referee("game", "rename", "Ann", name.replace("=", " "))
    phone = scan(table.url)
    phone.clock_shows(name.replace("=", " "), "unstarted")
    phone.tap("Ask")
    phone.ask(f"how much is a joker {name}")
    phone.sees(f"how much is a joker {name}")
    expect(phone["img"]).to_have_count(0)


@pytest.mark.parametrize(("page", "tab"), [("/ask", "/ask"), ("/tiles", "/tiles"), ("/rules", "/ask"), ("/sheet", "")])
@pytest.mark.usefixtures("game")
def test_a_phone_left_on_the_last_game_follows_to_the_next(table, scan, referee, page, tab):
    referee("game", "end")
    phone = scan(table.url)
    phone.open(f"/games/1{page}")
    referee("game", "rematch")
    phone.page.wait_for_url(f"**/games/2{tab}")
