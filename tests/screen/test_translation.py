"""The table screen in another language: nothing stays English, and longer words are not cut off."""

import re

import pytest
from screen_driver import Table, asynchronous
from support import MadeUpCatalogue
from textual.widgets import Button, Input, OptionList

from referee.screen.lettering import largest_scale
from referee.screen.widgets import KeyBar, Line
from referee.text.language import speaking
from referee.text.messages import worded

TOUR = [
    *("space", "?", "escape", "h", "up", "up", "up", "escape", "e", "enter", "escape", "n", "2", "1", "escape"),
    *("n", "1", "escape", "s", "l", "u", "escape", "p", "escape", "f", "y", "enter", "escape"),
]
"""Keys that lead from the clock through every dialog to the winner."""


class Wordy(MadeUpCatalogue):
    """Shouts, and makes each word at least 40% longer."""

    def gettext(self, message):
        def longer(match):
            return match[0] if match[1] is None else match[1].upper() + "X" * -(-len(match[1]) * 2 // 5)

        return re.sub(r"\{[^}]*\}|([A-Za-z]+)", longer, message)


@pytest.fixture
def wordy(catalogues):
    catalogues["nl"] = Wordy()
    with speaking("nl"):
        yield


def texts_of(screen):
    for widget in screen.query("*"):
        if isinstance(widget, Line):
            yield worded(widget.text)
        elif isinstance(widget, Input) and not widget.value:
            yield widget.placeholder
        elif isinstance(widget, Button):
            yield str(widget.label)
        elif isinstance(widget, OptionList):
            yield str(widget.highlighted_option.prompt)
        elif isinstance(widget, KeyBar):
            yield from map(str, widget._keys)


def assert_whole_and_translated(table):
    shown = "".join(table.text.split())
    for text in texts_of(table.app.screen):
        assert "".join(text.split()) in shown, "\n".join(table.lines)
    if "html" not in shown:  # The path of a file.
        assert set(re.findall(r"[A-Z]?[a-z]{2,}", table.text)) <= {"Ann", "Bob", "classic"}, table.text


@asynchronous
async def test_every_screen_is_translated_and_whole_at_40_columns(wordy, game, db):
    async with Table().open(db, (40, 24)) as table:
        for key in TOUR:
            assert_whole_and_translated(table)
            table.time += 4
            await table.press(key)
        assert_whole_and_translated(table)
        assert table.app.live.game.finished
        await table.press("n")
        await table.hesitate()
        assert_whole_and_translated(table)


@asynchronous
async def test_the_languages_own_letter_points_at_yes(catalogues, monkeypatch, game, db):
    monkeypatch.setattr(catalogues["nl"], "pgettext", lambda context, message: {"y yes": "j ja"}.get(message, message))
    with speaking("nl"):
        async with Table().open(db) as table:
            await table.press("s", "f", "j", "enter")
            assert table.app.live.game.finished


@pytest.mark.parametrize("name", ["Zoë", "Jürgen", "Weiß", "Lætitia", "Sœur", "D\u2019Arcy", "Søren"])
def test_names_with_accents_are_drawn_large(name):
    assert largest_scale(name, 80, 8)
