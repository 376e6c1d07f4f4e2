"""Fills a translated template, with thousands and decimals marked as its language marks them."""

from string import Formatter


class Figures(Formatter):
    def __init__(self, sample: str) -> None:
        """`sample` is 1,234.5 as the language writes it."""
        thousands, _, decimal = sample.removeprefix("1").removesuffix("5").partition("234")
        self._marks = {ord(","): thousands, ord("."): decimal}

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self._marks) if isinstance(value, int | float) else text
