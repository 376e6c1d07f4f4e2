"""Finds the scores file, for front ends, which hand its path to the use cases."""

from referee.store.file import scores_path

__all__ = ["scores_path"]
