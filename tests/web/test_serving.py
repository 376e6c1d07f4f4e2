"""`referee serve`, and the same server behind the table screen's key."""

import signal
import socket
import subprocess
import sys
from functools import partial
from urllib.parse import urlsplit

import pytest
import segno
from phone_driver import Phone, serving
from screen_driver import Table, asynchronous

from referee.web import invitation, server


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_it_prints_one_line_and_stops_on_ctrl_c_with_streams_open(game, referee):
    referee("game", "new", "Dee", "Ed")
    with serving("--port", 0, "--game", 1) as (process, url):
        phone = Phone(url)
        assert "Round 3" in phone.get("/").text
        with phone.stream():
            process.send_signal(signal.SIGINT)
            assert (process.wait(20), process.stdout.read()) == (0, "")
    assert referee("sheet", "--json").json["game"] == 2


def test_the_link_outlives_the_server_until_it_is_renewed():
    tokens = []
    for options in ([], [], ["--new-link"]):
        with serving("--port", 0, *options) as (_, url):
            tokens.append(urlsplit(url).path)
    assert tokens[0] == tokens[1] != tokens[2]


def test_what_stops_it_from_starting(referee, game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in referee("serve", "--host", "127.0.0.1", "--port", taken.getsockname()[1]).err
    assert "no game 7" in referee("serve", "--host", "127.0.0.1", "--port", 0, "--game", 7, "--json").err
    assert "65535" in referee("serve", "--host", "127.0.0.1", "--port", 70000).err


def test_no_other_command_loads_the_web_server():
    code = """
import sys
import referee.screen.app
from referee.cli.app import run
run(["--help"]), run(["check", "r1-3"])
sys.exit(", ".join({"ifaddr", "segno", "starlette", "uvicorn"} & set(sys.modules)) or None)
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr == ""


def test_the_terminals_code_holds_the_link():
    url = "http://192.168.100.200:8713/join/" + "x" * 22
    lines = invitation.qr_text(url).plain.splitlines()
    rows = [[cell in half for cell in line[2:-2]] for line in lines for half in ("▀█", "▄█")]
    wanted = [list(map(bool, row)) for row in segno.make(url, error="l").matrix]
    assert rows[2 : 2 + len(wanted)] == wanted
    assert len(lines) <= 21


def test_with_no_phone_after_a_while_it_says_what_to_check():
    assert invitation.progress(phones=0, seconds=5) == ""
    assert "firewall" in invitation.progress(phones=0, seconds=60)
    assert invitation.progress(phones=2, seconds=60) == "2 phones have joined."


@asynchronous
async def test_one_key_on_the_table_screen_lets_phones_in(db, game, monkeypatch):
    monkeypatch.setattr(server, "PhoneServer", partial(server.PhoneServer, host="127.0.0.1", port=0))
    async with Table().open(db, size=(110, 24)) as table:
        await table.press("ctrl+p")
        assert "█▀▀▀▀▀█" in table.text
        phone = Phone(next(word for word in table.text.split() if word.startswith("http://")))
        await table.pilot.pause(0.6)
        assert "1 phone has joined." in table.text
        await table.press("escape")
        phone.tap("pass")
        phone.submit("/games/1/ruling", {"kind": "verdict", "table": "r12 r13 r1"})
        table.app.poll()
        await table.pilot.pause()
        assert table.clock.player.name == "Bob"
        assert [note.message for note in table.app._notifications] == ["Illegal. A run cannot go from 13 to 1."]
        await table.press("ctrl+p", "ctrl+r", "y", "enter")
        assert phone.tap("pass").status == 401
    with pytest.raises(ConnectionError):
        phone.game()
