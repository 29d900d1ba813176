"""How a round ends, who starts the next, and who has won the match."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from games.engine.tiles import Tile, Tiles


class Outcome(Struct, frozen=True):
    """A finished round. Its hands are turned over, so all of this is public."""

    winner: int | None
    points: int
    blocked: bool
    hands: tuple[Tiles, ...]
    values: tuple[int, ...]


def count_up(hands: Sequence[Tiles], value_of: Callable[[Tile], int]) -> Outcome:
    """The lowest hand scores the others, unless it is shared. An empty hand is the lowest."""
    values = tuple(sum(map(value_of, hand)) for hand in hands)
    lowest = min(values)
    winner = values.index(lowest) if values.count(lowest) == 1 else None
    points = 0 if winner is None else sum(values) - lowest
    return Outcome(winner, points, blocked=all(hands), hands=tuple(hands), values=values)


def next_starter(outcome: Outcome, starter: int) -> int:
    return (starter + 1) % len(outcome.hands) if outcome.winner is None else outcome.winner


def ends_match(totals: Sequence[int], target: int | None) -> bool:
    """Whether the round just scored was the last. No target means a single round."""
    return target is None or max(totals) >= target
