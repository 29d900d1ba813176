"""Tables of three or four, by a tabu search over swaps: no quick exact method is known."""

import math
import random
from collections.abc import Sequence
from itertools import combinations
from typing import Final

from lobby.events.seating.record import Record, Seating

REPEAT: Final = 10**7
"""The cost of meeting someone again, which outweighs all the other costs together."""
TABLE_AWAY: Final = 32
BOTH_DUE_TO_START: Final = 8
MOST_SWAPS: Final = 600
MOVERS_TRIED: Final = 6
BARRED_FOR: Final = (2, 7)


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as will do, differing by one at most, with the smaller ones last."""
    count = math.ceil(players / size)
    return [(players + count - 1 - table) // count for table in range(count)]


def group(
    order: Sequence[int], size: int, record: Record, dice: random.Random, *, by_standing: bool
) -> Seating:
    sizes = table_sizes(len(order), size)
    homes = [table for table, chairs in enumerate(sizes) for _ in range(chairs)]
    fewest_starts = min(map(record.starts, order))
    due = {player for player in order if record.starts(player) == fewest_starts}

    def together(one: int, other: int) -> int:
        if one == other:
            return 0
        both_due = one in due and other in due
        return REPEAT * record.meetings(one, other) ** 2 + BOTH_DUE_TO_START * both_due

    def sitting(player: int, home: int, table: int) -> int:
        if by_standing:
            return TABLE_AWAY * (table - home) ** 2
        # A smaller table is easier to win, so turns at one are shared out.
        return record.times_at_table_of(sizes[table], player) if sizes[table] < sizes[0] else 0

    pair_costs = [[together(one, other) for other in order] for one in order]
    table_costs = [
        [sitting(player, home, table) for table in range(len(sizes))]
        for player, home in zip(order, homes, strict=True)
    ]
    to_spread = [] if by_standing else [rank for rank, one in enumerate(order) if one in due]
    parted = _part(Layout(homes, pair_costs, table_costs), to_spread, dice)
    layout = Layout(parted, pair_costs, table_costs)
    _settle(layout)
    return Seating(
        tuple(
            tuple(player for player, at in zip(order, layout.tables, strict=True) if at == table)
            for table in range(len(sizes))
        )
    )


class Layout:
    """Each player's table, by rank, with what each would cost at every table kept up to date."""

    def __init__(
        self, tables: Sequence[int], pair_costs: list[list[int]], table_costs: list[list[int]]
    ) -> None:
        self.tables = list(tables)
        self._pair_costs = pair_costs
        self._costs = [list(row) for row in table_costs]
        for costs, with_others in zip(self._costs, pair_costs, strict=True):
            for table, cost in zip(tables, with_others, strict=True):
                costs[table] += cost

    def repeaters(self) -> list[int]:
        return [one for one, table in enumerate(self.tables) if self._costs[one][table] >= REPEAT]

    def bunched(self, players: list[int]) -> list[int]:
        """These players, if two share a table while another table has none of them."""
        reached = {self.tables[one] for one in players}
        return players if len(reached) < min(len(players), len(set(self.tables))) else []

    def cost_of_swap(self, one: int, other: int) -> int:
        here, there = self.tables[one], self.tables[other]
        ones, others = self._costs[one], self._costs[other]
        moved = ones[there] - ones[here] + others[here] - others[there]
        return moved - 2 * self._pair_costs[one][other]

    def swap(self, one: int, other: int) -> None:
        here, there = self.tables[one], self.tables[other]
        for costs, with_others in zip(self._costs, self._pair_costs, strict=True):
            change = with_others[other] - with_others[one]
            costs[here] += change
            costs[there] -= change
        self.tables[one], self.tables[other] = there, here


def _part(layout: Layout, due_to_start: list[int], dice: random.Random) -> list[int]:
    """The best tables seen. Whoever has just moved stays a while, which leads out of dead ends."""
    best, cost, least = list(layout.tables), 0, 0
    barred_until = [0] * len(best)
    for step in range(MOST_SWAPS):
        if not (movers := layout.repeaters() or layout.bunched(due_to_start)):
            return layout.tables
        swaps = [
            (change, dice.random(), one, other)
            for one in dice.sample(movers, min(len(movers), MOVERS_TRIED))
            for other, table in enumerate(layout.tables)
            if table != layout.tables[one]
            if cost + (change := layout.cost_of_swap(one, other)) < least
            or barred_until[one] <= step >= barred_until[other]
        ]
        if not swaps:
            continue
        change, _, one, other = min(swaps)
        layout.swap(one, other)
        barred_until[one] = barred_until[other] = step + dice.randint(*BARRED_FOR)
        cost += change
        if cost < least:
            best, least = list(layout.tables), cost
    return best


def _settle(layout: Layout) -> None:
    """Makes every swap that is a gain, until none is left."""
    gained = True
    while gained:
        gained = False
        for one, other in combinations(range(len(layout.tables)), 2):
            if layout.tables[one] != layout.tables[other] and layout.cost_of_swap(one, other) < 0:
                layout.swap(one, other)
                gained = True
