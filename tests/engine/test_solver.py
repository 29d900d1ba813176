import json
from collections import Counter
from pathlib import Path

import pytest

from games.engine.catalogue import GAMES
from games.engine.solver import best_lay
from games.engine.solver.effort import GLANCE, USUAL_EFFORT
from games.engine.table import lay
from games.engine.tile_rummy import OPENING, Lay
from games.engine.tiles import COLOURS, NUMBER_OF, NUMBER_TILES, NUMBERS
from tests.support.positions import build_state, table, tiles

GAME = GAMES["tile-rummy"]
DATA = Path(__file__).parents[1] / "data"
POSITIONS, HARDEST = (
    [json.loads(line) for line in (DATA / name).read_text().splitlines()]
    for name in ("solver.jsonl", "hardest-solver.jsonl")
)


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["id"])
def test_a_known_position_is_answered_exactly_with_a_legal_lay(position):
    before, rack, opened = (
        tuple(map(tuple, position["table"])),
        position["rack"],
        position["opened"],
    )
    solution = best_lay(before, rack, opening=0 if opened else OPENING)
    assert len(solution.laid) == position["max_tiles"]
    if not solution.laid:
        assert solution.table == before
        return
    given = {"hands": [rack, ["G1"]], "table": before, "opened": [opened, True]}
    after = GAME.apply(build_state(GAME.key, given), 0, Lay(solution.table)).state
    assert after.table == solution.table
    assert sorted(after.hands[0] + solution.laid) == sorted(rack)


@pytest.mark.parametrize(
    ("before", "rack", "after"),
    [
        ("R1 R2 R3 | R4 R5 R6", "R7 R8 R9", "R1 R2 R3 | R4 R5 R6 | R7 R8 R9"),
        ("R1 R2 R3 | B7 B8 B9 | R4 R5 R6", "B10", "R1 R2 R3 | B7 B8 B9 B10 | R4 R5 R6"),
        ("Y5 R5 G5 | G6 Y6 R6 | R7 G7 Y7", "B6", "Y5 R5 G5 | G6 Y6 R6 B6 | R7 G7 Y7"),
        ("J B2 B3 | R9 R10 R11", "R12 J", "J B2 B3 | R9 R10 R11 R12 J"),
        ("R4 R5 R6 R7 | J J J", "B4 G4", "R5 R6 R7 | J J J | R4 B4 G4"),
    ],
)
def test_melds_keep_their_places_and_new_ones_come_last(before, rack, after):
    assert best_lay(table(before), tiles(rack)).table == table(after)


@pytest.mark.parametrize("position", POSITIONS[::8], ids=lambda position: position["id"])
def test_no_meld_is_changed_that_could_have_stayed(position):
    before = tuple(map(tuple, position["table"]))
    solution = best_lay(before, position["rack"])
    changed = list((Counter(before) - Counter(solution.table)).elements())
    for place in range(len(changed)):
        others = (*changed[:place], *changed[place + 1 :])
        assert len(best_lay(others, solution.laid).laid) < len(solution.laid)


def full_groups(numbers):
    return tuple(tuple(f"{colour}{number}" for colour in COLOURS) for number in numbers)


@pytest.mark.parametrize(
    ("numbers", "laid"),
    [([1, 4, 7, 10, 13], ()), ([1, 4, 6], ("J",)), ([4, 4], ("J",)), ([*NUMBERS] * 2, ("J",))],
)
def test_a_joker_joins_full_groups_only_if_two_are_close(numbers, laid):
    before = full_groups(numbers)
    solution = best_lay(before, ["J"])
    assert solution.laid == laid
    if laid:
        assert lay(before, solution.table, ["J"]) == (solution.table, laid)
        assert sum(meld in before for meld in solution.table) == len(before) - 2


def test_the_objectives_can_disagree():
    rack = tiles("R1 R2 R4 R5 B12 B13 J")
    assert sorted(best_lay((), rack).laid) == ["J", "R1", "R2", "R4", "R5"]
    assert sorted(best_lay((), rack, objective="points").laid) == ["B12", "B13", "J"]


def test_an_opening_gives_up_tiles_to_reach_its_worth():
    solution = best_lay(table("G1 G2 G3"), tiles("R1 R2 R4 R5 B12 B13 G4 J"), opening=OPENING)
    assert solution.table == table("G1 G2 G3 | J B12 B13")


def test_action_tiles_are_ignored():
    assert best_lay(table("R1 R2 R3"), iter(tiles("R-hop R4 billa"))).laid == ("R4",)


@pytest.mark.parametrize("opening", [0, OPENING])
def test_the_whole_bag_goes_down(opening):
    rack = (*NUMBER_TILES, *"JJJJ")
    solution = best_lay((), rack, opening=opening)
    assert lay((), solution.table, rack) == (solution.table, solution.laid)
    assert len(solution.laid) == len(rack)


def test_an_opening_takes_the_order_that_is_worth_most():
    # As a group the 11 and its jokers are worth 44, and as a run 46.
    assert len(best_lay((), tiles("R11 J J J R1 B1 G1 Y1"), opening=50).laid) == 8


def test_the_whole_large_bag_goes_down():
    rack = (*NUMBER_OF, *NUMBER_TILES, *"JJJJ")
    solution = best_lay((), rack, high_one=True)
    assert lay((), solution.table, rack, high_one=True) == (solution.table, solution.laid)
    assert len(solution.laid) == 160


@pytest.mark.parametrize("position", HARDEST, ids=lambda position: position["id"])
@pytest.mark.parametrize("effort", [GLANCE, USUAL_EFFORT])
def test_the_hardest_positions_get_a_legal_lay_within_the_effort(position, effort):
    before, rack = tuple(map(tuple, position["table"])), position["rack"]
    solution = best_lay(before, rack, high_one=True, effort=effort)
    assert lay(before, solution.table, rack, high_one=True) == (solution.table, solution.laid)
    assert solution.effort_spent < 1.1 * effort
    if effort == USUAL_EFFORT:
        assert len(solution.laid) == position["max_tiles"]
