"""What the rules of scoring say about a row of numbers. None stands for a player who has no number."""

from collections.abc import Sequence

from referee.game.rounds import round_scores

Numbers = Sequence[int | None]


def total(numbers: Numbers) -> int:
    return sum(filter(None, numbers))


def added(first: Numbers, second: Numbers) -> list[int]:
    return [(one or 0) + (other or 0) for one, other in zip(first, second, strict=True)]


def differences(after: Numbers, before: Numbers) -> list[int | None]:
    return [None if now is None else now - (then or 0) for now, then in zip(after, before, strict=True)]


def has_a_winner(scores: Numbers) -> bool:
    """Whether somebody loses, and one player gains, or several share the gain as in a tied blocked round."""
    gains = [score for score in scores if score and score > 0]
    return bool(gains) and max(gains) - min(gains) <= 1 and any(score and score < 0 for score in scores)


def is_one_sided(numbers: Numbers) -> bool:
    return len({number > 0 for number in numbers if number}) < 2


def scores_from_racks(racks: Numbers) -> list[int | None]:
    """The lowest rack wins. Racks may be written with either sign."""
    points = {seat: abs(rack) for seat, rack in enumerate(racks) if rack is not None}
    lowest = min(points.values())
    scores = round_scores(points, winners=[seat for seat, held in points.items() if held == lowest])
    return [scores.get(seat) for seat in range(len(racks))]


def winners(scores: Numbers) -> list[int]:
    """The seats that won. In a row of positive numbers that is known only if one player alone has any."""
    played = {seat: score for seat, score in enumerate(scores) if score is not None}
    gained = [seat for seat, score in played.items() if score > 0]
    if has_a_winner(scores) or (len(gained) == 1 and is_one_sided(scores)):
        return gained
    best = max(played.values(), default=0)
    if min(played.values(), default=0) < 0 <= best:
        return [seat for seat, score in played.items() if score == best]
    return []


def equal(numbers: Numbers, sums: Numbers) -> bool:
    return all((number or 0) == (wanted or 0) for number, wanted in zip(numbers, sums, strict=True))


def nearly_equal(numbers: Numbers, sums: Numbers) -> bool:
    """Whether a row could be these sums with a slip: most are right, or all are within a few points."""
    pairs = [(number or 0, wanted or 0) for number, wanted in zip(numbers, sums, strict=True) if number or wanted]
    errors = [abs(number - wanted) for number, wanted in pairs if number != wanted]
    size = sum(abs(wanted) for _, wanted in pairs)
    most_are_right = 2 * len(errors) < len(pairs)
    one_is_wrong = len(errors) == 1 and len(pairs) > 1 and total(sums) == 0
    all_are_close = max(errors, default=0) <= 2 and size > max(6, 2 * sum(errors))
    return most_are_right or one_is_wrong or all_are_close


def equal_but_for_one_slip(numbers: Numbers, sums: Numbers) -> bool:
    """Whether a row is what the sums would be, but for a mistyped round: it balances, and differs in one place."""
    errors = sum((number or 0) != (wanted or 0) for number, wanted in zip(numbers, sums, strict=True))
    return errors == 1 and total(numbers) == 0
