"""Turning the search's steps into melds."""

from typing import Final

from games.engine.melds import SHORTEST, Meld
from games.engine.solver.packing import BRIDGES, IN_GROUPS, IN_RUNS, LEVEL, ORDER, SHIFTS, STAYING
from games.engine.tiles import COLOURS, JOKER, Tile, Tiles

FACES: Final = {number: tuple(f"{colour}{number}" for colour in COLOURS) for number in ORDER}
ANY_GROUP: Final = sum(3 << shift + IN_GROUPS for shift in SHIFTS)


def staying(plan: list[int]) -> list[Tile]:
    """The tiles that `plan` leaves on the rack."""
    return [
        tile
        for number, step in zip(ORDER, plan, strict=True)
        if step >> LEVEL
        for tile in _counted(number, step >> STAYING)
    ]


def assemble(plan: list[int]) -> list[Meld]:
    melds = []
    for colour in range(len(COLOURS)):
        melds += _runs(colour, plan)
    for number, step in zip(ORDER, plan, strict=True):
        if step & ANY_GROUP:
            melds += _groups(_counted(number, step >> IN_GROUPS))
    return melds


def _counted(number: int, lanes: int) -> Tiles:
    tiles: Tiles = ()
    for face, shift in zip(FACES[number], SHIFTS, strict=True):
        tiles += (face,) * (lanes >> shift & 3)
    return tiles


def _runs(colour: int, plan: list[int]) -> list[Meld]:
    runs: list[list[Tile]] = []
    growing: list[list[Tile]] = []  # Shortest first.
    shift = SHIFTS[colour]
    for number, step in zip(ORDER, plan, strict=True):
        real = step >> shift + IN_RUNS & 3
        if not real and not growing:
            continue
        face, bridges = FACES[number][colour], step >> shift + BRIDGES & 3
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
        for _ in range(real):
            runs.append([face])
            grown.insert(0, runs[-1])
        growing = grown
    # Jokers that would stand below 1 go on the other end.
    return [_filled(tuple(run[::-1])) for run in runs]


def _groups(tiles: Tiles) -> list[Meld]:
    if len(set(tiles)) == len(tiles):
        return [_filled(tiles)]
    # Dealt in turn, twins part and the groups come out even.
    return [_filled(tiles[::2]), _filled(tiles[1::2])]


def _filled(tiles: Tiles) -> Meld:
    return tiles + (JOKER,) * (SHORTEST - len(tiles))
