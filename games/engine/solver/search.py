"""Branch and bound over the numbers 1 to 13, for the least weight left on the rack."""

from typing import Final

from games.engine.melds import Meld
from games.engine.solver.steps import AFTER_NEXT, COPIES, JOKERS, LANE, NEXT, ON_RACK, steps
from games.engine.table import Table
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, NUMBERS, Tile, Tiles

ENDLESS: Final = 1 << 30
SHIFT_OF: Final = {tile: LANE * COLOURS.index(tile[0]) for tile in NUMBER_OF}


class Search:
    """Places every table tile and the best of the rack, spending jokers only where needed."""

    def __init__(self, on_table: Tiles, rack: Tiles, weights: dict[Tile, int]) -> None:
        self.jokers = 0
        self._weights = [0, *(weights[f"R{number}"] for number in NUMBERS)]
        # By number; the two slots after 13 take what 1 and 2 write before the start.
        self._tiles = [0] * (HIGHEST + 3)
        # By number and state: the least loss from there, or a floor under it if no step is known.
        self._floors: list[dict[int, int]] = [{} for _ in range(HIGHEST + 1)]
        self._best: list[dict[int, tuple[int, int, int]]] = [{} for _ in range(HIGHEST + 1)]
        self._count(on_table + rack, 1)
        for tile in rack:
            if tile != JOKER:
                self._tiles[NUMBER_OF[tile]] += 1 << SHIFT_OF[tile] + ON_RACK
        self.loss = self._least_loss(1, self.jokers << JOKERS, ENDLESS)

    def set_aside(self, table: Table) -> list[Meld]:
        """Take out, one by one, each meld that the rest can do without at no loss."""
        kept = []
        for meld in sorted(table, key=_top):
            # What is known about higher numbers still holds without this meld.
            stale = _top(meld) + 1
            floors, best = self._floors[:stale], self._best[:stale]
            self._floors[:stale] = [{} for _ in floors]
            self._best[:stale] = [{} for _ in best]
            self._count(meld, -1)
            if self._least_loss(1, self.jokers << JOKERS, self.loss + 1) == self.loss:
                kept.append(meld)
            else:
                self._count(meld, 1)
                self._floors[:stale], self._best[:stale] = floors, best
        return kept

    def plan(self) -> list[int]:
        """The best step for each number."""
        state, plan = self.jokers << JOKERS, []
        for number in NUMBERS:
            _, state, step = self._best[number][state]
            plan.append(step)
        return plan

    def _count(self, tiles: Tiles, change: int) -> None:
        for tile in tiles:
            if tile == JOKER:
                self.jokers += change
            else:
                number, one = NUMBER_OF[tile], change << SHIFT_OF[tile]
                self._tiles[number] += one << COPIES
                self._tiles[number - 1] += one << NEXT
                self._tiles[number - 2] += one << AFTER_NEXT

    def _least_loss(self, number: int, state: int, limit: int) -> int:
        """The least loss from `number` on if it is under `limit`; else a floor, at least that."""
        if number > HIGHEST:
            return 0
        floor = self._floors[number].get(state, 0)
        if floor >= limit or state in self._best[number]:
            return floor
        weight, least, best = self._weights[number], ENDLESS, None
        for option in steps(self._tiles[number] | state):
            loss = option[0] * weight
            if loss >= limit:
                least = min(least, loss)
                break
            loss += self._least_loss(number + 1, option[1], limit - loss)
            if loss < least:
                least = loss
                if loss < limit:
                    limit, best = loss, option
                    if loss <= floor:
                        break
        self._floors[number][state] = least
        if best:
            self._best[number][state] = best
        return least


def _top(meld: Meld) -> int:
    return max(NUMBER_OF.get(tile, 0) for tile in meld)
