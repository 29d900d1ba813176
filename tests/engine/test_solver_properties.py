"""The solver against a brute force that knows only the rules of melds."""

import random
from functools import cache
from itertools import combinations

import pytest

from games.engine.melds import arrange, fault, worth
from games.engine.solver import best_lay
from games.engine.table import lay, tiles_on
from games.engine.tiles import COLOURS, JOKER, value_in_hand, without


@cache
def best_worth(tiles):
    """The most that sorted `tiles` are worth as melds, or `None` if they cannot all be melded."""
    if not tiles:
        return 0
    worths = []
    for size in range(2, len(tiles)):
        for others in set(combinations(tiles[1:], size)):
            meld = (tiles[0], *others)
            if not fault(meld) and (rest := best_worth(without(tiles, meld))) is not None:
                # Jokers last and numbers falling: this reads only if the order does not matter.
                falling = sorted(meld, key=lambda tile: (tile == JOKER, -value_in_hand(tile)))
                worths.append(rest + worth(arrange(falling)))
    return max(worths, default=None)


def legal_lays(table, rack, opening):
    standing = () if opening else tiles_on(table)
    for size in range(1, len(rack) + 1):
        for laid in set(combinations(sorted(rack), size)):
            points = best_worth(tuple(sorted(standing + laid)))
            if points is not None and points >= opening:
                yield laid


def score(laid, objective):
    tiles, points = len(laid), sum(map(value_in_hand, laid))
    return (tiles, points) if objective == "tiles" else (points, tiles)


def small_position(chance):
    """Tiles from a narrow part of the bag, so that they have much to do with each other."""
    width = chance.choice([1, 2, 3, 4, 5, 7])
    low = chance.choice([1, chance.randint(1, 14 - width), 14 - width])
    colours = chance.sample(COLOURS, 4 if width < 3 else chance.randint(1, 4))
    bag = [f"{colour}{n}" for colour in colours for n in range(low, low + width)] * 2
    bag = chance.sample(bag, min(len(bag), chance.randint(2, 9))) + [JOKER] * chance.randint(0, 4)
    bag = chance.sample(bag, min(len(bag), 10))
    table = []
    for _ in range(chance.choice([0, 3, 30])):
        meld = chance.sample(bag, min(len(bag), chance.randint(3, 4)))
        if not fault(meld) and len(meld) < len(bag):
            table.append(arrange(meld))
            bag = without(bag, meld)
    return tuple(table), tuple(bag)


@pytest.mark.parametrize("opening", [0, 30])
@pytest.mark.parametrize("seed", range(4))
def test_both_objectives_agree_with_brute_force(seed, opening):
    chance = random.Random(seed)
    for _ in range(100):
        table, rack = small_position(chance)
        lays = list(legal_lays(table, rack, opening))
        for objective in ("tiles", "points"):
            solution = best_lay(table, rack, opening=opening, objective=objective)
            best = max((score(laid, objective) for laid in lays), default=(0, 0))
            assert score(solution.laid, objective) == best, (table, rack, objective)
            if not lays:
                assert solution.table == table
                continue
            assert lay(table, solution.table, rack) == (solution.table, solution.laid)
            if opening:
                assert solution.table[: len(table)] == table
                assert sum(map(worth, solution.table[len(table) :])) >= opening
