"""A player who makes random legal moves from their view alone, and a round played by them."""

import random
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations, filterfalse

from games.engine.chance import first_starter
from games.engine.melds import arrange, fault, worth
from games.engine.tiles import JOKER, NUMBER_OF, without


@cache
def _sorted_fault(meld, high_one):
    return fault(meld, high_one=high_one)


def _is_faulty(meld, high_one):
    """Most of a round's time goes on asking this of the same tiles, in one order or another."""
    return bool(_sorted_fault(tuple(sorted(meld)), high_one))


def new_melds(hand, rng, high_one=False):
    """Some melds of three that `hand` can lay together."""
    left = [tile for tile in hand if tile in NUMBER_OF or tile == JOKER]
    rng.shuffle(left)
    melds = []
    is_faulty = partial(_is_faulty, high_one=high_one)
    while meld := next(filterfalse(is_faulty, combinations(left[:16], 3)), None):
        melds.append(meld)
        left = without(left, meld)
    return melds


def reworked(table, hand, rng, high_one=False):
    """The table with hand tiles added, splitting a run where a twin allows it."""
    melds, is_faulty = list(table), partial(_is_faulty, high_one=high_one)
    for tile in rng.sample(list(hand), len(hand)):
        for index, meld in enumerate(melds):
            cut = meld.index(tile) if tile in meld else 0
            ways = [[(tile, *meld)], [meld[: cut + 1], meld[cut:]] if cut else None]
            if way := next((way for way in ways if way and not any(map(is_faulty, way))), None):
                melds[index : index + 1] = (arrange(part, high_one=high_one) for part in way)
                break
    return melds


def random_lay(table, hand, rng, opening=0, high_one=False):
    """A legal table with more tiles on it, or `None` if this player finds none."""
    melds = new_melds(hand, rng, high_one)
    if opening:
        stored = [arrange(meld, high_one=high_one) for meld in melds]
        enough = sum(worth(meld, high_one=high_one) for meld in stored) >= opening
        return [*table, *melds] if enough else None
    rest = without(hand, [tile for meld in melds for tile in meld])
    after = [*reworked(table, rest, rng, high_one), *melds]
    return after if after != list(table) else None


def tile_rummy_move(view, seat, rng):
    opening = 0 if view.opened[seat] else view.opening
    table = rng.random() < 0.7 and random_lay(
        view.table, view.hand, rng, opening, view.rules.high_one
    )
    return {"do": "lay", "table": table} if table else {"do": "draw"}


def rumbaroo_move(view, seat, rng):
    """Every choice is filled in, since those that a move does not need are ignored."""
    opponents = [other for other in range(len(view.counts)) if other != seat]
    move = {"call": rng.random() < 0.7, "target": rng.choice(opponents)}
    held = (*view.hand, view.pouch) if view.pouch else view.hand
    if "give" in view.choices:
        return move | {"do": "give", "tile": rng.choice(view.hand)}
    if view.swipes and rng.random() < 0.7:
        swipe = rng.choice(view.swipes)
        return move | {"do": "swipe", "tile": swipe.tile, "at": swipe.at}
    if "lay" in view.choices and rng.random() < 0.3 and (new := random_lay(view.table, held, rng)):
        return move | {"do": "lay", "table": new, "hit": rng.choice(["skip", "draw"])}
    if not view.discards or rng.random() < 0.2:
        return move | {"do": "keep" if view.drawn else "draw"}
    tile = rng.choice(view.discards)
    tuckable = () if view.pouch and tile in view.hand else without(view.hand, [tile])
    return move | {
        "do": "discard",
        "tile": tile,
        "colour": rng.choice("RBGY"),
        "number": rng.randint(1, 13),
        "tuck": rng.choice([*tuckable, None]),
        "steal": rng.choice([*view.steals, None]),
    }


PLAYERS = {"tile-rummy": tile_rummy_move, "rumbaroo": rumbaroo_move}


def random_move(game, view, seat, rng):
    return PLAYERS[game.family](view, seat, rng)


@dataclass
class PlayedRound:
    seed: bytes
    starter: int
    states: list
    moves: list
    """(seat, move), or (None, None) for a timeout."""
    events: list
    rules: dict | None = None


def random_rules(game, rng):
    return game.read_rules({rule.name: rng.choice(rule.choices) for rule in game.house_rules})


def play_round(game, seats, number, most_moves=2000, rules=None):
    rng = random.Random(f"{game.key} {seats} {number}")
    seed = rng.randbytes(32)
    starter = first_starter(seed, seats)
    state = game.deal(seed, seats, starter, rules)
    played = PlayedRound(seed, starter, [state], [], [], rules)
    while not game.outcome(state) and len(played.moves) < most_moves:
        if rng.random() < 0.04:
            seat, move, step = None, None, game.timeout(state)
        else:
            seat = rng.choice(game.waiting(state).seats)
            move = random_move(game, game.view(state, seat), seat, rng)
            step = game.apply(state, seat, game.read_move(move))
        state = step.state
        played.states.append(state)
        played.moves.append((seat, move))
        played.events.append(step.events)
    return played
