"""Positions from seeded play, in the same mix as `tests/data/solver.jsonl`."""

import random
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, Final, NamedTuple

from games.engine.solver import best_lay, stuck_tiles
from games.engine.table import Table, tiles_on
from games.engine.tile_rummy import HAND_SIZE, OPENING
from games.engine.tiles import JOKER, NUMBER_OF, NUMBER_TILES, NUMBERS, Tile, Tiles, without

OPENS_AT_ONCE: Final = 0.5


class Moment(NamedTuple):
    table: Table
    rack: Tiles
    opened: bool


class Kind(NamedTuple):
    """How many positions, with how many tiles. A narrow bag has only a few numbers."""

    positions: int
    table: range
    rack: range
    opened: bool = True
    jokers: Sequence[int] = (0, 1, 2, 3, 4)
    narrow: bool = False


MIX: Final = {
    "small": Kind(55, range(10), range(1, 6), jokers=(0, 1, 1, 2, 3), narrow=True),
    "opening": Kind(60, range(60), range(12, 36), opened=False, jokers=(0, 1, 2, 2, 3, 4)),
    "early": Kind(60, range(3, 30), range(1, 23)),
    "mid": Kind(70, range(30, 60), range(1, 23)),
    "late": Kind(70, range(60, 100), range(1, 23)),
    "bigrack": Kind(60, range(3, 80), range(25, 36)),
    "dense": Kind(25, range(45), range(3, 24), jokers=(2, 3, 4), narrow=True),
}


def positions(seed: int) -> Iterator[dict[str, Any]]:
    dice = random.Random(seed)  # noqa: S311 - It has to repeat, and guards no secret.
    for name, kind in MIX.items():
        for count in range(kind.positions):
            moment = _one_of(kind, kind.jokers[count % len(kind.jokers)], dice)
            yield {"id": f"{name}-{count + 1}", **moment._asdict()}


def _one_of(kind: Kind, jokers: int, dice: random.Random) -> Moment:
    while True:
        low = dice.choice(NUMBERS[:-4])
        numbers = range(low, low + 5) if kind.narrow else NUMBERS
        bag = [tile for tile in NUMBER_TILES if NUMBER_OF[tile] in numbers]
        dice.shuffle(bag)
        # Near the top, or few rounds would ever show them all.
        reach = (kind.table.stop + kind.rack.stop) // 2
        for _ in range(jokers):
            bag.insert(len(bag) - dice.randrange(reach), JOKER)
        moments = _play(bag, 3 if kind.narrow else HAND_SIZE, dice)
        fitting = [
            moment
            for moment in takewhile(lambda m: len(tiles_on(m.table)) < kind.table.stop, moments)
            if moment.opened == kind.opened
            and len(tiles_on(moment.table)) >= kind.table.start
            and len(moment.rack) in kind.rack
            and (tiles_on(moment.table) + moment.rack).count(JOKER) == jokers
        ]
        if fitting:
            return dice.choice(fitting)


def _play(pool: list[Tile], dealt: int, dice: random.Random) -> Iterator[Moment]:
    """Each turn of a round in which some players lay whenever they can, and others seldom."""
    seats = range(dice.randint(2, 4))
    racks = [tuple(pool.pop() for _ in range(dealt)) for _ in seats]
    eagerness = [dice.choice((1, 1, 0.3, 0.05)) for _ in seats]
    opened: set[int] = set()
    table: Table = ()
    while True:
        for seat in seats:
            if not pool or not all(racks):
                return
            yield Moment(table, racks[seat], seat in opened)
            laid: Tiles = ()
            if seat not in opened and dice.random() < OPENS_AT_ONCE:
                laid = best_lay(table, racks[seat], opening=OPENING).laid
            elif seat in opened and dice.random() < eagerness[seat]:
                laid = without(racks[seat], stuck_tiles(table, racks[seat]))
            if laid:
                table = best_lay((), tiles_on(table) + laid).table
                racks[seat] = without(racks[seat], laid)
                opened.add(seat)
            else:
                racks[seat] += (pool.pop(),)
