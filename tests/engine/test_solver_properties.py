"""The solver against a brute force that knows only the rules of melds."""

import random
from functools import cache
from itertools import combinations

import pytest

from games.engine.melds import arrange, fault, worth
from games.engine.solver import best_lay, can_go_out, stuck_tiles
from games.engine.solver.best import weights_for
from games.engine.solver.effort import Effort, OutOfEffort
from games.engine.solver.exhaustive import best_melds
from games.engine.table import lay, tiles_on
from games.engine.tiles import COLOURS, JOKER, NUMBER_OF, without


@cache
def meld_worth(tiles, high_one):
    """The most that `tiles` are worth in any order, or 0 if they are no meld."""
    if fault(tiles, high_one=high_one):
        return 0
    by_number = {NUMBER_OF[tile]: tile for tile in tiles if tile != JOKER}
    line = [by_number.get(number, JOKER) for number in (*range(1, 14), 1)]
    windows = [line[start : start + len(tiles)] for start in range(14)]
    orders = [tiles, *(window for window in windows if sorted(window) == sorted(tiles))]
    return max(worth(order, high_one=high_one) for order in orders)


@cache
def best_worth(tiles, high_one):
    """The most that sorted `tiles` are worth as melds, or `None` if they cannot all be melded."""
    if not tiles:
        return 0
    worths = []
    for size in range(2, len(tiles)):
        for others in set(combinations(tiles[1:], size)):
            meld = (tiles[0], *others)
            points = meld_worth(meld, high_one)
            if points and (rest := best_worth(without(tiles, meld), high_one)) is not None:
                worths.append(rest + points)
    return max(worths, default=None)


def legal_lays(table, rack, opening, high_one):
    standing = () if opening else tiles_on(table)
    for size in range(1, len(rack) + 1):
        for laid in set(combinations(sorted(rack), size)):
            points = best_worth(tuple(sorted(standing + laid)), high_one)
            if points is not None and points >= opening:
                yield laid


def score(laid, objective, joker):
    tiles, points = len(laid), sum(NUMBER_OF.get(tile, joker) for tile in laid)
    return (tiles, points) if objective == "tiles" else (points, tiles)


def small_position(chance, high_one, size=10):
    """Tiles from a narrow part of the bag, so that they have much to do with each other."""
    width = chance.choice([1, 2, 3, 4, 5, 7])
    low = chance.choice([1, chance.randint(1, 14 - width), 14 - width])
    if high_one and chance.random() < 0.8:
        low = chance.randint(15 - width, 14)
    colours = chance.sample(COLOURS, 4 if width < 3 else chance.randint(1, 4))
    faces = [f"{colour}{(n - 1) % 13 + 1}" for colour in colours for n in range(low, low + width)]
    bag = faces * chance.choice([2, 3])
    bag = chance.sample(bag, min(len(bag), chance.randint(size - 9, size - 1)))
    bag += [JOKER] * chance.randint(0, 4)
    bag = chance.sample(bag, min(len(bag), size))
    table = []
    for _ in range(chance.choice([0, 3, 30])):
        meld = chance.sample(bag, min(len(bag), chance.randint(3, 4)))
        if not fault(meld, high_one=high_one) and len(meld) < len(bag):
            table.append(arrange(meld, high_one=high_one))
            bag = without(bag, meld)
    return tuple(table), tuple(bag)


def assert_legal(table, rack, solution, opening, high_one):
    if not solution.laid:
        assert solution.table == table
        return
    assert lay(table, solution.table, rack, high_one=high_one) == (solution.table, solution.laid)
    if opening:
        assert solution.table[: len(table)] == table
        new = solution.table[len(table) :]
        assert sum(worth(meld, high_one=high_one) for meld in new) >= opening


@pytest.mark.parametrize("high_one", [False, True])
@pytest.mark.parametrize("opening", [0, 25, 30, 40, 50])
@pytest.mark.parametrize("seed", range(2))
def test_both_objectives_agree_with_brute_force(seed, opening, high_one):
    chance = random.Random(f"{seed} {opening}")
    for _ in range(50 if opening else 200):
        table, rack = small_position(chance, high_one)
        lays, joker = list(legal_lays(table, rack, opening, high_one)), chance.choice([25, 30, 50])
        for objective in ("tiles", "points"):
            solution = best_lay(
                table, rack, opening=opening, objective=objective, high_one=high_one, joker=joker
            )
            best = max((score(laid, objective, joker) for laid in lays), default=(0, 0))
            assert score(solution.laid, objective, joker) == best, (table, rack, objective)
            assert_legal(table, rack, solution, opening, high_one)


@pytest.mark.parametrize("high_one", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_larger_positions_agree_with_the_meld_by_meld_search(seed, high_one):
    chance = random.Random(seed)
    for _ in range(60):
        table, rack = small_position(chance, high_one, size=22)
        melds = best_melds(tiles_on(table), rack, weights_for("tiles"), 0, high_one=high_one)
        best = without(tiles_on(melds), tiles_on(table))
        solution = best_lay(table, rack, high_one=high_one)
        assert score(solution.laid, "tiles", 30) == score(best, "tiles", 30), (table, rack)
        assert_legal(table, rack, solution, 0, high_one)


@pytest.mark.parametrize("opening", [0, 40])
def test_a_lay_is_legal_wherever_the_effort_runs_out(opening):
    chance, kinds = random.Random(opening), set()
    for _ in range(150):
        table, rack = small_position(chance, high_one=True, size=22)
        best = best_lay(table, rack, opening=opening, high_one=True, effort=None)
        effort = int(2 ** chance.uniform(0, 15))
        solution = best_lay(table, rack, opening=opening, high_one=True, effort=effort)
        assert_legal(table, rack, solution, opening, high_one=True)
        assert not solution.is_best or len(solution.laid) == len(best.laid)
        kinds.add(solution.is_best)
    assert kinds == {False, True}


@pytest.mark.parametrize("high_one", [False, True])
@pytest.mark.parametrize("opening", [0, 30, 50])
def test_the_quick_paths_agree_with_the_best_lay(opening, high_one):
    chance, answers = random.Random(opening), set()
    for _ in range(200):
        table, rack = small_position(chance, high_one, size=chance.choice([10, 20]))
        terms = {"opening": opening, "high_one": high_one}
        laid = best_lay(table, rack, **terms).laid
        answers.add(goes_out := can_go_out(table, rack, **terms))
        assert goes_out == (len(laid) == len(rack)), (table, rack)
        assert can_go_out(table, laid, **terms), (table, laid)
        if not opening:
            stuck = stuck_tiles(table, rack, high_one=high_one)
            assert score(without(rack, stuck), "tiles", 30) == score(laid, "tiles", 30)
            assert can_go_out(table, without(rack, stuck), **terms)
    assert answers == {False, True}


def test_an_action_tile_never_goes_down():
    table, rack = (("R1", "R2", "R3"),), ("R4", "R-hop")
    assert not can_go_out(table, rack)
    assert stuck_tiles(table, rack) == ("R-hop",)


@pytest.mark.parametrize("ask", [can_go_out, stuck_tiles])
def test_the_quick_paths_share_an_effort_and_stop_at_its_limit(ask):
    table, rack, once = (("R1", "R2", "R3"),), ("R4", "J"), Effort()
    ask(table, rack, effort=once)
    shared = Effort(once.spent)
    ask(table, rack, effort=shared)
    with pytest.raises(OutOfEffort):
        ask(table, rack, effort=shared)
