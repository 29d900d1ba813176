"""From a seed to a puzzle.

The solver only confirms the result, so no change to it alters which puzzle a seed gives.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from typing import Final

from games.engine.chance import roll, shuffle
from games.engine.melds import Meld, arrange
from games.engine.puzzles.adding import falls_to_adding
from games.engine.puzzles.changes import melds_changed, tidiest_lay
from games.engine.puzzles.grades import Grade
from games.engine.puzzles.playing import extensions_of, play_until
from games.engine.rivals.sightings import are_partners, new_melds
from games.engine.solver import best_lay
from games.engine.solver.effort import Effort, OutOfEffort
from games.engine.table import Table
from games.engine.tiles import (
    COLOURS,
    HIGHEST,
    JOKER,
    NUMBER_OF,
    Tile,
    Tiles,
    without,
)

STEEPEST: Final = 4
"""The most changes that one addition to a rack may bring. Looking further is slow."""

# Work is counted, so that a seed gives the same puzzle on a busy machine.
EFFORT: Final = 50_000
EFFORT_A_TABLE: Final = 20_000
EFFORT_A_RACK: Final = 3_000
AN_OFFER: Final = 15
A_LOOK_AT_ADDING: Final = 500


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
    found = _find(seed, grade, allowed) or _reserve(seed, grade, allowed)
    proof = best_lay(found.table, found.rack)
    assert len(proof.laid) == len(found.rack), f"The solver cannot lay {found}."
    return Puzzle(found.table, found.rack, found.solution, allowed.spent)


def _find(seed: bytes, grade: Grade, effort: Effort) -> Puzzle | None:
    """The first that reaches the grade's aim, or when the effort runs out, the last in its band."""
    found = None
    with suppress(OutOfEffort):
        for number in count():
            deal = sha256(seed + f"deal:{number}".encode()).digest()
            for found in _puzzles_on(*play_until(deal, grade, effort), grade, effort):
                if found.changes >= grade.aim:
                    return found
    return found


def _reserve(seed: bytes, grade: Grade, effort: Effort) -> Puzzle:
    effort.limit += EFFORT
    number = grade.reserves[roll(seed, "reserve", 0, len(grade.reserves))]
    found = _find(f"reserve:{number}".encode(), grade, effort)
    assert found, f"Reserve {number} no longer gives a puzzle."
    return _disguised(found, seed)


def _puzzles_on(table: Table, unlaid: Tiles, grade: Grade, effort: Effort) -> Iterator[Puzzle]:
    """Grow a rack by whatever can go down with it, and yield it whenever it is in the band."""
    fitting = {tile for meld in table for tile in extensions_of(meld)}
    rack: Tiles = ()
    changes, give_up_at = 0, effort.spent + EFFORT_A_TABLE
    most_tiles = grade.tiles[-1]
    for more in _offers(unlaid):
        if effort.spent > give_up_at:
            return
        effort.spend(AN_OFFER)
        larger = (*rack, *more)
        if len(larger) > most_tiles or without(larger, unlaid):
            continue
        # A meld that lies ready on the rack, or many tiles that fit at a glance, would be dull.
        at_a_glance = sum(tile in fitting for tile in larger)
        if at_a_glance > grade.tiles[0] // 2 or any(new_melds((), larger)):
            continue
        solution = _measure(table, larger, min(changes + STEEPEST, grade.changes[-1]), effort)
        if solution is None:
            continue
        puzzle = Puzzle(table, larger, solution)
        if len(larger) in grade.tiles and puzzle.changes in grade.changes:
            effort.spend(A_LOOK_AT_ADDING)
            if not falls_to_adding(table, larger):
                yield puzzle
        # Tiles that ask too little would fill the rack before it got there.
        if puzzle.changes * most_tiles >= grade.aim * len(larger):
            rack, changes = larger, puzzle.changes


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
    colours: dict[str, str] = dict(zip(COLOURS, shuffle(seed, COLOURS), strict=True))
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
