"""Fixed schedules for a field that has not changed since its first stage.

Choosing one stage at a time can use up the meetings that a later one needs. These look ahead: a
round robin for pairs, and five stages without a repeat for sixteen at fours.
"""

from collections.abc import Sequence
from typing import Final

from lobby.events.seating.groups import table_sizes
from lobby.events.seating.record import Seating

# Multiplication in the field of four elements, where adding is exclusive or.
TIMES_IN_FOUR: Final = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def next_in_rota(players: Sequence[int], size: int, past: Sequence[Seating]) -> Seating | None:
    """It may repeat an opponent, if the rota has run out or seats were swapped."""
    if not past:
        return None
    first = past[0]
    smallest = 2 if size == 2 else table_sizes(len(players), size)[-1]
    if sorted(first.players) != sorted(players) or set(map(len, first.tables)) != {smallest}:
        return None
    if size == 2:
        return _round_robin(first, len(past))
    return _moving_chairs(first.tables, len(past)) if first.bye is None else None


def _round_robin(first: Seating, stage: int) -> Seating:
    """The circle method: one player, or the bye, stays put while the others move round."""
    pairs = list(first.tables)
    centre, top = pairs.pop(0) if first.bye is None else (None, first.bye)
    facing = [pair[:: -1 if row % 2 else 1] for row, pair in enumerate(pairs)]
    ring = [top, *(pair[0] for pair in facing), *(pair[1] for pair in reversed(facing))]
    turned = stage % len(ring)
    ring = ring[turned:] + ring[:turned]
    tables = [(ring[row + 1], ring[-row - 1])[:: -1 if row % 2 else 1] for row in range(len(pairs))]
    if centre is None:
        return Seating(tuple(tables), ring[0])
    return Seating(((centre, ring[0])[:: -1 if stage % 2 else 1], *tables))


def _moving_chairs(first: Sequence[Sequence[int]], stage: int) -> Seating:
    """At each stage, whoever first had chair n moves on by n tables, and the next chair starts."""
    count, size = len(first), len(first[0])
    if stage == count == size:
        return Seating(tuple(zip(*first, strict=True)))

    def came_from(table: int, chair: int) -> int:
        if count == len(TIMES_IN_FOUR) >= size:
            return table ^ TIMES_IN_FOUR[stage % count][chair]
        return (table - stage * chair) % count

    chairs = [(chair + stage) % size for chair in range(size)]
    return Seating(
        tuple(
            tuple(first[came_from(table, chair)][chair] for chair in chairs)
            for table in range(count)
        )
    )
