"""Says a name aloud with the system's own voice. The name goes in on standard input, never into a command line."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache

from referee.text.language import ENGLISH, language
from referee.text.messages import Message

_SAPI = (
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; "
    "$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$own = $speaker.GetInstalledVoices() | "
    "Where-Object {{ $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq '{code}' }}; "
    "if ($own -and $speaker.Voice.Culture.TwoLetterISOLanguageName -ne '{code}') "
    "{{ $speaker.SelectVoice(@($own)[0].VoiceInfo.Name) }}; "
    "$speaker.Speak([Console]::In.ReadToEnd())"
)
_PROGRAMS = {"darwin": ("say",), "win32": ("powershell",)}
_ELSEWHERE = ("espeak-ng", "espeak")

NO_VOICE = Message("No voice was found. Install espeak-ng to have names spoken.")


def voice() -> tuple[str, ...] | None:
    """The command that speaks its standard input, if this system has one. It prefers a voice of the language."""
    program, code = next(filter(shutil.which, _PROGRAMS.get(sys.platform, _ELSEWHERE)), None), language()
    if program is None:
        return None
    if program == "powershell":
        return program, "-NoProfile", "-NonInteractive", "-Command", _SAPI.format(code=code)
    if program == "say":
        name = None if code == ENGLISH else _mac_voice(code)
        return (program, "-v", name) if name else (program,)
    return program, "--stdin", "-v", code


@cache
def _mac_voice(code: str) -> str | None:
    """`say` chooses only by name. It lists each voice as `Anna   de_DE   # Hallo!`."""
    with suppress(OSError, subprocess.TimeoutExpired):
        listing = subprocess.run(["say", "-v", "?"], capture_output=True, timeout=5, check=False).stdout
        if found := re.search(rf"^(.+?) +{code}[_-]\w+ +#", listing.decode(errors="replace"), re.MULTILINE):
            return found[1]
    return None


class Speaker:
    def __init__(self, *, on: bool = False) -> None:
        self.on = on
        self._speaking: subprocess.Popen[bytes] | None = None

    def say(self, name: str) -> None:
        """Start speaking and return at once, cutting short the name before. A voice that fails is silence."""
        if not self.on or (command := voice()) is None:
            return
        if self._speaking:
            self._speaking.kill()
            self._speaking.wait()
        with suppress(OSError):
            quiet = subprocess.DEVNULL
            self._speaking = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
            if self._speaking.stdin:
                with self._speaking.stdin as speech:
                    # Both `say` and eSpeak take [[...]] in the text as an instruction, and eSpeak drops the last byte.
                    speech.write(re.sub(r"[\[\]]", " ", name).encode() + b"\n")
