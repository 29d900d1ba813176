"""From a seed to a puzzle.

The solver only confirms the result, so no change to it alters which puzzle a seed gives.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from itertools import count
from typing import Final

from games.engine.chance import deal_hands, roll, shuffle
from games.engine.melds import Meld, arrange
from games.engine.puzzles.adding import falls_to_adding
from games.engine.puzzles.changes import melds_changed, tidiest_lay
from games.engine.puzzles.grades import Grade
from games.engine.rivals.by_eye import practised_lay
from games.engine.rivals.sightings import are_partners, extensions, new_melds
from games.engine.solver import best_lay
from games.engine.solver.effort import Effort, OutOfEffort
from games.engine.table import Table
from games.engine.tiles import (
    COLOURS,
    HIGHEST,
    JOKER,
    NUMBER_OF,
    NUMBER_TILES,
    Tile,
    Tiles,
    without,
)

BAG: Final[Tiles] = (*NUMBER_TILES, JOKER)
SEATS: Final = 4
HAND_SIZE: Final = 14
STEEPEST: Final = 4
"""The most changes that one addition to a rack may bring. Looking further is slow."""

# Work is counted, so that a seed gives the same puzzle on a busy machine.
EFFORT: Final = 100_000
EFFORT_A_RACK: Final = 6_000
A_DEAL: Final = 600
A_TURN: Final = 500
A_LOOK_AT_ADDING: Final = 2_000


@dataclass(frozen=True)
class Puzzle:
    table: Table
    rack: Tiles
    solution: Table
    """One of the lays that change the fewest melds."""
    effort_spent: int = field(default=0, compare=False)

    @property
    def changes(self) -> int:
        return melds_changed(self.table, self.solution)


def make_puzzle(seed: bytes, grade: Grade, effort: int = EFFORT) -> Puzzle:
    """When `effort` runs out, a reserve of the grade stands in, in colours that `seed` picks."""
    allowed = Effort(effort)
    try:
        found = _first_found(seed, grade, allowed)
    except OutOfEffort:
        allowed.limit += EFFORT
        reserve = grade.reserves[roll(seed, "reserve", 0, len(grade.reserves))]
        found = _disguised(_first_found(f"reserve:{reserve}".encode(), grade, allowed), seed)
    proof = best_lay(found.table, found.rack)
    assert len(proof.laid) == len(found.rack), f"The solver cannot lay {found}."
    return Puzzle(found.table, found.rack, found.solution, allowed.spent)


def _first_found(seed: bytes, grade: Grade, effort: Effort) -> Puzzle:
    deals = (sha256(seed + f"deal:{number}".encode()).digest() for number in count())
    puzzles = (_pick_rack(*_play(deal, grade.melds, effort), grade, effort) for deal in deals)
    return next(filter(None, puzzles))


def _play(seed: bytes, melds: int, effort: Effort) -> tuple[Table, Tiles]:
    """Players lay by eye until the table has `melds`. Returns it, and the tiles not yet laid."""
    effort.spend(A_DEAL)
    dealt, pool = deal_hands(seed, BAG, SEATS, HAND_SIZE)
    hands = list(dealt)
    table: Table = ()
    while len(table) < melds and pool:
        effort.spend(A_TURN)
        hand = hands.pop(0)
        lay = practised_lay(table, hand)
        table = lay.table
        if lay.laid:
            hands.append(without(hand, lay.laid))
        else:
            hands.append(hand + pool[:1])
            pool = pool[1:]
    return table, sum(hands, ()) + pool


def _pick_rack(table: Table, unlaid: Tiles, grade: Grade, effort: Effort) -> Puzzle | None:
    """Grow a rack, by whatever can go down with it and makes it harder, until it is in the band."""
    fits = cache(lambda tile: any(extensions(table, (tile,))))
    rack: Tiles = ()
    changes = 0
    most_tiles = grade.tiles[-1]
    for more in _offers(unlaid):
        larger = (*rack, *more)
        if len(larger) > most_tiles or without(larger, unlaid):
            continue
        # A meld that lies ready on the rack, or many tiles that fit at a glance, would be dull.
        if sum(map(fits, larger)) > grade.tiles[0] // 2 or any(new_melds((), larger)):
            continue
        solution = _measure(table, larger, min(changes + STEEPEST, grade.changes[-1]), effort)
        if solution is None:
            continue
        puzzle = Puzzle(table, larger, solution)
        if len(larger) in grade.tiles and puzzle.changes in grade.changes:
            effort.spend(A_LOOK_AT_ADDING)
            return None if falls_to_adding(table, larger) else puzzle
        # Tiles that ask too little would fill the rack before it got there.
        if puzzle.changes * most_tiles >= grade.changes[0] * len(larger):
            rack, changes = larger, puzzle.changes
    return None


def _offers(unlaid: Tiles) -> Iterator[Tiles]:
    """Each number tile by itself, and then with a partner."""
    numbers = [tile for tile in dict.fromkeys(unlaid) if tile != JOKER]
    for place, tile in enumerate(numbers):
        yield (tile,)
        partners = (other for other in numbers[place + 1 :] if are_partners(tile, other))
        if partner := next(partners, None):
            yield tile, partner


def _measure(table: Table, rack: Tiles, most: int, effort: Effort) -> Table | None:
    """`None` also for a rack that is too costly to measure."""
    trial, solution = Effort(EFFORT_A_RACK), None
    with suppress(OutOfEffort):
        solution = tidiest_lay(table, rack, most, trial)
    effort.spend(trial.spent)
    return solution


def _disguised(puzzle: Puzzle, seed: bytes) -> Puzzle:
    """Swapping colours, or counting from the other end, leaves a puzzle just as hard."""
    colours = dict(zip(COLOURS, shuffle(seed, COLOURS), strict=True))
    is_mirrored = roll(seed, "mirror", 0, 2)

    def face(tile: Tile) -> Tile:
        if tile == JOKER:
            return tile
        number = HIGHEST + 1 - NUMBER_OF[tile] if is_mirrored else NUMBER_OF[tile]
        return f"{colours[tile[0]]}{number}"

    def meld(tiles: Meld) -> Meld:
        return arrange([face(tile) for tile in (tiles[::-1] if is_mirrored else tiles)])

    table, solution = (tuple(map(meld, melds)) for melds in (puzzle.table, puzzle.solution))
    return Puzzle(table, tuple(map(face, puzzle.rack)), solution)
