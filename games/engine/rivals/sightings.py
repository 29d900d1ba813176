"""The small lays that a person spots by eye. Each search yields the table as it would be."""

from collections.abc import Iterator
from itertools import combinations

from games.engine.game import replaced
from games.engine.melds import SHORTEST, Meld, arrange, fault, group_number, reads, worth
from games.engine.table import Table
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, Tile, Tiles, without


def are_partners(tile: Tile, other: Tile) -> bool:
    """Whether two number tiles are one tile short of a meld."""
    if tile not in NUMBER_OF or other not in NUMBER_OF:
        return False
    gap = abs(NUMBER_OF[tile] - NUMBER_OF[other])
    return 0 < gap < SHORTEST if tile[0] == other[0] else gap == 0


def partners_in(rack: Tiles) -> list[tuple[Tile, Tile]]:
    return [pair for pair in combinations(dict.fromkeys(rack), 2) if are_partners(*pair)]


def new_melds(table: Table, rack: Tiles) -> Iterator[Table]:
    """Melds from the rack alone: the richest first, and those that need a joker last."""
    plain = [*_runs_in(rack), *_groups_in(rack)]
    with_joker = [arrange((*pair, JOKER)) for pair in partners_in(rack)] if JOKER in rack else []
    for melds in (plain, with_joker):
        for meld in sorted(melds, key=worth, reverse=True):
            yield (*table, meld)


def extensions(table: Table, rack: Tiles) -> Iterator[Table]:
    """One tile on the end of a meld."""
    for index, meld in enumerate(table):
        for tile in _might_join(meld, rack):
            for longer in ((*meld, tile), (tile, *meld)):
                if reads(longer):
                    yield replaced(table, index, longer)


def splits(table: Table, rack: Tiles) -> Iterator[Table]:
    """A long run cut in two, with the twin of a middle tile ending the first half."""
    for index, meld in enumerate(table):
        for cut in range(SHORTEST - 1, len(meld) - SHORTEST + 1):
            if meld[cut] in rack and meld[cut] != JOKER:
                yield (*table[:index], meld[: cut + 1], meld[cut:], *table[index + 1 :])


def borrowings(table: Table, rack: Tiles) -> Iterator[Table]:
    """A new meld of two rack tiles and one that a long meld can spare."""
    pairs = partners_in(rack)
    for index, meld in enumerate(table):
        for spare, rest in _spares(meld):
            for pair in pairs:
                if (spare == JOKER or are_partners(spare, pair[0])) and not fault((*pair, spare)):
                    yield (*table[:index], *rest, *table[index + 1 :], arrange((*pair, spare)))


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
