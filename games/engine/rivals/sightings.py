"""The small lays that a person spots by eye. Each search yields the table as it would be."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from games.engine.game import replaced
from games.engine.melds import (
    AFTER_HIGHEST,
    SHORTEST,
    Meld,
    arrange,
    fault,
    group_number,
    reads,
    worth,
)
from games.engine.table import Table
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, Tile, Tiles, without


def are_partners(tile: Tile, other: Tile, *, high_one: bool = False) -> bool:
    """Whether two number tiles are one tile short of a meld."""
    if tile not in NUMBER_OF or other not in NUMBER_OF:
        return False
    low, high = sorted((NUMBER_OF[tile], NUMBER_OF[other]))
    if tile[0] != other[0]:
        return low == high
    return 0 < high - low < SHORTEST or (high_one and low == 1 and AFTER_HIGHEST - high < SHORTEST)


def partners_in(rack: Tiles, *, high_one: bool = False) -> list[tuple[Tile, Tile]]:
    pairs = combinations(dict.fromkeys(rack), 2)
    return [pair for pair in pairs if are_partners(*pair, high_one=high_one)]


def new_melds(table: Table, rack: Tiles, *, high_one: bool = False) -> Iterator[Table]:
    """Melds from the rack alone: the richest first, and those that need a joker last."""
    plain = [*_runs_in(rack), *_groups_in(rack), *(_high_runs_in(rack) if high_one else ())]
    pairs = partners_in(rack, high_one=high_one) if JOKER in rack else []
    with_joker = [_in_order((*pair, JOKER)) for pair in pairs]
    for melds in (plain, with_joker):
        for meld in sorted(melds, key=partial(worth, high_one=high_one), reverse=True):
            yield (*table, meld)


def extensions(table: Table, rack: Tiles, *, high_one: bool = False) -> Iterator[Table]:
    """One tile on the end of a meld."""
    for index, meld in enumerate(table):
        for tile in _might_join(meld, rack):
            for longer in ((*meld, tile), (tile, *meld)):
                if reads(longer, high_one=high_one):
                    yield replaced(table, index, longer)


def splits(table: Table, rack: Tiles) -> Iterator[Table]:
    """A long run cut in two, with the twin of a middle tile ending the first half."""
    for index, meld in enumerate(table):
        for cut in range(SHORTEST - 1, len(meld) - SHORTEST + 1):
            if meld[cut] in rack and meld[cut] != JOKER:
                yield (*table[:index], meld[: cut + 1], meld[cut:], *table[index + 1 :])


def borrowings(table: Table, rack: Tiles, *, high_one: bool = False) -> Iterator[Table]:
    """A new meld of two rack tiles and one that a long meld can spare."""
    pairs = partners_in(rack, high_one=high_one)
    for index, meld in enumerate(table):
        for spare, rest in _spares(meld):
            for pair in pairs:
                is_near = spare == JOKER or are_partners(spare, pair[0], high_one=high_one)
                if is_near and not fault((*pair, spare), high_one=high_one):
                    yield (*table[:index], *rest, *table[index + 1 :], _in_order((*pair, spare)))


def _in_order(tiles: Tiles) -> Meld:
    """A valid meld, ending on a high 1 only if it has to: `J R12 R13` beats `R12 R13 J`."""
    return arrange(tiles, high_one=fault(tiles) is not None)


def _high_runs_in(rack: Tiles) -> Iterator[Meld]:
    """Only 12, 13, 1. A longer run goes down without its 1, which may have a better use."""
    for colour in COLOURS:
        run = (f"{colour}{HIGHEST - 1}", f"{colour}{HIGHEST}", f"{colour}1")
        if not without(run, rack):
            yield run


def _runs_in(rack: Tiles) -> Iterator[Meld]:
    for colour in COLOURS:
        run: Meld = ()
        for number in range(1, HIGHEST + 2):  # One past the end closes the last run.
            if (tile := f"{colour}{number}") in rack:
                run += (tile,)
                continue
            if len(run) >= SHORTEST:
                yield run
            run = ()


def _groups_in(rack: Tiles) -> Iterator[Meld]:
    by_number: dict[int, Meld] = {}
    for tile in dict.fromkeys(rack):
        if number := NUMBER_OF.get(tile):
            by_number[number] = (*by_number.get(number, ()), tile)
    return (group for group in by_number.values() if len(group) >= SHORTEST)


def _might_join(meld: Meld, rack: Tiles) -> Iterator[Tile]:
    """A cheap sieve, since reading a meld is slow."""
    face = next((tile for tile in meld if tile != JOKER), None)
    for tile in without(dict.fromkeys(rack), [tile for tile in meld if tile != JOKER]):
        if not face or tile == JOKER or tile[0] == face[0] or tile[1:] == face[1:]:
            yield tile


def _spares(meld: Meld) -> Iterator[tuple[Tile, Table]]:
    """Each tile that `meld` can do without, and the melds that are then left."""
    if len(meld) == SHORTEST:
        return
    for place, tile in enumerate(meld):
        left, right = meld[:place], meld[place + 1 :]
        if not left or not right or group_number(meld):
            yield tile, (left + right,)
        elif min(len(left), len(right)) >= SHORTEST:
            yield tile, (left, right)
