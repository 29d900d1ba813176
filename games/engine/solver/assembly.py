"""Turning the search's steps into melds."""

from games.engine.melds import SHORTEST, Meld, arrange
from games.engine.solver.steps import BRIDGES, IN_GROUPS, IN_RUNS, SHIFTS
from games.engine.tiles import COLOURS, JOKER, Tile


def assemble(plan: list[int]) -> list[Meld]:
    melds = []
    for colour, shift in zip(COLOURS, SHIFTS, strict=True):
        melds += _runs(colour, [step >> shift for step in plan])
    for number, step in enumerate(plan, 1):
        melds += _groups(number, step)
    return melds


def _runs(colour: str, lanes: list[int]) -> list[Meld]:
    runs: list[list[Tile]] = []
    growing: list[list[Tile]] = []
    for number, lane in enumerate(lanes, 1):
        tiles = [f"{colour}{number}"] * (lane >> IN_RUNS & 3) + [JOKER] * (lane >> BRIDGES & 3)
        growing.sort(key=len)
        unfinished = sum(len(run) < SHORTEST for run in growing)
        if unfinished > (lane >> IN_RUNS & 3):
            tiles += [JOKER] * (unfinished - (lane >> IN_RUNS & 3))
        del growing[len(tiles) :]
        while len(growing) < len(tiles):
            growing.append([])
            runs.append(growing[-1])
        for run, tile in zip(growing, tiles, strict=True):
            run.append(tile)
    return [arrange(_filled(run)) for run in runs]


def _groups(number: int, step: int) -> list[Meld]:
    counts = [step >> shift + IN_GROUPS & 3 for shift in SHIFTS]
    tiles = [f"{c}{number}" for c, count in zip(COLOURS, counts, strict=True) for _ in range(count)]
    groups = max(counts)
    # Dealt in turn, twins part and the groups come out even.
    return [_filled(tiles[first::groups]) for first in range(groups)]


def _filled(tiles: list[Tile]) -> Meld:
    return (*tiles, *[JOKER] * (SHORTEST - len(tiles)))
