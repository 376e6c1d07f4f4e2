"""The voice."""

import sys

from referee.system import speech


def test_a_name_is_spoken_as_a_line_of_data_and_only_when_asked(tmp_path, monkeypatch):
    heard = tmp_path / "heard"
    listener = f"import sys; open({str(heard)!r}, 'a').write(repr((sys.argv[1:], sys.stdin.read())))"
    monkeypatch.setattr(speech, "voice", lambda: (sys.executable, "-c", listener))
    speech.Speaker().say("Ann")
    speaker = speech.Speaker(on=True)
    speaker.say("--version; $(id)")
    speaker._speaking.wait()
    assert heard.read_text() == repr(([], "--version; $(id)\n"))
