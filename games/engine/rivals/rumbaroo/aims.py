"""The choices that come with a move: a colour, a target, a number, a tile to tuck or to steal."""

from collections import Counter

from games.engine.melds import fault
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rivals.sightings import partners_in
from games.engine.rumbaroo.state import Discard, Give, Spot
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of
from games.engine.table import tiles_on
from games.engine.tiles import COLOURS, NUMBER_OF, NUMBERS, Tile, without


def aimed_discard(outlook: Outlook, tile: Tile) -> Discard:
    if len(outlook.held) == 1:
        return Discard(tile=tile)
    if tile in COLOURLESS:
        return Discard(tile=tile, colour=_best_colour(outlook))
    match action_of(tile):
        case "pouch":
            return Discard(tile=tile, tuck=_tile_to_tuck(outlook, tile))
        case "dingo":
            return Discard(tile=tile, steal=spot_to_steal(outlook))
        case "swap":
            return Discard(tile=tile, target=outlook.leader)
        case "didge":
            return Discard(tile=tile, number=_scarcest_number(outlook))
    return Discard(tile=tile)


def gift_for_the_mob(outlook: Outlook) -> Give:
    """The least useful tile, and of those the dearest."""
    dearest_first = sorted(outlook.view.hand, key=lambda tile: -NUMBER_OF.get(tile, 0))
    return Give(tile=min(dearest_first, key=outlook.usefulness))


def spot_to_steal(outlook: Outlook) -> Spot | None:
    """A Wild, or else a tile that makes a meld of two stuck ones. Any other is only a burden."""
    view = outlook.view
    loose = {view.table[index][place]: (index, place) for index, place in view.steals}
    if WILD in loose:
        return loose[WILD]
    pairs = partners_in(outlook.stuck)
    return next((loose[tile] for tile in loose for pair in pairs if not fault((*pair, tile))), None)


def _best_colour(outlook: Outlook) -> str:
    stuck = Counter(tile[0] for tile in outlook.stuck)
    held = Counter(tile[0] for tile in outlook.held)
    return max(COLOURS, key=lambda colour: (stuck[colour], held[colour]))


def _tile_to_tuck(outlook: Outlook, pouch_tile: Tile) -> Tile | None:
    """The best tile, which no Mob, Outback Swap or Dust Storm can then take."""
    view = outlook.view
    if view.pouch is not None and pouch_tile in view.hand:
        return None
    return max(without(view.hand, (pouch_tile,)), key=outlook.usefulness, default=None)


def _scarcest_number(outlook: Outlook) -> int:
    """Holding the number sheds a tile and lacking it draws one, so call the one most in sight."""
    in_sight = (*tiles_on(outlook.view.table), *outlook.held, outlook.view.top)
    seen = Counter(NUMBER_OF.get(tile) for tile in in_sight)
    return max(NUMBERS, key=lambda number: seen[number])
