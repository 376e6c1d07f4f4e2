"""Phones in a real Chromium, which reach the server under an insecure host name and can reach nothing else."""

import shutil
from urllib.parse import urlsplit

from phone_driver import HOST_NAME
from playwright.sync_api import expect

UPRIGHT, ON_ITS_SIDE, TABLET = (360, 640), (640, 360), (820, 1180)
SMALL_TARGETS = """
    () => [...(document.querySelector("dialog[open]") ?? document)
        .querySelectorAll("a, button, input, select, summary")]
        .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.outerHTML)
"""

_FLAGS = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server", "--disable-gpu"]
_LISTEN = """
    window.heard = {notes: [], words: []};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) {
        if (this.context.state === "running") heard.notes.push(this.frequency.value);
        start.apply(this, when);
    };
    speechSynthesis.speak = (utterance) => utterance.text && heard.words.push(utterance.text);
"""
_BOUNCE_MILLISECONDS = 600

expect.set_options(timeout=15_000)


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)


class BrowserPhone:
    def __init__(self, browser, url, size=UPRIGHT, **options):
        link = urlsplit(url)
        self.root, self.errors = f"http://{HOST_NAME}:{link.port}", []
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **options)
        self.context.add_init_script(_LISTEN)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        self.open(link.path)

    def open(self, path):
        self.page.goto(self.root + path)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def showing(self, text):
        return self.page.get_by_text(text).locator("visible=true").first

    def sees(self, *texts):
        for text in texts:
            expect(self.showing(text)).to_be_visible()

    def tap(self, *labels):
        for label in labels:
            self.page.get_by_text(label, exact=True).locator("visible=true").first.tap()
            self.settle()

    def settle(self):
        expect(self["body.waiting"]).to_have_count(0)

    def clock_shows(self, name, state):
        expect(self["#face [data-name]"]).to_have_text(name)
        expect(self["#face"]).to_have_attribute("data-state", state)
        expect(self["#out-of-touch"]).to_be_hidden()

    def tap_clock(self):
        self.page.wait_for_timeout(_BOUNCE_MILLISECONDS)
        self["#face"].tap()

    def ask(self, question):
        self["#question"].fill(question)
        self["#question"].press("Enter")
        self.settle()

    def keys(self, keys):
        """On the tile keyboard: tiles such as `r7`, and keys such as `run`."""
        for key in keys.split():
            self[f'#keys [data-tile="{key}"], [data-tap="{key}"]'].first.tap()

    def sets(self):
        rows = self[".set"].evaluate_all(
            "rows => rows.map(row => [...row.querySelectorAll('.tile')].map(t => t.ariaLabel))"
        )
        return [", ".join(row) for row in rows if row]

    def count_rack(self, name, tiles):
        self[f'.racks [data-player="{name}"] a'].tap()
        for word in tiles.split():
            self[f'[data-word="{word}"]'].tap()

    def went_out(self, name):
        self[f'.racks [data-player="{name}"] button'].tap()
        self.settle()

    def heard(self):
        return self.page.evaluate("heard")

    def sleep(self, asleep=True):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            asleep,
        )
