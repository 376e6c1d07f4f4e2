"""A table's rules as JSON."""

from typing import Any

from referee.ruleset import CLASSIC, Agreement


def house_json(agreement: Agreement, game: int | None, player: str | None) -> dict[str, Any]:
    rules = agreement.rules(player)
    return {
        "game": game,
        "player": player,
        **agreement.to_json(),
        "rules": rules.settings(),
        "differences": rules.differences(CLASSIC),
    }
