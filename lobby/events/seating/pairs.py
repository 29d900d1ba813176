"""Tables of two, as a matching of least cost. The bye is one more opponent, ranked last."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from lobby.events.seating.record import Record, Seating

NEARBY: Final = 12
"""Places apart. Matching 128 takes seconds if anyone may meet anyone, so that comes second."""


def pair(order: Sequence[int], record: Record, *, by_standing: bool) -> Seating:
    nearby = _match(order, record, NEARBY, by_standing=by_standing)
    if len(nearby.players) == len(order) and (len(order) <= NEARBY or record.allows(nearby)):
        return nearby
    return _match(order, record, len(order), by_standing=by_standing)


def _match(order: Sequence[int], record: Record, reach: int, *, by_standing: bool) -> Seating:
    import networkx  # Here, or it would slow every process's start.

    count = len(order)
    # Each aim outweighs all that follow it: no rematch, nobody's starts getting further out of
    # balance than two, close in standing, and one of each pair due to start.
    rematch, lopsided, step = count**5, count**4, count if by_standing else 0
    leads = [record.lead_in_starts(player) for player in order]
    graph = networkx.Graph()
    for high, low in combinations(range(count), 2):
        if low - high <= reach:
            both = leads[high], leads[low]
            cost = (
                rematch * record.meetings(order[high], order[low]) ** 2
                + lopsided * (min(both) > 1 or max(both) < -1)
                + step * (low - high) ** 2
                + (leads[high] == leads[low])
            )
            graph.add_edge(high, low, weight=cost)
    if count % 2:
        for player in record.due_a_bye(order):
            rank = order.index(player)
            graph.add_edge(rank, count, weight=step * (count - rank) ** 2)

    pairs = sorted(sorted(two) for two in networkx.min_weight_matching(graph))
    return Seating(
        tuple((order[high], order[low]) for high, low in pairs if low < count),
        next((order[high] for high, low in pairs if low == count), None),
    )
