"""What an import did, or would do, as JSON."""

from collections.abc import Sequence
from typing import Any

from referee.service.transfer import Import, Merged
from referee.views.json.sheet import sheet_json


def imported_json(found: Import, merged: Sequence[Merged] | None, remarks: Sequence[str]) -> dict[str, Any]:
    """`merged` is None if nothing was stored."""
    games = list(found.archive.games) if merged is None else [game for game, _ in merged]
    record = sheet_json(games[0]) if len(games) == 1 else {}
    if merged is None:
        record |= {"game": None} if record else {}
        record["games"] = [
            {"game": None, "rounds": len(game.rounds), "totals": dict(zip(game.names, game.totals, strict=True))}
            for game in games
        ]
    else:
        record["games"] = [{"game": game.id, "fate": fate} for game, fate in merged]
    sheets = found.spreadsheet.sheets if found.spreadsheet else []
    read_as = [{"players": sheet.layout.players, "cells": sheet.style.cells, "fits": sheet.fits} for sheet in sheets]
    return record | {"read_as": read_as, "remarks": list(remarks), "dry_run": merged is None}
