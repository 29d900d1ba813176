"""What a person does after a first glance: looks for a way out, or studies one corner."""

import random
from dataclasses import dataclass
from typing import Final

from games.engine.melds import Meld
from games.engine.rivals.sightings import are_partners
from games.engine.solver import Solution, best_lay
from games.engine.solver.effort import GLANCE
from games.engine.tile_rummy import View
from games.engine.tiles import JOKER, Tile


@dataclass(frozen=True)
class Patience:
    studies: float
    """How often it looks again before it draws,"""
    corner: int
    """and at how many melds."""
    last_tiles: int
    """With so few, it goes over the whole table for a way to go out,"""
    finds_the_way: float
    """and this is how often it sees one that is there."""


BEGINNER: Final = Patience(studies=0.8, corner=2, last_tiles=4, finds_the_way=0.5)
PRACTISED: Final = Patience(studies=1, corner=4, last_tiles=6, finds_the_way=1)


def second_look(view: View, seen: Solution, patience: Patience, dice: random.Random) -> Solution:
    rack = view.hand
    if len(seen.laid) < len(rack) <= patience.last_tiles and dice.random() < patience.finds_the_way:
        best = best_lay(view.table, rack, high_one=view.rules.high_one, effort=GLANCE)
        if len(best.laid) == len(rack):
            return best
    if seen.laid or dice.random() >= patience.studies:
        return seen
    return _study_a_corner(view, patience.corner, dice)


def _study_a_corner(view: View, melds: int, dice: random.Random) -> Solution:
    """The best lay on the few melds that are nearest to one of its tiles. It spends no joker."""
    table, numbers = view.table, tuple(tile for tile in view.hand if tile != JOKER)
    if not numbers:
        return Solution(table, ())
    tile = dice.choice(numbers)
    nearest = sorted(range(len(table)), key=lambda place: -_nearness(table[place], tile))[:melds]
    corner = tuple(table[place] for place in nearest)
    found = best_lay(corner, numbers, high_one=view.rules.high_one, effort=GLANCE)
    reworked = dict(zip(nearest, (*found.table, *[()] * melds), strict=False))
    in_place = [reworked.get(place, meld) for place, meld in enumerate(table)]
    return Solution((*filter(None, in_place), *found.table[len(corner) :]), found.laid)


def _nearness(meld: Meld, tile: Tile) -> int:
    return sum(other == JOKER or are_partners(tile, other) for other in meld)
