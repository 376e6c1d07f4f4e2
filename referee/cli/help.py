"""What every command has: `--lang`, and help that can be translated.

Help is written as `Message`s, where Typer would take a docstring, so that it is extracted like any other text.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from typer.core import TyperCommand, TyperGroup, TyperOption

from referee.cli.language import OPTION
from referee.text.language import languages
from referee.text.messages import Message

_Function = TypeVar("_Function", bound=Callable[..., object])


def described(*paragraphs: Message) -> Callable[[_Function], _Function]:
    """Give a command its help. The first sentence stands for it in the list of commands."""

    def describe(function: _Function) -> _Function:
        function.__doc__ = "\n\n".join(paragraphs)
        return function

    return describe


def _complete_language(ctx: Any, args: list[str], incomplete: str) -> list[str]:
    return [code for code in languages() if code.startswith(incomplete)]


class _Multilingual:
    params: list[Any]

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        """The option is declared for help and completion. `take_language` has already read it."""
        super().__init__(*arguments, **settings)
        self.params.append(
            TyperOption(
                param_decls=[OPTION], metavar=Message("CODE"), expose_value=False, autocompletion=_complete_language
            )
        )

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from referee.cli.help_page import write_help

        write_help(ctx, formatter)


class BaseCommand(_Multilingual, TyperCommand):
    pass


class BaseGroup(_Multilingual, TyperGroup):
    pass
