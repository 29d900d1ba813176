import random

import pytest
from msgspec.structs import replace

from games.engine.catalogue import GAMES
from games.engine.rivals import STRENGTHS, choose_move
from games.engine.rivals.by_eye import beginners_lay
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
    tries = [laid("easy", "R4 B9 Y13", "R1 R2 R3", seed=seed) for seed in range(100)]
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
def test_medium_splits_and_borrows_where_easy_sees_nothing_at_a_glance(hand, melds, expected):
    assert laid("medium", hand, melds) == set(tiles(expected))
    assert not beginners_lay(table(melds), tiles(hand), random.Random(0)).laid


THREE_GROUPS = "R1 B1 G1 | R2 B2 G2 | R3 B3 G3"


def test_medium_rebuilds_more_melds_than_easy():
    assert laid("medium", "R4 B4 B5 B13", THREE_GROUPS) == {"R4", "B4", "B5"}
    assert not any(laid("easy", "R4 B4 B5 B13", THREE_GROUPS, seed=seed) for seed in range(20))


def test_hard_rebuilds_a_table_that_medium_cannot():
    hand, melds = "R4 R10 B10 Y13", f"{THREE_GROUPS} | R7 B7 G7 | R8 B8 G8 | R9 B9 G9"
    assert laid("hard", hand, melds) == {"R4", "R10", "B10"}
    assert all(len(laid("medium", hand, melds, seed=seed)) < 3 for seed in range(20))


def test_medium_never_misses_going_out_with_its_last_tiles_and_easy_often_does():
    tries = [laid("easy", "R4 B4 B5", THREE_GROUPS, seed=seed) for seed in range(40)]
    assert 10 < tries.count(set()) < 30
    hand, melds = "R4 R10 B10", f"{THREE_GROUPS} | R7 B7 G7 | R8 B8 G8 | R9 B9 G9"
    assert all(laid("medium", hand, melds, seed=seed) == set(tiles(hand)) for seed in range(10))


@pytest.mark.parametrize("player", ["hoarder", "expert"])
def test_a_hoarder_lays_only_to_go_out(player):
    assert not laid(player, "R4 R5 R6 B9", "R1 R2 R3")
    assert laid(player, "R4 R5 R6", "R1 R2 R3") == {"R4", "R5", "R6"}


def test_the_hoarder_lays_what_it_can_once_the_pool_is_empty():
    assert laid("hoarder", "R4 R5 B9", "R1 R2 R3", pool=[]) == {"R4", "R5"}


def test_expert_opens_with_one_meld_and_keeps_its_joker():
    hand = "R10 R11 R12 B1 B2 B3 J Y7"
    assert laid("expert", hand, opened=[False, True]) == {"R10", "R11", "R12"}


def test_expert_cuts_its_loss_only_when_someone_is_about_to_go_out():
    runs = " | ".join(" ".join(f"{colour}{n}" for n in range(1, 11)) for colour in "RBGY")
    assert laid("expert", "R11 B11 Y13", runs, opponent="G5") == {"R11", "B11"}
    assert not laid("expert", "R11 B11 Y13", runs, opponent="G5 G1 G13 B13 R13 R2")


@pytest.mark.parametrize("seed", range(3))
def test_expert_beats_a_hoarder_who_also_waits_out_the_pool(seed):
    state, dice = GAME.deal(bytes([seed]) * 32, 2, 0), random.Random(seed)
    while not state.outcome:
        view = GAME.view(state, state.turn)
        seen = replace(view, pool=1) if state.turn else view
        move = choose_move(GAME, seen, state.turn, ["expert", "hoarder"][state.turn], dice)
        state = GAME.apply(state, state.turn, move).state
    assert (state.outcome.winner, state.outcome.blocked) == (0, True)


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
    # Where no opening is needed, Expert has no cause to lay.
    expected = opens and (strength, opening) != ("expert", 0)
    assert bool(laid(strength, f"{hand} B5", opened=[False, True], rules=rules)) == expected


def test_medium_borrows_a_one_to_end_a_run():
    assert laid("medium", "R12 R13 B5", "R1 B1 G1 Y1", rules=HIGH_ONE) == {"R12", "R13"}


def test_medium_keeps_a_one_for_the_run_that_needs_it():
    hand = "R11 R12 R13 R1 R2 R3"
    assert laid("medium", hand, rules=HIGH_ONE) == set(tiles(hand))
