"""A meld-by-meld search that knows what each joker stands for.

It settles what the fast search leaves open: a best lay that is too low to open with, or one
with no room for a joker. Both happen only where few melds exist.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Final

from games.engine.melds import AFTER_HIGHEST, SHORTEST, Meld, worth
from games.engine.solver.effort import Effort
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, Tile, Tiles

# A longer run splits into shorter ones that are worth as much.
LONGEST: Final = 2 * SHORTEST - 1


def best_melds(
    on_table: Tiles,
    rack: Tiles,
    weights: dict[Tile, int],
    opening: int,
    *,
    high_one: bool = False,
    effort: Effort | None = None,
) -> list[Meld] | None:
    """The heaviest melds that hold all of `on_table` and are worth `opening`, if any do."""
    spend = (effort or Effort()).spend
    copies, may_stay = Counter(on_table + rack), Counter(rack)
    faces = sorted(copies.keys() - {JOKER}, key=lambda tile: (NUMBER_OF[tile], tile))
    # Tiles are counted in one integer, four bits each; the top one shows an overdraft.
    shift = {tile: 4 * place for place, tile in enumerate((*faces, JOKER))}
    guard = sum(8 << bits for bits in shift.values())

    @cache
    def melds_from(first: Tile) -> list[tuple[int, int, Meld]]:
        return [
            (sum(1 << shift[tile] for tile in meld), worth(meld, high_one=high_one), meld)
            for meld in _melds(first, faces[faces.index(first) + 1 :], copies[JOKER], high_one)
        ]

    @cache
    def least_loss(left: int, needed: int) -> tuple[int, tuple[Meld, ...]] | None:
        if not left:
            return None if needed else (0, ())
        place = ((left & -left).bit_length() - 1) // 4
        first = faces[place] if place < len(faces) else JOKER
        best = None
        options = melds_from(first) if first != JOKER else jokers_only
        spend(len(options) + 1)
        for used, points, meld in options:
            fits = (left + guard - used) & guard == guard
            rest = least_loss(left - used, max(0, needed - points)) if fits else None
            if rest and (not best or rest[0] < best[0]):
                best = rest[0], (meld, *rest[1])
                if not rest[0]:
                    return best
        count = left >> shift[first] & 7
        if count <= may_stay[first] and (
            rest := least_loss(left - (count << shift[first]), needed)
        ):
            loss = rest[0] + count * weights[first]
            if not best or loss < best[0]:
                best = loss, rest[1]
        return best

    jokers_only = [
        (count << shift[JOKER], worth((JOKER,) * count), (JOKER,) * count)
        for count in range(SHORTEST, copies[JOKER] + 1)
    ]
    found = least_loss(sum(count << shift[tile] for tile, count in copies.items()), opening)
    return list(found[1]) if found else None


def _melds(first: Tile, later: list[Tile], jokers: int, high_one: bool) -> Iterator[Meld]:
    """Each meld of `first` with some `later` tiles and jokers, in the order that is worth most."""
    number = NUMBER_OF[first]
    mates = [tile for tile in later if NUMBER_OF[tile] == number]
    for size in range(1, len(mates) + 1):
        for others in combinations(mates, size):
            for count in range(
                max(0, SHORTEST - 1 - size), min(jokers, len(COLOURS) - 1 - size) + 1
            ):
                yield (first, *others, *[JOKER] * count)
    suit = {NUMBER_OF[tile]: tile for tile in later if tile[0] == first[0]}
    above = [other for other in suit if other < number + LONGEST]
    yield from _runs(suit | {number: first}, number, above, jokers)
    if high_one and number == 1:
        below = [other for other in suit if other > AFTER_HIGHEST - LONGEST]
        yield from _runs(suit | {AFTER_HIGHEST: first}, AFTER_HIGHEST, below, jokers)


def _runs(tile_at: dict[int, Tile], place: int, near: list[int], jokers: int) -> Iterator[Meld]:
    """Those that hold the tile at `place` and some of those `near` it, each as high as it goes.

    A joker is worth more at the start of a run than after its 13.
    """
    for size in range(len(near) + 1):
        for others in combinations(near, size):
            real = (place, *others)
            span = max(real) - min(real) + 1
            for length in range(max(SHORTEST, span), min(LONGEST, len(real) + jokers) + 1):
                start = min(*real, max(HIGHEST, place) - length + 1)
                yield tuple(
                    tile_at[n] if n in real else JOKER for n in range(start, start + length)
                )
