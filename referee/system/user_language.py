"""The languages that the user has set for their computer."""

import os
import sys

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def preferred_languages() -> list[str]:
    """Locale names, best first, as GNU gettext finds them: `LANGUAGE` outranks any locale but `C`."""
    name = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None)
    if name in ("C", "POSIX"):
        return []
    return (os.environ.get("LANGUAGE") or name or _display_language()).split(":")


def _display_language() -> str:
    """Windows keeps it outside the environment."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    else:  # noqa: RET505 - mypy follows only this form of platform check.
        return ""
