"""Prints a command's result, for people or as JSON."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console, RenderableType

from referee.cli.advice import advice
from referee.errors import RefereeError, RefusedError
from referee.system.os_errors import reason_for
from referee.text.cleaning import printable
from referee.text.messages import Message, worded
from referee.views.errors import error_text
from referee.views.terminal.layout import UNWRAPPED


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with status 1, which here means "illegal".


def emit(
    as_json: bool,
    record: Callable[[], dict[str, Any]],
    view: Callable[[], RenderableType],
    *,
    warning: RefereeError | None = None,
    saved: bool = False,
) -> None:
    """Print a result in the form that was asked for. Only that form is built. `saved` says that a change was stored."""
    warned = error_text(warning, advice) if warning else None
    if warned:
        print(printable(worded(warned)), file=sys.stderr)
    with printing(saved=saved):
        if as_json:
            from referee.views.json.wording import worded_record

            print(json.dumps(worded_record(record() | ({"warning": warned} if warned else {}))))
        else:
            piped = not sys.stdout.isatty() and "COLUMNS" not in os.environ
            _Console(width=UNWRAPPED if piped else None, markup=False, emoji=False, highlight=False).print(view())


@contextmanager
def printing(*, saved: bool = False) -> Iterator[None]:
    """A stored change must not end in status 2 because its report failed: whoever ran it would run it again."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would try again at exit.
        if is_closed_pipe(error):
            return
        problem = Message("Cannot write the output: {reason}.", reason=reason_for(error))
        if not saved:
            raise RefusedError(problem) from error
        print(worded(Message("{problem} The change itself was saved.", problem=problem)), file=sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has gone, as `head` does. Windows reports that as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)
