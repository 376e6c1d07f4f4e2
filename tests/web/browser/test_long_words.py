"""Other languages on a narrow phone: the switcher, the voice, and room for longer words."""

import math
import re

import pytest
from club import CLUB, play_stage
from playwright.sync_api import expect
from support import MadeUpCatalogue

from referee.text.language import languages

PAGES = [
    *(f"/games/1{page}" for page in ("", "/ask", "/ask?rule=joker-retrieval", "/rules/no-wrap", "/sheet", "/more")),
    *(f"/games/1{page}" for page in ("/rounds/3", "/corrections/1", "/corrections/1/racks/2", "/players", "/house")),
    *(f"/games/1{page}" for page in ("/tiles/best?rack=r3 k9&table=r4-7", "/kept-table", "/history", "/stats")),
    *(f"/tournaments/1{page}" for page in ("", "/standings", "/players", "/screen")),
    "/start",
    "/nothing",
]
OUT_OF_PLACE = """
    () => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (texts.nextNode()) {
            const text = texts.currentNode, holder = text.parentElement, range = new Range();
            if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".unseen, .scrolls, svg")) continue;
            range.selectNode(text);
            const at = range.getBoundingClientRect();
            const spills = (box) => at.left < box.left - 1 || at.right > box.right + 1
                || at.top < box.top - 4 || at.bottom > box.bottom + 4;
            const boxes = ["a, button, summary, label, h1", ".card, .languages, .bar, .tabs, dialog", "html"]
                .map((selector) => holder.closest(selector)?.getBoundingClientRect());
            if (!holder.matches("[data-name]") && boxes.filter(Boolean).some(spills)) found.push(text.data.trim());
        }
        return found;
    }
"""
VOICES = """
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({text, lang, voice}) => text && heard.words.push([text, lang, voice.name]);
    speechSynthesis.getVoices = () => [
        {name: "English", lang: "en-GB", localService: true, default: true},
        {name: "online", lang: "nl-NL", localService: false, default: false},
        {name: "Dutch", lang: "nl_BE", localService: true, default: false},
    ];
"""


class LongWinded(MadeUpCatalogue):
    """Every word is 40% longer, and one of eight letters or more is doubled, as a compound would be."""

    def gettext(self, message):
        return re.sub(r"\{[^}]*\}|([A-Za-z]+)", lambda match: longer(match[0]) if match[1] else match[0], message)


def longer(word):
    return (word + word.lower())[: math.ceil(len(word) * (2 if len(word) >= 8 else 1.4))]


@pytest.mark.parametrize(
    ("code", "made_up", "size"),
    [("de", True, (320, 568)), ("de", True, (390, 844)), *((code, False, (320, 568)) for code in languages()[1:])],
    ids=str,
)
@pytest.mark.usefixtures("game")
def test_no_word_is_cut_or_leaves_its_place(table, scan, referee, catalogues, code, made_up, size):
    catalogues.clear()
    if made_up:
        catalogues[code] = LongWinded()
    referee("tournament", "new", "Club night", *CLUB, "--rounds", 1)
    play_stage(referee)
    referee("tournament", "seat", "--final")
    phone, faults = scan(table.url, size=size, locale=code), []

    def inspect(view):
        faults.extend((view, text) for text in phone.page.evaluate(OUT_OF_PLACE))
        if phone.page.evaluate("document.documentElement.scrollWidth") > size[0]:
            faults.append((view, "too wide"))

    for path in PAGES:
        phone.open(path)
        phone["main details"].evaluate_all("all => all.forEach(one => one.open = true)")
        inspect(path)
    phone.open("/games/1/tiles")
    phone.keys("k1 run b12 b13 b1")
    expect(phone[".fault"]).to_be_visible()
    inspect("tiles")
    phone["#correction"].evaluate("dialog => dialog.showModal()")
    inspect("correction")
    phone.open("/games/1")
    phone.tap_clock()
    phone.clock_shows("Ann", "calm")
    table.let_pass(61)
    phone.clock_shows("Ann", "time-up")
    inspect("time-up")
    phone.open("/start")
    phone[".language-menu summary"].tap()
    inspect("menu")
    assert faults == []


@pytest.mark.usefixtures("game", "catalogues")
def test_after_a_switch_the_dialogs_and_the_voice_have_the_new_language_too(table, scan):
    phone = scan(table.url, locale="en-GB")
    phone.tap("More")
    phone['[hreflang="nl"]'].tap()
    expect(phone["html"]).to_have_attribute("lang", "nl")
    assert phone.page.url.endswith("/games/1/more")
    phone.page.wait_for_load_state()
    phone.page.evaluate(f"() => {{ {VOICES} }}")
    phone.tap("TEST THE SOUND")
    assert phone.heard()["words"] == [["TIME IS UP.", "nl", "Dutch"]]
    phone.tap("SCORES", "END GAME")
    phone.sees("YES")


@pytest.mark.usefixtures("catalogues")
def test_the_first_page_can_be_switched_without_scripts(table, scan):
    phone = scan(table.url, locale="en-GB", java_script_enabled=False)
    phone[".language-menu summary"].tap()
    phone['[hreflang="nl"]'].tap()
    phone.sees("START THE GAME")
