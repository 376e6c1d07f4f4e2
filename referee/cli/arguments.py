"""Makes a command line mean what was meant: forgotten quotes, `-5` as a word, options before the command."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any

from referee.cli.advice import repeated
from referee.cli.help import BaseCommand
from referee.errors import UnreadableError
from referee.notation import holds_several_tiles, join_arguments
from referee.photo.formats import names_a_picture
from referee.text.messages import Message

TILE_OPTIONS = ("--before", "--rack", "--table")


class Command(BaseCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        args = [f" {word}" if re.match(r"-[0-9]", word) else word for word in args]
        with_values = {name for p in self.params if not getattr(p, "is_flag", True) for name in p.opts}
        if with_values & set(TILE_OPTIONS) and not ctx.resilient_parsing:
            has_layout = any(parameter.name == "layout" for parameter in self.params)
            args = _gathered(args, with_values, has_layout=has_layout)
        ctx.allow_extra_args = True  # So that they are refused here, in words that say what to do.
        extra = super().parse_args(ctx, args)
        if extra and not ctx.resilient_parsing:
            from referee.cli.usage_errors import extra_words_message

            raise UnreadableError(extra_words_message(extra, ctx.command_path, self.params))
        return extra


def with_options_last(arguments: Sequence[str]) -> list[str]:
    """`referee --db F sheet` is `referee sheet --db F`, and likewise for `--game` and `--json`."""
    rest, leading = list(arguments), []
    while rest and rest[0].partition("=")[0] in ("--db", "--game", "--json"):
        size = 2 if rest[0] in ("--db", "--game") else 1
        leading += rest[:size]
        del rest[:size]
    return rest + leading


def choice_in(arguments: Sequence[str]) -> str:
    """The `--game` or `--tournament` of a command line, for advice to repeat."""
    words = [part for word in arguments for part in (word.split("=", 1) if word.startswith("--") else [word])]
    return "".join(repeated(option, value) for option, value in pairwise(words) if option in ("--game", "--tournament"))


def _is_bare(word: str) -> bool:
    return word == "-" or not word.startswith("-")


def _gathered(args: list[str], with_values: set[str], *, has_layout: bool) -> list[str]:
    """Give each tile option all the bare words after it, unless those may be the layout, which is yet to come."""
    result: list[str] = []
    seen: list[str] = []
    layout_given = not has_layout or any(word.partition("=")[0] == "--file" for word in args)
    layout_closed = False
    rest = [word for word in args if word != "--"]
    while rest:
        word = rest.pop(0)
        option, equals, attached = word.partition("=")
        if _is_bare(word):
            if layout_closed:
                raise _unclear(seen[-1])
            layout_given = True
            result.append(word)
        elif option in TILE_OPTIONS and option in with_values:
            if option in seen:
                raise UnreadableError(
                    Message("{option} was given twice. Put all its tiles after one {option}.", option=option)
                )
            seen.append(option)
            bare = list(takewhile(_is_bare, rest))
            words = [attached, *bare] if equals else bare
            if not words:
                raise UnreadableError(
                    Message('{option} needs tiles after it, as in {option} "r1 r2 r3".', option=option)
                )
            if not layout_given and len(words) > 1 and not _stands_alone(words):
                raise _unclear(option)
            taken = words if layout_given else words[:1]
            del rest[: len(taken) - bool(equals)]
            layout_closed = layout_given
            result.append(f"{option}={join_arguments(taken)}")
        else:
            layout_closed = layout_closed or (layout_given and bool(seen))
            result += [word, rest.pop(0)] if word in with_values and rest else [word]
    return result


def _stands_alone(words: list[str]) -> bool:
    """Whether the first word is surely all of an option's value, and the others the layout."""
    value = words[0].strip()
    one_each = len(words) == 2 and (holds_several_tiles(words[1]) or names_a_picture(words[1]))
    if names_a_picture(value):
        return True
    return not value.endswith((",", ";")) and (" " in value or not value or one_each)


def _unclear(option: str) -> UnreadableError:
    return UnreadableError(
        Message(
            "Cannot tell which tiles belong to {option}. Put the layout first, or quote each part: "
            '"r4 r5 r6 r7" {option} "r4 r5 r6"',
            option=option,
        )
    )
