"""How soon a phone shows the right turn again, in Debian's Chromium, when a turn was passed without it."""

import shutil
from collections.abc import Callable
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.phones import Phone, server

RUNS = 8
NAMES = ("Ann", "Bob", "Cy", "Dee")

DEAFENABLE = """
    window.streams = [];
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (type, listener) {
        streams.push(this);
        listen.call(this, type, (event) => this.deaf || listener(event));
    };
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def interruptions(page: Page) -> dict[str, tuple[Callable[[], object], Callable[[], object]]]:
    """How each begins, and how it ends."""

    def deafen() -> None:
        page.evaluate("streams.forEach(stream => stream.deaf = true)")

    def lose_wifi() -> None:
        deafen()
        page.context.set_offline(True)
        page.wait_for_selector("body.out-of-touch")

    return {
        "sleep": (lambda: page.evaluate(HIDE, True), lambda: page.evaluate(HIDE, False)),
        "lost Wi-Fi": (lose_wifi, lambda: page.context.set_offline(False)),
        "a reload": (deafen, page.reload),
        "a stream that dies without an error": (deafen, lambda: None),
    }


def report() -> None:
    with server(1) as (_, url), sync_playwright() as playwright:
        flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        page.add_init_script(DEAFENABLE)
        page.goto(url)
        other, turn = Phone(url), 1
        for name, (begin, end) in interruptions(page).items():
            times = []
            for _ in range(RUNS):
                page.wait_for_selector("#face[data-state]")
                begin()
                other.pass_turn(1, turn)
                start = perf_counter()
                end()
                page.wait_for_selector(f"body:not(.out-of-touch) #face[data-state] .name:text-is('{NAMES[turn % 4]}')")
                times.append(perf_counter() - start)
                turn += 1
            print(f"Right again after {name}: at worst {max(times):.2f} s")
