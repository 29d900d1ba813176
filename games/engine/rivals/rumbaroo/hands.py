"""How Expert's hand splits into ready and stuck tiles as it gains, loses and lays them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Final

from games.engine.rivals.rumbaroo.faces import BIT, completing, faces_of
from games.engine.rivals.rumbaroo.position import Hand
from games.engine.rivals.sightings import extensions, new_melds
from games.engine.rumbaroo.tiles import WILD
from games.engine.rumbaroo.turns import TILES_FOR_A_FREE_ACTION
from games.engine.solver import Solution, best_lay
from games.engine.table import Table, tiles_on
from games.engine.tiles import Tile, Tiles, without

EFFORT_FOR_A_HAND: Final = 5_000
EFFORT_FOR_A_MOVE: Final = 100_000
MELDS_TRIED: Final = 2


class Hands:
    """Lasts for one move. Once its effort is spent, it takes any tile in doubt to be stuck."""

    def __init__(self) -> None:
        self._effort_left = EFFORT_FOR_A_MOVE

    def gaining(self, hand: Hand, tile: Tile) -> Hand:
        if self._effort_left > 0 and _might_go_down(hand, tile):
            return self._split(hand.table, (*hand.ready, *hand.stuck, tile))
        return Hand(hand.table, hand.ready, (*hand.stuck, tile), hand.laid_out)

    def losing(self, hand: Hand, tile: Tile) -> Hand:
        if tile in hand.stuck:
            return Hand(hand.table, hand.ready, _less(hand.stuck, tile), hand.laid_out)
        return self._split(hand.table, _less(hand.ready, tile) + hand.stuck)

    def swiping(self, hand: Hand, tile: Tile, table: Table) -> Hand:
        return self._split(table, (*_less(hand.ready + hand.stuck, tile), WILD))

    def after_lays(self, hand: Hand) -> Iterator[Hand]:
        """Laying some ready tiles strands none of the rest, since the table can be rebuilt."""
        if not hand.ready:
            return
        on_table = tiles_on(hand.table)
        for table in self._small_lays(hand):
            if left := without(on_table + hand.ready, tiles_on(table)):
                yield Hand(table, left, hand.stuck, hand.laid_out)
        yield Hand(hand.laid_out, (), hand.stuck, hand.laid_out)

    def _small_lays(self, hand: Hand) -> Iterator[Table]:
        """One tile, which spares a draw, and the fewest that earn a free action."""
        numbers = tuple(tile for tile in hand.ready if tile != WILD)
        yield from islice(extensions(hand.table, numbers), 1)
        if len(hand.ready) <= TILES_FOR_A_FREE_ACTION:
            return
        melds = [meld for (meld,) in islice(new_melds((), hand.ready), MELDS_TRIED)]
        for meld in melds:
            yield (*hand.table, meld[:TILES_FOR_A_FREE_ACTION])
        if all(WILD in meld for meld in melds):
            yield from self._reworked_lay(hand)

    def _reworked_lay(self, hand: Hand) -> Iterator[Table]:
        part = hand
        for tile in sorted(hand.ready, key=lambda tile: tile != WILD):
            if tile in part.ready and len(part.ready) > TILES_FOR_A_FREE_ACTION:
                smaller = self._split(hand.table, _less(part.ready, tile))
                if len(smaller.ready) >= TILES_FOR_A_FREE_ACTION:
                    part = smaller
        yield part.laid_out

    def _split(self, table: Table, held: Tiles) -> Hand:
        if self._effort_left <= 0:
            return Hand(table, (), held, table)
        lay = _solved(table, tuple(sorted(tile for tile in held if tile in BIT or tile == WILD)))
        self._effort_left -= lay.effort_spent
        return Hand(table, lay.laid, without(held, lay.laid), lay.table)


@lru_cache(maxsize=256)
def _solved(table: Table, rack: Tiles) -> Solution:
    return best_lay(table, rack, effort=EFFORT_FOR_A_HAND)


def _might_go_down(hand: Hand, tile: Tile) -> bool:
    if tile not in BIT:
        return tile == WILD
    tiles = tiles_on(hand.laid_out) + hand.stuck
    return WILD in tiles or bool(BIT[tile] & completing(faces_of(tiles)))


def _less(tiles: Tiles, tile: Tile) -> Tiles:
    place = tiles.index(tile)
    return tiles[:place] + tiles[place + 1 :]
