"""`referee check`, when a photo stands for some of the tiles."""

from referee.cli.advice import advice
from referee.cli.output import emit
from referee.cli.tiles_or_photo import Photos
from referee.judge import Position
from referee.service.photos import SeenPosition, check_seen
from referee.service.rules_in_force import RulesInForce
from referee.views.json.photo import seen_verdict_json
from referee.views.terminal.photo import seen_verdict_view


def check_photos(position: Position, photos: Photos, rules: RulesInForce, *, as_json: bool) -> int:
    """Status 1 is "illegal" or "no sure answer", as for `ask`."""
    seen = SeenPosition(
        photos.seen("layout", position.layout),
        None if position.before is None else photos.seen("before", position.before),
        None if position.rack is None else photos.seen("rack", (position.rack,)),
        position.opening,
    )
    result = check_seen(seen, rules)
    emit(
        as_json,
        lambda: photos.record(seen_verdict_json(result)),
        lambda: photos.view(seen_verdict_view(result, advice)),
        warning=rules.warning,
    )
    return 0 if result.legal else 1
