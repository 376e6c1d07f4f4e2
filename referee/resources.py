"""Finds the top-level `rules/` and `data/` folders, in a checkout or once installed."""

from importlib import import_module
from pathlib import Path


def rules_folder() -> Path:
    return _folder("referee_rules")


def data_folder() -> Path:
    return _folder("referee_data")


def _folder(package: str) -> Path:
    # `importlib.resources` would find the same folder, but its imports cost a tenth of `check`'s start-up allowance.
    return Path(import_module(package).__path__[0])
