"""Multiset difference, for tiles or sets of which there may be several copies."""

from collections.abc import Iterable
from typing import TypeVar

_T = TypeVar("_T")


def without(items: Iterable[_T], taken: Iterable[_T]) -> tuple[_T, ...]:
    """The items in their order, less one of each that is taken. For so few, it is quicker than `Counter`."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)
