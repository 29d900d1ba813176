from collections import Counter

import pytest

from games.engine.catalogue import GAMES
from games.engine.chance import shuffle
from games.engine.refusal import Refusal
from games.engine.rumbaroo.tiles import BIG_RED, action_of
from games.engine.tiles import NUMBER_OF
from tests.support.positions import build_state, table, tiles

GAME = GAMES["big-red"]
POOL = tiles("G9 G10 G11 G12 G13")


def position(hands, **given):
    hands = [tiles(hand) for hand in hands.split("|")]
    return build_state(GAME.key, {"hands": hands, "pile": ["R5"], "pool": POOL, **given})


def play(state, seat, do, **fields):
    return GAME.apply(state, seat, GAME.read_move({"do": do, **fields})).state


def test_big_reds_bag_is_as_the_rules_list_it():
    actions = Counter(filter(None, map(action_of, BIG_RED.bag)))
    fours = ("hop", "rang", "pouch", "dingo", "mob", "billa", "swap", "croc")
    assert actions == dict.fromkeys(fours, 4) | {"dust": 2, "didge": 2}
    assert {"R-dust", "Y-dust", "B-didge", "G-didge"} < set(BIG_RED.bag)
    assert BIG_RED.bag.count("J") == 4


def test_the_first_number_starts_the_pile_and_the_tiles_above_it_stay():
    seeds = (bytes([number] * 32) for number in range(99))
    seed = next(seed for seed in seeds if shuffle(seed, BIG_RED.bag)[24] not in NUMBER_OF)
    rest = list(shuffle(seed, BIG_RED.bag)[24:])
    first = rest.pop(next(place for place, tile in enumerate(rest) if tile in NUMBER_OF))
    state = GAME.deal(seed, 2, 0)
    assert (state.pile, state.colour, state.pool) == ((first,), first[0], tuple(rest))


def test_the_hands_twin_is_played_before_the_pouched_one():
    after = play(position("R9 Y1 Y2 | B1", pouches=["R9", None]), 0, "discard", tile="R9")
    assert (after.hands[0], after.pouches[0]) == (tiles("Y1 Y2"), "R9")


def test_a_pouch_played_from_the_pouch_makes_room_for_another_tile():
    state = position("Y1 Y2 | B1", pouches=["R-pouch", None])
    assert play(state, 0, "discard", tile="R-pouch", tuck="Y2").pouches[0] == "Y2"


@pytest.mark.parametrize(("caller", "held"), [(0, 1), (1, 3)])
def test_a_call_during_a_mob_counts_only_from_the_player_whose_turn_it_is(caller, held):
    state = play(position("R-mob Y1 | B1 B2"), 0, "discard", tile="R-mob")
    state = play(state, 0, "give", tile="Y1", call=caller == 0)
    state = play(state, 1, "give", tile="B1", call=caller == 1)
    assert len(state.hands[0]) == held


def test_a_mob_has_its_own_clock_and_a_draw_restarts_none():
    state = position("R-mob Y1 Y2 | B1 B2", pool=["R9"])
    assert GAME.waiting(play(state, 0, "draw")).clock == GAME.waiting(state).clock
    waiting = GAME.waiting(play(state, 0, "discard", tile="R-mob"))
    assert (waiting.seats, waiting.clock.seconds) == ((0, 1), 20)


def test_the_didgeridoo_stops_at_whoever_goes_out():
    state = position("R-didge Y1 | R8 | G1", pouches=[None, None, "B2"])
    after = play(state, 0, "discard", tile="R-didge", number=8)
    assert (after.outcome.winner, after.outcome.points, after.pool) == (1, 4, POOL)


def test_the_didgeridoo_prefers_a_tile_that_fits_to_an_earlier_colour():
    state = position("R-didge Y1 Y2 | R8 Y8 B1", table=table("Y9 Y10 Y11"))
    assert play(state, 0, "discard", tile="R-didge", number=8).table == table("Y8 Y9 Y10 Y11")


def test_the_view_offers_exactly_the_legal_choices():
    state = position("R-dingo B5 B6 Y1 J | B1", table=table("B5 J B7 | G1 G2 G3 G4"))
    view = GAME.view(state, 0)
    assert view.discards == tiles("R-dingo B5 J")
    assert [(swipe.tile, swipe.at) for swipe in view.swipes] == [("B6", (0, 1))]
    assert view.steals == ((1, 0), (1, 3))
    assert GAME.view(state, 1).choices == ()


@pytest.mark.parametrize(
    ("do", "fields", "code"),
    [
        ("keep", {}, "not_now"),
        ("give", {"tile": "J"}, "not_now"),
        ("discard", {"tile": "J", "colour": "RB"}, "colour_needed"),
        ("discard", {"tile": "R-swap", "target": -1}, "target_needed"),
        ("discard", {"tile": "R-swap", "target": 2}, "target_needed"),
        ("discard", {"tile": "R-dingo", "steal": [0, -1]}, "cannot_steal"),
        ("discard", {"tile": "R-dingo", "steal": [1, 0]}, "cannot_steal"),
        ("discard", {"tile": "R-pouch", "tuck": "R-pouch"}, "tile_not_held"),
        ("discard", {"tile": ""}, "tile_not_held"),
        ("swipe", {"tile": "J", "at": [0, 3]}, "cannot_swipe"),
        ("swipe", {"tile": "B8", "at": [-1, -1]}, "cannot_swipe"),
    ],
)
def test_an_impossible_choice_is_refused(do, fields, code):
    state = position("J R-swap R-dingo R-pouch B8 | B1", table=table("B5 B6 B7 J"))
    with pytest.raises(Refusal, match=code):
        play(state, 0, do, **fields)
