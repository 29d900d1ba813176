"""Laying without the solver: one sighting after another, until nothing more is seen."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final, TypeAlias

from games.engine.melds import worth
from games.engine.rivals.sightings import borrowings, extensions, new_melds, splits
from games.engine.solver import Solution
from games.engine.table import Table, tiles_on
from games.engine.tiles import JOKER, Tiles, without

Skill: TypeAlias = Callable[[Table, Tiles], Iterator[Table]]

OVERLOOKS_THE_TABLE: Final = 0.3
"""How often a beginner looks only at their own rack."""


def beginners_lay(
    table: Table, rack: Tiles, dice: random.Random, *, high_one: bool = False
) -> Solution:
    """New melds and tiles on the ends of old ones. Jokers go as soon as they can."""
    overlooks = dice.random() < OVERLOOKS_THE_TABLE and len(rack) > 2
    sightings = [new_melds] if overlooks else [new_melds, extensions]
    return _lay(table, rack, [partial(see, high_one=high_one) for see in sightings])


def beginners_opening(
    table: Table, rack: Tiles, opening: int, *, high_one: bool = False
) -> Solution:
    """The richest meld first, even where another choice would have reached the opening."""
    own = _lay((), rack, [partial(new_melds, high_one=high_one)])
    if sum(worth(meld, high_one=high_one) for meld in own.table) < opening:
        return Solution(table, ())
    return Solution((*table, *own.table), own.laid)


def practised_lay(table: Table, rack: Tiles, *, high_one: bool = False) -> Solution:
    """Also splits runs and borrows spare tiles, and wastes no joker on the end of a meld."""
    sightings = [new_melds, borrowings, _plain_extensions]
    skills: list[Skill] = [*(partial(see, high_one=high_one) for see in sightings), splits]
    lay = _lay(table, rack, skills)
    left = without(rack, lay.laid)
    if JOKER in left:
        last = _lay(lay.table, left, [*skills, partial(extensions, high_one=high_one)])
        if len(last.laid) == len(left):
            return Solution(last.table, lay.laid + last.laid)
    return lay


def _plain_extensions(table: Table, rack: Tiles, *, high_one: bool = False) -> Iterator[Table]:
    return extensions(table, tuple(tile for tile in rack if tile != JOKER), high_one=high_one)


def _lay(table: Table, rack: Tiles, skills: Sequence[Skill]) -> Solution:
    laid: Tiles = ()
    while after := next((seen for skill in skills for seen in skill(table, rack)), None):
        added = without(tiles_on(after), tiles_on(table))
        table, rack, laid = after, without(rack, added), laid + added
    return Solution(table, laid)
