"""Puts the sentences in a record into the language of the request."""

from typing import Any

from referee.text.messages import worded


def worded_record(value: Any) -> Any:
    """Only messages change. Keys, ids, names and tiles are the same in every language."""
    if isinstance(value, dict):
        return {key: worded_record(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [worded_record(item) for item in value]
    return worded(value) if isinstance(value, str) else value
