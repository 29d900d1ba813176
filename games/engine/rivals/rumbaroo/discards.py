"""What a discard is worth, counted in turns gained on the others."""

from typing import Final

from games.engine.rivals.rumbaroo.aims import spot_to_steal
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of, matches
from games.engine.tiles import NUMBER_OF, Tile, without

FOLLOW_UP: Final = 0.1
"""For each stuck tile, up to two, that could go on this one."""
SAVE_FOR_THE_LEADER: Final = -0.5


def discard_worth(outlook: Outlook, tile: Tile) -> float:
    follow_ups = sum(matches(other, tile, tile[0]) for other in without(outlook.stuck, (tile,)))
    # Points only break ties, until the round is about to be counted.
    points = NUMBER_OF.get(tile, 20) * (0.02 if outlook.threatened else 0.002)
    return _own_worth(outlook, tile) + FOLLOW_UP * min(follow_ups, 2) + points


def _own_worth(outlook: Outlook, tile: Tile) -> float:
    if tile == WILD:
        return -0.8
    if tile in COLOURLESS:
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
