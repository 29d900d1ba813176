"""A lay taken apart into movements of one tile, in an order that a person can follow.

Twins must be told apart here, so a tile is a number: first the table's tiles, meld by meld, and
then those from the rack.
"""

from collections.abc import Iterable, Iterator
from itertools import count, pairwise
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from games.engine.melds import Meld, group_number, identity, reads
from games.engine.table import Table, tiles_on
from games.engine.tiles import JOKER, Tiles

Row: TypeAlias = tuple[int, ...]
"""Tiles that lie together. Half-way through a lay they need not be a meld."""


class Movement(Struct, frozen=True):
    """`tile` starts a meld, is added beside `other`, or takes the place of the joker `other`.

    In a split no tile leaves its run, which is cut between `other` and `tile`.
    """

    kind: Literal["start", "add", "free", "split"]
    tile: int
    other: int | None
    undone: tuple[Row, ...]
    made: tuple[Row, ...]
    """The rows that lie on the table in place of those `undone`."""


def movements(
    before: Table, laid: Tiles, after: Table, *, high_one: bool = False
) -> list[Movement]:
    """From `before` to the melds of `after`, though a group may end in another order."""
    work = _Rework(before, laid, after, high_one)
    made: list[Movement] = []
    while options := list(work.options()):
        # Other tiles' leaving may have left one just where it belongs.
        idle = next((option for option in options if set(option.made) == set(option.undone)), None)
        if not idle:
            made.append(min(options, key=lambda option: work.awkwardness(option, made)))
        work.make(idle or made[-1])
    return made


class _Rework:
    """Each new meld grows round the tiles that it keeps of an old one, which never move."""

    def __init__(self, before: Table, laid: Tiles, after: Table, high_one: bool) -> None:
        self._faces = (*tiles_on(before), *laid)
        self._first_held = len(tiles_on(before))
        self._high_one = high_one
        numbers = count()
        self._rows: list[Row] = [tuple(next(numbers) for _ in meld) for meld in before]
        kept = _kept_tiles(before, self._rows, after)
        self._settled = {tile for places in kept for tile in places.values()}
        loose = [tile for tile in range(len(self._faces)) if tile not in self._settled]
        self._goals = [self._goal(meld, kept[index], loose) for index, meld in enumerate(after)]
        self._goal_of = {tile: goal for goal in self._goals for tile in goal}

    def _goal(self, meld: Meld, kept: dict[int, int], loose: list[int]) -> Row:
        goal = []
        for place, face in enumerate(meld):
            if place in kept:
                goal.append(kept[place])
            else:
                goal.append(next(tile for tile in loose if self._faces[tile] == face))
                loose.remove(goal[-1])
        if kept and group_number(meld):
            return (*sorted(kept.values()), *(tile for tile in goal if tile not in self._settled))
        return tuple(goal)

    def options(self) -> Iterator[Movement]:
        for row in self._rows:
            for place, (left, right) in enumerate(pairwise(row), 1):
                if {left, right} <= self._settled and right not in self._goal_of[left]:
                    yield Movement("split", right, left, (row,), (row[:place], row[place:]))
        for goal in self._goals:
            if self._settled.isdisjoint(goal):
                yield from map(self._start, goal)
            for left, right in pairwise(goal):
                if left in self._settled and right not in self._settled:
                    yield self._add(right, left, side=1)
                elif right in self._settled and left not in self._settled:
                    yield self._add(left, right, side=-1)

    def awkwardness(self, option: Movement, earlier: list[Movement]) -> tuple[int, ...]:
        """Break nothing, finish the meld in hand, mend what is broken, and lead with the rack."""
        goal = self._goal_of[option.tile]
        broken = sum(map(self._is_broken, option.made)) - sum(map(self._is_broken, option.undone))
        carries_on = bool(earlier) and earlier[-1].tile in goal
        return (
            broken - (option.kind in ("start", "free")) > 0,
            not carries_on,
            not any(map(self._is_broken, option.undone)),
            broken - (option.kind == "free"),
            option.kind != "split",
            option.tile < self._first_held,
        )

    def make(self, movement: Movement) -> None:
        self._rows = [row for row in self._rows if row not in movement.undone]
        self._rows += movement.made
        self._settled.add(movement.tile)

    def _start(self, tile: int) -> Movement:
        source = self._row_of(tile)
        undone = (source,) if source else ()
        return Movement("start", tile, None, undone, (*self._without(source, tile), (tile,)))

    def _add(self, tile: int, beside: int, side: int) -> Movement:
        source, target = self._row_of(tile), self._row_of(beside)
        undone = tuple(row for row in dict.fromkeys((source, target)) if row)
        rows = self._without(source, tile) + ([] if source == target else [target])
        target = next(row for row in rows if beside in row)
        rows.remove(target)
        place = target.index(beside)
        gap = place + (side > 0)
        longer = (*target[:gap], tile, *target[gap:])
        if self._is_broken(longer) and self._faces[tile] != JOKER:
            for joker in target:
                swapped = tuple(tile if other == joker else other for other in target)
                if self._is_leaving_joker(joker) and self._is_in_order(swapped, tile):
                    return Movement("free", tile, joker, undone, (*rows, (joker,), swapped))
        return Movement("add", tile, beside, undone, (*rows, longer))

    def _is_leaving_joker(self, tile: int) -> bool:
        return self._faces[tile] == JOKER and tile not in self._settled

    def _is_in_order(self, row: Row, tile: int) -> bool:
        goal = self._goal_of[tile]
        placed = [other for other in row if other in goal and other in {tile, *self._settled}]
        return not self._is_broken(row) and placed == sorted(placed, key=goal.index)

    def _without(self, row: Row, tile: int) -> list[Row]:
        """What is left of a row. A run parts there, unless both sides are to stay together."""
        if not row:
            return []
        place = row.index(tile)
        left, right = row[:place], row[place + 1 :]
        goals = [{self._goal_of[t] for t in side if t in self._settled} for side in (left, right)]
        is_group = group_number(self._read(row)) and len(goals[0] | goals[1]) < 2
        parts = [left + right] if is_group or goals[0] & goals[1] else [left, right]
        return [part for part in parts if part]

    def _row_of(self, tile: int) -> Row:
        return next((row for row in self._rows if tile in row), ())

    def _read(self, row: Row) -> Meld:
        return tuple(self._faces[tile] for tile in row)

    def _is_broken(self, row: Row) -> bool:
        return not reads(self._read(row), high_one=self._high_one)


class _Match(NamedTuple):
    source: int
    target: int
    places: dict[int, int]
    """Where tiles lie in the old meld `source`, by their places in the new meld `target`."""


def _kept_tiles(before: Table, rows: list[Row], after: Table) -> list[dict[int, int]]:
    """For each new meld, by place, the tiles that lie there already."""

    def rank(match: _Match) -> tuple[bool, bool, int]:
        old, new = before[match.source], after[match.target]
        return identity(old) == identity(new), old == new, len(match.places)

    matches = [
        _Match(source, target, places)
        for source, old in enumerate(before)
        for target, new in enumerate(after)
        if not set(old).isdisjoint(new)
        for places in _matches(old, new)
    ]
    kept: list[dict[int, int]] = [{} for _ in after]
    while matches:
        source, target, places = max(matches, key=rank)
        kept[target] = {new: rows[source][old] for new, old in places.items()}
        others = [match for match in matches if match.target != target]
        matches = [match for match in others if match.source != source]
        if not group_number(before[source]):
            rivals = (match for match in others if match.source == source)
            matches += _clear_of(rivals, min(places.values()), max(places.values()))
    return kept


def _clear_of(matches: Iterable[_Match], first: int, last: int) -> Iterator[_Match]:
    """What is left of `matches` on either side of a stretch of their run that is taken."""
    for match in matches:
        left = {new: old for new, old in match.places.items() if old < first}
        right = {new: old for new, old in match.places.items() if old > last}
        # One tile is not worth a split.
        yield from (match._replace(places=side) for side in (left, right) if len(side) > 1)


def _matches(old: Meld, new: Meld) -> Iterator[dict[int, int]]:
    """Each way that tiles of `old` could stay as they lie in `new`: their old places, by new."""
    if group_number(old) and group_number(old) == group_number(new):
        free = dict(enumerate(old))
        places = {}
        for place, face in enumerate(new):
            if (found := next((at for at in free if free[at] == face), None)) is not None:
                places[place] = found
                del free[found]
        yield places
        return
    shifts = {at - new.index(face) for at, face in enumerate(old) if face != JOKER and face in new}
    for shift in sorted(shifts):
        lined_up = enumerate(old, -shift)
        yield {at: at + shift for at, face in lined_up if 0 <= at < len(new) and new[at] == face}
