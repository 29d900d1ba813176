"""What Expert counts in a position, each scaled to about 1.

`benchmarks/rumbaroo_weights` counts the same things in the same order, and has to be changed and
run again if a feature changes.
"""

from math import log
from typing import Final, TypeAlias

from games.engine.rivals.rumbaroo.faces import (
    BIT,
    IN_COLOUR,
    completing,
    faces_of,
    faces_on,
    partnering,
    same_number,
)
from games.engine.rivals.rumbaroo.position import BLOCKS, GAMBLES, Hand, Opponent, Position
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of, matches
from games.engine.rumbaroo.turns import TILES_FOR_A_FREE_ACTION
from games.engine.rumbaroo.view import View
from games.engine.table import tiles_on
from games.engine.tiles import NUMBER_OF

Features: TypeAlias = list[float]

ACTIONS: Final = ("hop", "rang", "pouch", "dingo", "mob", "swap", "croc", "dust", "didge", "billa")
MIDDLE_AGE: Final = 8
"""In discards for each player. The older the round, the more of a hand is ready to go down."""


def hand_features(hand: Hand, unseen: Unseen) -> Features:
    return (
        _sizes(hand) + _spread(hand) + _useful_draws(hand, unseen) + _table(hand) + _actions(hand)
    )


def _sizes(hand: Hand) -> Features:
    stuck, ready, own = len(hand.stuck), len(hand.ready), faces_of(hand.ready)
    return [
        stuck / 6,
        log(1 + stuck),
        *[stuck == count for count in range(4)],
        ready / 6,
        ready > 0,
        ready >= TILES_FOR_A_FREE_ACTION,
        ready >= 2 * TILES_FOR_A_FREE_ACTION,
        ready % TILES_FOR_A_FREE_ACTION > 0,
        (own & completing(own)).bit_count() / 3,  # In melds that need no table.
        stuck + ready == 1,
        stuck + ready == 2,
        hand.ready.count(WILD) + hand.stuck.count(WILD),
    ]


def _spread(hand: Hand) -> Features:
    """How the stuck tiles hang together, by colour, by number and as parts of melds."""
    faces = faces_of(hand.stuck)
    partners = partnering(faces)
    coloured = [tile for tile in hand.stuck if tile not in COLOURLESS]
    colours = [tile[0] for tile in coloured]
    numbers = [NUMBER_OF[tile] for tile in coloured if tile in NUMBER_OF]
    return [
        len(set(colours)) / 2,
        max(map(colours.count, colours), default=0) / 3,
        len({tile[0] for tile in coloured if not BIT.get(tile, 0) & partners}) / 2,
        len({tile[0] for tile in hand.ready if tile != WILD}.difference(colours)) / 2,
        faces.bit_count() - len(set(numbers)),  # Numbers that link two colours.
        len(numbers) - faces.bit_count(),  # Twins.
        (faces & partners).bit_count() / 3,
        (faces & partnering(faces_on(hand.laid_out))).bit_count() / 3,
    ]


def _useful_draws(hand: Hand, unseen: Unseen) -> Features:
    faces, on_table = faces_of(hand.stuck), faces_on(hand.table)
    placed, partners = on_table | faces_of(hand.ready), partnering(faces)
    meld_a_pair = 10 * unseen.share(completing(faces))
    may_free_a_tile = 10 * unseen.share(completing(faces | placed) & partners)
    nearly_out = 3 / (1 + len(hand.stuck))
    draws = [meld_a_pair, meld_a_pair * nearly_out, may_free_a_tile, may_free_a_tile * nearly_out]
    draws.append(2 * unseen.share(partners))
    for melded in (placed, on_table):  # The second is what the others can use as well.
        fits = completing(melded)
        draws += [5 * unseen.share(fits & ~melded), 10 * unseen.share(fits & melded)]
    return draws


def _table(hand: Hand) -> Features:
    tiles = tiles_on(hand.table)
    return [len(tiles) / 15, log(1 + len(tiles) / 3), tiles.count(WILD)]


def _actions(hand: Hand) -> Features:
    actions = [action_of(tile) for tile in hand.stuck]
    colours = [tile[0] for tile in hand.stuck]
    blocks_with_a_follow_up = sum(
        action in BLOCKS and colours.count(colour) > 1
        for action, colour in zip(actions, colours, strict=True)
    )
    return [*map(actions.count, ACTIONS), blocks_with_a_follow_up]


def pile_features(position: Position, unseen: Unseen) -> Features:
    """What Expert could discard next, and how likely the pile is to stay that way."""
    hand, top, colour = position.hand, position.top, position.colour
    faces, turning = faces_of(hand.stuck), same_number(BIT.get(top, 0))
    partners = partnering(faces)
    follow_ups = [tile for tile in hand.stuck if matches(tile, top, colour)]
    own_colours = sum({IN_COLOUR.get(tile[0], 0) for tile in hand.stuck})
    last = len(hand.stuck) == len(follow_ups) == 1
    return [
        len(follow_ups) > 0,
        len(follow_ups) > 1,
        len(follow_ups) == len(hand.stuck) > 1,
        last,
        last and len(hand.ready) >= TILES_FOR_A_FREE_ACTION,
        [tile[0] for tile in follow_ups].count(colour) / 3,
        sum([action_of(tile) in BLOCKS for tile in follow_ups]),
        not all(BIT.get(tile, 0) & partners for tile in follow_ups),  # One breaks no pair.
        faces & IN_COLOUR[colour] & same_number(faces) > 0,  # One leads to another colour.
        any(tile != WILD and matches(tile, top, colour) for tile in hand.ready),
        20 * unseen.share(turning & own_colours),
        20 * unseen.share(turning & ~own_colours),
        20 * unseen.share(IN_COLOUR[colour]) - 4,
        top not in NUMBER_OF,
        action_of(top) in BLOCKS,
        top in COLOURLESS,
    ]


def race_features(position: Position, view: View, unseen: Unseen) -> Features:
    """How old the round is, what the move has done to it, and how the others stand."""
    opponents = position.opponents
    fewest = min([other.count + other.forced for other in opponents])
    features: Features = [
        2 * view.pile / (view.pile + MIDDLE_AGE * len(view.counts)) - 1,
        view.pool / 30 - 2,
        (unseen.bag_size - 132) / 12,  # The level, from -1 to 1.
        (sum(map(len, position.hand.table)) - sum(map(len, view.table))) / 3,
        position.top_by in [other.seat for other in opponents],
        view.top in COLOURLESS,  # Whoever chose the colour named it freely.
        2 / fewest,
        log(fewest / 4),
        *[position.gamble == action for action in GAMBLES],
        len(opponents) == 2,
    ]
    for other in opponents:
        features += _opponent(other, position.colour)
    return features


def _opponent(other: Opponent, colour: str) -> Features:
    return [
        2 / other.count,
        log(other.count / 4),
        other.count == 1,
        other.count == 2,
        other.forced / 2,
        other.forced / other.count,
        other.skips,
        other.lacks is not None,
        other.lacks == colour,
        2 * (other.lacks == colour) / other.count,
        other.chose is not None,
        other.chose == colour,
    ]
