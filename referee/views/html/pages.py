"""Fills the HTML templates. Every value is worded, if it is a message, and then escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from referee.text.language import language
from referee.text.messages import Message, Plural, worded
from referee.text.phrases import signed


def template_environment(package: str) -> Environment:
    """For the `templates` folder of a package. A template writes `Message("...")` and `Plural(...)` as Python does."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_worded,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(Message=Message, Plural=Plural, language=language)
    environment.filters.update(signed=signed)
    return environment


def printable_page(template: str, **values: object) -> str:
    """A page that needs no other file."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    return template_environment("referee.views.html")


def _worded(value: object) -> object:
    return worded(value) if isinstance(value, str) and not isinstance(value, Markup) else value
