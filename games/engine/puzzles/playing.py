"""A seeded round, played just far enough to give a puzzle its table."""

from typing import Final

from games.engine.chance import deal_hands
from games.engine.melds import Meld, run_start
from games.engine.puzzles.grades import Grade
from games.engine.rivals.sightings import new_melds
from games.engine.solver.effort import Effort
from games.engine.table import Table
from games.engine.tiles import COLOURS, JOKER, NUMBER_OF, NUMBER_TILES, Tile, Tiles, without

BAG: Final[Tiles] = (*NUMBER_TILES, JOKER)
SEATS: Final = 4
HAND_SIZE: Final = 14
A_DEAL: Final = 300
A_TURN: Final = 70


def play_until(seed: bytes, grade: Grade, effort: Effort) -> tuple[Table, Tiles]:
    """The table once it has enough melds, and the tiles not yet laid, those in hand first."""
    effort.spend(A_DEAL)
    dealt, pool = deal_hands(seed, BAG, SEATS, HAND_SIZE)
    hands = list(dealt)
    table: Table = ()
    while len(table) < grade.melds and pool:
        effort.spend(A_TURN)
        hand = hands.pop(0)
        table, left = _take_turn(table, hand, grade.longest)
        if left == hand:
            left, pool = hand + pool[:1], pool[1:]
        hands.append(left)
    return table, sum(hands, ()) + pool


def extensions_of(meld: Meld) -> dict[Tile, Meld]:
    """Each number tile that fits on an end of `meld`, and the meld that it makes."""
    face = next(tile for tile in meld if tile != JOKER)
    if start := run_start(meld):
        below, above = f"{face[0]}{start - 1}", f"{face[0]}{start + len(meld)}"
        ends = {below: (below, *meld), above: (*meld, above)}
        return {tile: longer for tile, longer in ends.items() if tile in NUMBER_OF}
    others = (f"{colour}{NUMBER_OF[face]}" for colour in COLOURS if len(meld) < len(COLOURS))
    return {tile: (*meld, tile) for tile in others if tile not in meld}


def _take_turn(table: Table, hand: Tiles, longest: int) -> tuple[Table, Tiles]:
    """Lays the melds in hand, and adds to those on the table. A rival would be slower."""
    while after := next(new_melds(table, hand), None):
        table, hand = after, without(hand, after[-1])
    melds = list(table)
    for place, meld in enumerate(table):
        for tile, longer in extensions_of(meld).items():
            if tile in hand and len(longer) <= longest:
                melds[place], hand = longer, without(hand, [tile])
                break
    return tuple(melds), hand
