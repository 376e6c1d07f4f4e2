"""The voice."""

import sys
from types import SimpleNamespace

import pytest

from referee.system import speech
from referee.text.language import speaking


def test_a_name_is_spoken_as_a_line_of_data_and_only_when_asked(tmp_path, monkeypatch):
    heard = tmp_path / "heard"
    listener = f"import sys; open({str(heard)!r}, 'a').write(repr((sys.argv[1:], sys.stdin.read())))"
    monkeypatch.setattr(speech, "voice", lambda: (sys.executable, "-c", listener))
    speech.Speaker().say("Ann")
    speaker = speech.Speaker(on=True)
    speaker.say("--version; $(id)")
    speaker._speaking.wait()
    assert heard.read_text() == repr(([], "--version; $(id)\n"))


@pytest.mark.parametrize(
    ("platform", "choice"), [("linux", "-v de"), ("darwin", "-v Eddy (Deutsch)"), ("win32", "-eq 'de'")]
)
def test_the_voice_is_one_of_the_language(monkeypatch, platform, choice):
    listing = b"Alex    en_US    # Hello!\nEddy (Deutsch) de_DE    # Hallo!\n"
    monkeypatch.setattr(speech, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(speech.shutil, "which", lambda program: program)
    monkeypatch.setattr(speech.subprocess, "run", lambda *arguments, **options: SimpleNamespace(stdout=listing))
    with speaking("de"):
        assert choice in " ".join(speech.voice())
