"""A command's help, laid out as Typer does it but in the language of the request."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Any

from typer.core import TyperGroup

from referee.cli.language import OPTION, VARIABLE
from referee.text.language import languages
from referee.text.messages import Joined, Message, Prose, worded
from referee.text.phrases import listed

TYPERS_OWN_HELP = (
    Message("Show this message and exit."),
    Message("Install completion for the current shell."),
    Message("Show completion for the current shell, to copy it or customize the installation."),
)
"""Listed so that the catalogues have them."""


def write_help(ctx: Any, formatter: Any) -> None:
    parameters = [_with_worded_metavar(parameter) for parameter in ctx.command.get_params(ctx)]
    # Translators: heads the line that shows how a command is typed.
    usage = worded(Message("Usage:"))
    formatter.write_usage(ctx.command_path, " ".join(_usage(ctx, parameters)), prefix=f"{usage} ")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text("\n\n".join(_paragraphs(ctx.command.help)))
    sections = {
        Message("Arguments:"): [_row(ctx, one) for one in parameters if one.param_type_name == "argument"],
        Message("Options:"): [_row(ctx, one) for one in parameters if one.param_type_name == "option"],
        Message("Commands:"): list(_command_rows(ctx)),
    }
    for heading, rows in sections.items():
        if rows:
            formatter.write_paragraph()
            formatter.write_text(worded(heading))
            with formatter.indentation():
                formatter.write_dl(rows)


def _paragraphs(english: str) -> list[str]:
    """Typer keeps only the text of a help `Message`, so each paragraph is looked up by that."""
    return [worded(Prose(paragraph)) for paragraph in english.split("\n\n")]


def _with_worded_metavar(parameter: Any) -> Any:
    shown = copy(parameter)
    shown.metavar = parameter.metavar and worded(parameter.metavar)
    return shown


def _usage(ctx: Any, parameters: list[Any]) -> Iterator[str]:
    yield worded(Message("[OPTIONS]"))
    for parameter in parameters:
        yield from parameter.get_usage_pieces(ctx)
    if isinstance(ctx.command, TyperGroup):
        yield worded(Message("COMMAND [ARGS]..."))


def _row(ctx: Any, parameter: Any) -> tuple[str, str]:
    term, _ = parameter.get_help_record(ctx)
    if OPTION in parameter.opts:
        codes = listed(languages(), "or")
        return term, worded(Message("{languages}. Also set by {variable}.", languages=codes, variable=VARIABLE))
    text, remarks = " ".join(_paragraphs(parameter.help)), worded(Joined("; ", _remarks(parameter)))
    return term, f"{text}  [{remarks}]" if remarks else text


def _remarks(parameter: Any) -> Iterator[str]:
    if parameter.default and parameter.show_default:
        yield Message("default: {value}", value=parameter.default)
    if getattr(parameter.type, "max", None) is not None:
        yield f"{parameter.type.min}<=x<={parameter.type.max}"
    if parameter.required:
        yield Message("required", "of a command's argument")


def _command_rows(ctx: Any) -> Iterator[tuple[str, str]]:
    """Each with its first sentence, which is wrapped where Typer would cut it short."""
    if not isinstance(ctx.command, TyperGroup):
        return
    group: Any = ctx.command
    for name in group.list_commands(ctx):
        summary = _paragraphs(group.get_command(ctx, name).help)[0]
        yield name, re.split(r"(?<=\w\w\.) ", summary)[0]
