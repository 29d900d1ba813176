"""Turning the search's steps into melds."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from typing import Final

from games.engine.melds import AFTER_HIGHEST, SHORTEST, Meld
from games.engine.solver.packing import BRIDGES, IN_GROUPS, IN_RUNS, LEVEL, ORDER, SHIFTS, STAYING
from games.engine.tiles import COLOURS, HIGHEST, JOKER, Tile, Tiles

FACES: Final = {number: tuple(f"{colour}{number}" for colour in COLOURS) for number in ORDER}
FACES[AFTER_HIGHEST] = FACES[1]
EACH_COUNT: Final = sum(3 << shift for shift in SHIFTS)
ANY_GROUP: Final = EACH_COUNT << IN_GROUPS


def staying(plan: list[int]) -> list[Tile]:
    """The tiles that `plan` leaves on the rack."""
    return [
        tile
        for number, step in _numbered(plan)
        if step >> LEVEL
        for tile in _counted(number, step >> STAYING)
    ]


def assemble(plan: list[int]) -> list[Meld]:
    numbered = list(_numbered(plan))
    anywhere = reduce(or_, plan)
    melds = []
    for colour, shift in enumerate(SHIFTS):
        if anywhere >> shift + IN_RUNS & 3:
            melds += _runs(colour, numbered)
    for number, step in numbered:
        if step & ANY_GROUP:
            melds += _groups(number, step >> IN_GROUPS & EACH_COUNT)
    return melds


def _numbered(plan: list[int]) -> Iterator[tuple[int, int]]:
    """A plan ends at 1. It begins at 14 if it has a step for the 1s after the 13s."""
    return zip(range(len(plan), 0, -1), plan, strict=True)


def _counted(number: int, lanes: int) -> Tiles:
    return _tiles_in(number, lanes & EACH_COUNT)


@cache  # There are 256 ways to count each number.
def _tiles_in(number: int, counts: int) -> Tiles:
    tiles: Tiles = ()
    for face, shift in zip(FACES[number], SHIFTS, strict=True):
        tiles += (face,) * (counts >> shift & 3)
    return tiles


def _runs(colour: int, numbered: list[tuple[int, int]]) -> list[Meld]:
    runs: list[list[Tile]] = []
    growing: list[list[Tile]] = []  # Shortest first.
    in_runs, in_bridges = SHIFTS[colour] + IN_RUNS, SHIFTS[colour] + BRIDGES
    for number, step in numbered:
        real = step >> in_runs & 3
        if not real and not growing:
            continue
        face, bridges = FACES[number][colour], step >> in_bridges & 3
        grown = []
        for run in growing:
            if real:
                run.append(face)
                real -= 1
            elif len(run) < SHORTEST:
                run.append(JOKER)
            elif bridges:
                run.append(JOKER)
                bridges -= 1
            else:
                break
            grown.append(run)
        while real:
            runs.append([face])
            grown.insert(0, runs[-1])
            real -= 1
        growing = grown
    melds = []
    for run in runs:
        meld = _filled(tuple(run[::-1]))  # Jokers that would stand below 1 go on the other end.
        melds += [meld] if len(meld) <= HIGHEST else [meld[:-SHORTEST], meld[-SHORTEST:]]
    return melds


@cache
def _groups(number: int, counts: int) -> tuple[Meld, ...]:
    tiles = _tiles_in(number, counts)
    # Dealt in turn, copies part and the groups come out even.
    count = max(map(tiles.count, tiles))
    return tuple(_filled(tiles[first::count]) for first in range(count))


def _filled(tiles: Tiles) -> Meld:
    return tiles + (JOKER,) * (SHORTEST - len(tiles))
