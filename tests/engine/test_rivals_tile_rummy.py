import random

import pytest

from games.engine.catalogue import GAMES
from games.engine.rivals import STRENGTHS, choose_move
from games.engine.tiles import without
from tests.support.positions import build_state, table, tiles

GAME = GAMES["tile-rummy"]


def laid(strength, hand, melds="", *, opponent="G1 G3 G5 G7", seed=0, **given):
    """The rack tiles that the rival lays, as a set; none if it draws."""
    hands = [tiles(hand), tiles(opponent)]
    state = build_state(GAME.key, {"hands": hands, "table": table(melds), "pool": ["Y1"], **given})
    move = choose_move(GAME, GAME.view(state, 0), 0, strength, random.Random(seed))
    return set(without(state.hands[0], GAME.apply(state, 0, move).state.hands[0]))


@pytest.mark.parametrize("strength", STRENGTHS)
def test_everyone_opens_with_thirty_and_not_with_less(strength):
    assert laid(strength, "R9 R10 R11 B1", opened=[False, True]) == {"R9", "R10", "R11"}
    assert not laid(strength, "R8 R9 R10 B1", opened=[False, True])


def test_easy_sometimes_overlooks_a_tile_that_fits():
    tries = [laid("easy", "R4 B9 Y13", "R1 R2 R3", seed=seed) for seed in range(40)]
    assert 0 < tries.count(set()) < tries.count({"R4"})


def test_easy_wastes_a_joker_where_medium_keeps_it():
    assert laid("easy", "J B9", "R1 R2 R3") == {"J"}
    assert not laid("medium", "J B9", "R1 R2 R3")


@pytest.mark.parametrize(
    ("hand", "melds", "expected"),
    [
        ("R5 Y13", "R3 R4 R5 R6 R7", "R5"),
        ("B6 G6 Y13", "R3 R4 R5 R6", "B6 G6"),
        ("B4 G4 Y13", "R1 R2 R3 R4 R5 R6 R7", "B4 G4"),
    ],
)
def test_medium_splits_and_borrows_where_easy_sees_nothing(hand, melds, expected):
    assert laid("medium", hand, melds) == set(tiles(expected))
    assert not laid("easy", hand, melds)


def test_hard_rebuilds_a_table_that_medium_cannot():
    hand, melds = "R4 B4 B5 Y13", "R1 B1 G1 | R2 B2 G2 | R3 B3 G3"
    assert laid("hard", hand, melds) == {"R4", "B4", "B5"}
    assert not laid("medium", hand, melds)


def test_hard_holds_a_joker_until_it_goes_out_with_it():
    assert laid("hard", "R1 R2 R3 J B8 B9 Y13") == {"R1", "R2", "R3"}
    assert laid("hard", "J B8 B9") == {"J", "B8", "B9"}


def test_hard_opens_with_no_more_than_it_needs():
    hand = "R10 R11 R12 B1 B2 B3 J Y7"
    assert laid("hard", hand, opened=[False, True]) == {"R10", "R11", "R12"}


def test_hard_holds_back_a_single_tile_that_greedy_lays():
    assert not laid("hard", "R4 B9 Y13", "R1 R2 R3")
    assert laid("greedy", "R4 B9 Y13", "R1 R2 R3") == {"R4"}


@pytest.mark.parametrize("ending", [{"opponent": "G1"}, {"pool": []}])
def test_hard_sheds_points_and_not_tiles_when_the_round_is_ending(ending):
    hand = "R1 R2 R4 J B13 G13"
    assert laid("greedy", hand, **ending) == {"R1", "R2", "J", "R4"}
    assert laid("hard", hand, **ending) == {"J", "B13", "G13"}


HIGH_ONE = {"high_one": True}


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(
    ("hand", "melds"),
    [("R12 R13 R1", ""), ("R13 R1 J", ""), ("R1 R12 J", ""), ("R1", "R11 R12 R13")],
)
def test_everyone_puts_a_one_after_a_thirteen_only_where_that_is_allowed(strength, hand, melds):
    assert laid(strength, hand, melds, rules=HIGH_ONE) == set(tiles(hand))
    assert not laid(strength, hand, melds)


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(
    ("hand", "opening", "opens"),
    [
        ("R12 R13 R1", 25, True),
        ("R12 R13 R1", 30, False),
        ("R12 R13 J", 30, True),
        ("R11 R12 R13", 40, False),
        ("R1 R2 R3", 0, True),
    ],
)
def test_everyone_opens_by_the_rules_in_force(strength, hand, opening, opens):
    rules = HIGH_ONE | {"opening": opening}
    assert bool(laid(strength, f"{hand} B5", opened=[False, True], rules=rules)) == opens


def test_medium_borrows_a_one_to_end_a_run():
    assert laid("medium", "R12 R13 B5", "R1 B1 G1 Y1", rules=HIGH_ONE) == {"R12", "R13"}


def test_medium_keeps_a_one_for_the_run_that_needs_it():
    hand = "R11 R12 R13 R1 R2 R3"
    assert laid("medium", hand, rules=HIGH_ONE) == set(tiles(hand))
