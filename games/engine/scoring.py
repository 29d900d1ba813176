"""How a round ends, who starts the next, and who has won the match."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import force_setattr

from games.engine.tiles import Tile, Tiles


class Outcome(Struct, frozen=True):
    """A finished round. Its hands are turned over, so all of this is public."""

    winner: int | None
    points: int
    blocked: bool
    hands: tuple[Tiles, ...]
    values: tuple[int, ...]
    scores: tuple[int, ...] = ()
    """What the round adds to each seat's total. Filled in for an outcome stored without it."""

    def __post_init__(self) -> None:
        force_setattr(self, "scores", self.gains)

    @property
    def gains(self) -> tuple[int, ...]:
        """`scores` where they were given. Otherwise only the winner's total changes."""
        seats = range(len(self.hands))
        return self.scores or tuple(self.points if seat == self.winner else 0 for seat in seats)


def count_up(
    hands: Sequence[Tiles],
    value_of: Callable[[Tile], int],
    *,
    at_least: Sequence[int] = (),
    plus_minus: bool = False,
) -> Outcome:
    """The lowest hand scores the others, unless it is shared. An empty hand is the lowest.

    `at_least` is the least that each seat's hand counts.
    """
    values = tuple(
        max(sum(map(value_of, hand)), least)
        for hand, least in zip(hands, at_least or [0] * len(hands), strict=True)
    )
    lowest = min(values)
    winner = values.index(lowest) if values.count(lowest) == 1 else None
    points, scores = 0, [0] * len(hands)
    if winner is not None:
        if plus_minus:
            scores = [lowest - value for value in values]
        scores[winner] = points = -sum(scores) if plus_minus else sum(values) - lowest
    return Outcome(winner, points, all(hands), tuple(hands), values, tuple(scores))


def next_starter(outcome: Outcome, starter: int) -> int:
    return (starter + 1) % len(outcome.hands) if outcome.winner is None else outcome.winner


def ends_match(
    totals: Sequence[int], target: int | None, *, rounds: int | None = None, played: int = 0
) -> bool:
    """Whether the round just scored, which `played` includes, was the last.

    A match has a fixed number of `rounds` or a `target`. With neither it is a single round.
    """
    if rounds is not None:
        return played >= rounds
    return target is None or max(totals) >= target
