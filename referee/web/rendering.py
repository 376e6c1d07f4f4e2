"""Fills the phone's templates, which can also include those of the printed pages."""

from collections.abc import Callable
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader
from markupsafe import Markup

from referee.ruleset.switches import spelled
from referee.service.photos import photos_available
from referee.text.language import speaking
from referee.text.messages import Joined, Sentence
from referee.text.phrases import day, listed
from referee.tiles import COLOURS, JOKER, NUMBERED
from referee.views import entry, solution, verdict
from referee.views.headline import headline
from referee.views.html.pages import template_environment
from referee.web.advice import explained
from referee.web.assets import asset_url, script_urls


def rendered(template: str, **values: object) -> str:
    return environment().get_template(template).render(values)


@cache
def environment() -> Environment:
    environment = template_environment("referee.web")
    environment.loader = ChoiceLoader([PackageLoader("referee.web"), PackageLoader("referee.views.html")])
    environment.auto_reload = False
    environment.globals.update(
        asset=asset_url, Joined=Joined, Sentence=Sentence, COLOURS=COLOURS, JOKER=JOKER, NUMBERED=NUMBERED
    )
    environment.globals.update(scripts=script_urls, in_language=_in_language)
    environment.globals.update(headline=headline, entry_words=entry, solution_words=solution, verdict_words=verdict)
    environment.globals.update(photos_available=photos_available)
    environment.filters.update(day=day, explained=explained, kind=_kind, listed=listed, spelled=spelled)
    return environment


def _in_language(code: str, caller: Callable[[], Markup]) -> Markup:
    """For `{% call in_language("de") %}`."""
    with speaking(code):
        return caller()


def _kind(value: object) -> str:
    return type(value).__name__
