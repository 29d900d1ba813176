from hashlib import sha256
from itertools import combinations

import pytest

from games.engine.puzzles.adding import falls_to_adding
from games.engine.puzzles.changes import melds_changed, tidiest_lay
from games.engine.puzzles.grades import DIFFICULTIES, WEEK, difficulty_of
from games.engine.puzzles.making import EFFORT, make_puzzle
from games.engine.solver import best_lay
from games.engine.solver.effort import Effort
from games.engine.table import lay, tiles_on
from tests.support.positions import table

GRADES = [*DIFFICULTIES.values(), *WEEK]


def numbered(difficulty, number):
    return make_puzzle(f"{difficulty}-{number}".encode(), DIFFICULTIES[difficulty])


def lays_all(melds, rack):
    return len(best_lay(melds, rack, effort=None).laid) == len(rack)


def assert_makes_the_grade(puzzle, grade):
    _, laid = lay(puzzle.table, puzzle.solution, puzzle.rack)
    assert sorted(laid) == sorted(puzzle.rack)
    assert lays_all(puzzle.table, puzzle.rack)
    assert puzzle.changes in grade.changes
    assert len(puzzle.rack) in grade.tiles
    assert not falls_to_adding(puzzle.table, puzzle.rack)
    assert puzzle.effort_spent < 1.25 * EFFORT


@pytest.mark.slow
def test_300_seeded_puzzles_are_solvable_distinct_and_in_their_band():
    positions = set()
    for difficulty, grade in DIFFICULTIES.items():
        for number in range(1, 101):
            puzzle = numbered(difficulty, number)
            assert_makes_the_grade(puzzle, grade)
            positions.add((*sorted(tiles_on(puzzle.table)), "rack", *sorted(puzzle.rack)))
    assert len(positions) == 300


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_solver_finds_no_lay_among_fewer_melds(difficulty):
    for number in range(1, 5):
        puzzle = numbered(difficulty, number)
        for fewer in combinations(puzzle.table, puzzle.changes - 1):
            assert not lays_all(fewer, puzzle.rack)


def test_the_week_climbs_from_easy_to_hard():
    made = [make_puzzle(b"a week", grade) for grade in WEEK]
    for puzzle, grade in zip(made, WEEK, strict=True):
        assert_makes_the_grade(puzzle, grade)
    changes = [puzzle.changes for puzzle in made]
    assert changes == sorted(changes)
    assert (difficulty_of(changes[0]), difficulty_of(changes[-1])) == ("easy", "hard")


@pytest.mark.parametrize("grade", GRADES)
def test_every_reserve_is_cheap_and_stands_in_disguised(grade):
    for reserve in grade.reserves:
        assert make_puzzle(f"reserve:{reserve}".encode(), grade).effort_spent < 0.15 * EFFORT
    stand_ins = {make_puzzle(bytes([seed]), grade, effort=0) for seed in range(3)}
    assert len(stand_ins) == 3
    for puzzle in stand_ins:
        assert_makes_the_grade(puzzle, grade)


def test_a_link_keeps_its_position():
    """If this fails, links that people have passed on lead to other puzzles."""
    made = [numbered(difficulty, number) for difficulty in DIFFICULTIES for number in (1, 2, 3)]
    text = repr([(puzzle.table, puzzle.rack) for puzzle in made])
    assert sha256(text.encode()).hexdigest()[:16] == "11226e36f8d7a272"


@pytest.mark.parametrize(
    ("melds", "rack", "fewest", "by_adding"),
    [
        ("R1 R2 R3", "B5 B6 B7", 0, True),
        ("R1 R2 R3 | B5 G5 Y5", "R4 R5", 1, True),
        ("R1 R2 R3 | B5 G5 Y5", "R5 G1 B1 Y1", 1, True),
        ("R1 R2 R3 R4 R5", "R3", 1, False),
        ("R4 R5 R6 R7 | B7 G7 Y7", "B4 G4", 1, False),
        ("R4 J R6 | B7 G7 Y7", "R5 Y1 Y2", 1, False),
        ("R1 R2 R3 | B1 B2 B3 | G1 G2 G3", "Y2", 3, False),
        ("R1 R2 R3", "B9", None, False),
    ],
)
def test_measuring(melds, rack, fewest, by_adding):
    before, rack = table(melds), tuple(rack.split())
    after = tidiest_lay(before, rack, 7, Effort())
    assert (after and melds_changed(before, after)) == fewest
    assert falls_to_adding(before, rack) is by_adding


def test_a_reordered_group_has_not_changed():
    assert melds_changed(table("R7 B7 G7 | R1 R2 R3"), table("R1 R2 R3 R4 | G7 R7 B7")) == 1
