"""Says a name aloud with the system's own voice. The name goes in on standard input, never into a command line."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress

from referee.text.messages import Message

_SAPI = (
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
_VOICES = {
    "darwin": (("say",),),
    "win32": (("powershell", "-NoProfile", "-NonInteractive", "-Command", _SAPI),),
}
_ELSEWHERE = (("espeak-ng", "--stdin"), ("espeak", "--stdin"))

NO_VOICE = Message("No voice was found. Install espeak-ng to have names spoken.")


def voice() -> tuple[str, ...] | None:
    """The command that speaks its standard input, if this system has one."""
    return next((command for command in _VOICES.get(sys.platform, _ELSEWHERE) if shutil.which(command[0])), None)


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
