"""What a discard, a swipe or a draw is worth, counted roughly in turns gained on the others."""

from math import inf
from typing import Final

from games.engine.rivals.rumbaroo.aims import aimed_discard, spot_to_steal
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rumbaroo.state import Draw, Move, Swipe
from games.engine.rumbaroo.tiles import BILLABONG, WILD, action_of, matches
from games.engine.solver import best_lay
from games.engine.tiles import NUMBER_OF, Tile, without

GETS_SOMEWHERE: Final = 0.3
"""A move worth less than this only marks time."""
DRAW: Final = -0.3
SWIPE: Final = 1.2
BREAKS_A_MELD: Final = -1
FOLLOW_UP: Final = 0.1
"""For each stuck tile, up to two, that could go on the discard."""
SAVE_FOR_THE_LEADER: Final = -0.5


def best_besides_laying(outlook: Outlook, *, guard_melds: bool = False) -> tuple[float, Move]:
    view = outlook.view
    options: list[tuple[float, Move]] = [(DRAW if view.pool else -inf, Draw())]
    for tile in view.discards:
        harm = BREAKS_A_MELD if guard_melds and _strands_others(outlook, tile) else 0
        options.append((_discard_worth(outlook, tile) + harm, aimed_discard(outlook, tile)))
    # A stuck tile is the better one to trade for the Wild, and the first of equals is chosen.
    swipes = sorted(view.swipes, key=lambda swipe: swipe.tile not in outlook.stuck)
    options += [(SWIPE, Swipe(tile=swipe.tile, at=swipe.at)) for swipe in swipes]
    return max(options, key=lambda option: option[0])


def _strands_others(outlook: Outlook, tile: Tile) -> bool:
    if tile in outlook.stuck:
        return False
    rest = without(outlook.lay.laid, (tile,))
    return len(best_lay(outlook.view.table, rest).laid) < len(rest)


def _discard_worth(outlook: Outlook, tile: Tile) -> float:
    follow_ups = sum(matches(other, tile, tile[0]) for other in without(outlook.stuck, (tile,)))
    # Points only break ties, until the round is about to be counted.
    points = NUMBER_OF.get(tile, 20) * (0.02 if outlook.threatened else 0.002)
    return _own_worth(outlook, tile) + FOLLOW_UP * min(follow_ups, 2) + points


def _own_worth(outlook: Outlook, tile: Tile) -> float:
    if tile == WILD:
        return 0 if len(outlook.held) == 2 else -0.8  # At the end it names the last tile's colour.
    if tile == BILLABONG:
        return 0.4  # It goes on anything, so it can wait for a turn when nothing else does.
    if action := action_of(tile):
        return 1 + _effect_worth(outlook, action)
    return 1 - outlook.usefulness(tile)


def _effect_worth(outlook: Outlook, action: str) -> float:
    match action:
        case "hop":
            return 1 if outlook.leader_is_next else SAVE_FOR_THE_LEADER
        case "croc":
            return 2 if outlook.leader_is_next else SAVE_FOR_THE_LEADER
        case "rang":
            return _boomerang_worth(outlook)
        case "dingo":
            return 0.5 if spot_to_steal(outlook) else 0
        case "didge":
            # It could take an opponent's last tile, and hand them the round.
            return -0.1 if outlook.view.counts[outlook.leader] == 1 else 0.5
        case "mob" | "swap" | "dust":
            return _exchange_worth(outlook, action)
    return 0


def _boomerang_worth(outlook: Outlook) -> float:
    view = outlook.view
    if outlook.head_to_head:
        turning = 1.0
    else:
        turning = 0.5 * outlook.leader_is_next - 0.5 * (outlook.leader == outlook.opponents[-1])
    if view.top_by is None or action_of(view.top) == "rang":
        return turning
    # The tile beneath goes back to its owner: a burden, unless it is worth playing twice.
    burden = -0.5 if view.top == WILD or action_of(view.top) in ("hop", "croc") else 1
    return turning + (-burden if view.top_by == outlook.seat else burden)


def _exchange_worth(outlook: Outlook, action: str) -> float:
    """Trading tiles suits a poor hand. The Mob takes the worst tile, the others any."""
    rest = [outlook.usefulness(tile) for tile in outlook.view.hand if action_of(tile) != action]
    if not rest:
        return 0
    return 0.4 - (min(rest) if action == "mob" else sum(rest) / len(rest))
