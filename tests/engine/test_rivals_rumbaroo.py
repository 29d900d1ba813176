import random

import pytest

from games.engine.catalogue import GAMES
from games.engine.rivals import STRENGTHS, choose_move
from games.engine.rumbaroo.state import Discard, Draw, Give, Keep, Lay, Swipe
from tests.support.positions import build_state, table, tiles

GAME = GAMES["big-red"]
FAR = "G1 G3 G5 G7 G9"
CLOSE = "G1 G3"
thinkers = pytest.mark.parametrize("strength", ["medium", "hard"])


def position(hand, *opponents, melds="", **given):
    """The pile shows the red 5."""
    hands = [tiles(text) for text in (hand, *(opponents or [FAR]))]
    defaults = {"hands": hands, "table": table(melds), "pile": ["R5"], "pool": ["Y1"] * 9}
    return build_state(GAME.key, defaults | given)


def chosen(strength, state, seed=0):
    move = choose_move(GAME, GAME.view(state, 0), 0, strength, random.Random(seed))
    GAME.apply(state, 0, move)
    return move


def played(strength, state):
    return GAME.apply(state, 0, chosen(strength, state)).state


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("hand", ["J", "R-swap", "B1 B2 B3"])
def test_everyone_goes_out_when_they_can(strength, hand):
    assert played(strength, position(hand)).outcome.winner == 0


def test_only_easy_ever_forgets_the_call():
    def calls(strength):
        return [chosen(strength, position("R9 B1"), seed).call for seed in range(40)]

    assert 0 < calls("easy").count(False) < calls("easy").count(True)
    assert all(calls("medium") + calls("hard") + calls("greedy"))


@thinkers
def test_there_is_no_call_when_a_tile_comes_back(strength):
    move = chosen(strength, position("R-dingo B1", melds="Y1 Y2 Y3 J"))
    assert (move.tile, move.call) == ("R-dingo", False)


@thinkers
def test_a_lone_tile_is_discarded_before_one_with_a_partner(strength):
    assert chosen(strength, position("R12 R13 R2 B7")).tile == "R2"


def test_hard_discards_and_keeps_its_meld_where_the_others_lay():
    state = position("B1 B2 B3 R9 Y12")
    assert chosen("hard", state) == Discard(tile="R9")
    assert isinstance(chosen("medium", state), Lay)
    assert isinstance(chosen("greedy", state), Lay)


def test_hard_draws_sooner_than_break_a_meld():
    assert chosen("hard", position("R1 R2 R3 B9 Y12")) == Draw()


def test_hard_lays_for_an_extra_turn_and_goes_out_in_it():
    assert played("hard", played("hard", position("B1 B2 B3 R9"))).outcome.winner == 0


def test_hard_spends_one_meld_at_a_time_on_free_actions():
    after = played("hard", position("B1 B2 B3 Y10 Y11 Y12 G8", CLOSE))
    assert after.table == table("Y10 Y11 Y12")


def test_hard_sheds_points_when_the_pool_is_empty():
    after = played("hard", position("Y1 Y2 Y4 J B13 G13", pool=[]))
    assert after.hands[0] == tiles("Y1 Y2 Y4")


@thinkers
def test_the_free_action_falls_on_whoever_is_closest_to_going_out(strength):
    move = chosen(strength, position("B1 B2 B3 Y9 G12", FAR, CLOSE, FAR))
    assert (move.target, move.hit) == (2, "draw")


@thinkers
def test_a_wild_is_swiped(strength):
    assert chosen(strength, position("B2 R9 Y12", melds="B1 J B3")) == Swipe(tile="B2", at=(0, 1))


@thinkers
@pytest.mark.parametrize("tile", ["R-croc", "R-hop", "R-rang"])
def test_a_block_waits_until_the_leader_is_next(strength, tile):
    hand = f"{tile} R9 Y12"
    assert chosen(strength, position(hand, CLOSE, FAR)).tile == tile
    assert chosen(strength, position(hand, FAR, CLOSE)).tile == "R9"
    assert chosen(strength, position(hand, FAR, CLOSE, direction=-1)).tile == tile


@thinkers
def test_a_boomerang_sends_back_an_opponents_tile_and_not_ones_own(strength):
    seats = ("R-rang R9 Y12", FAR, CLOSE, FAR)
    assert chosen(strength, position(*seats, pile_by=3)).tile == "R-rang"
    assert chosen(strength, position(*seats, pile_by=0)).tile == "R9"


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_croc_is_snapped_back_or_else_taken(strength):
    snapped = {"pile": ["R-croc"], "croc": 3}
    assert chosen(strength, position("B-croc R9 Y12", **snapped)).tile == "B-croc"
    assert chosen(strength, position("R1 R2 R3", **snapped)) == Draw()


@thinkers
def test_a_billabong_names_the_colour_of_the_stuck_tiles(strength):
    assert chosen(strength, position("billa Y1 Y9 B12")).colour == "Y"


@thinkers
def test_the_pouch_guards_the_best_tile(strength):
    assert chosen(strength, position("R-pouch B1 J Y9")).tuck == "J"


@thinkers
@pytest.mark.parametrize(("melds", "spot"), [("G1 G2 G3 J", (0, 3)), ("G1 G2 G3 G4", None)])
def test_the_dingo_takes_a_wild_and_nothing_useless(strength, melds, spot):
    move = chosen(strength, position("R-dingo Y9 B13", melds=melds))
    assert (move.tile, move.steal) == ("R-dingo", spot)


def test_the_dingo_takes_a_tile_that_makes_a_meld():
    state = position("B9 Y9 B13 R-dingo", melds="G6 G7 G8 G9", drawn="R-dingo")
    assert chosen("easy", state).steal == (0, 3)


@thinkers
def test_the_mob_is_given_the_least_useful_tile(strength):
    state = position("J B1 B2 G7 G8 Y13 R-hop", mob=[None, None], turn=1)
    assert chosen(strength, state) == Give(tile="Y13")


@thinkers
def test_an_outback_swap_upsets_the_leader(strength):
    assert chosen(strength, position("R-swap B1 Y9", FAR, CLOSE)).target == 2


@thinkers
@pytest.mark.parametrize("tile", ["R-dust", "R-swap"])
def test_tiles_are_traded_from_a_poor_hand_and_not_from_a_good_one(strength, tile):
    assert chosen(strength, position(f"{tile} R9 B1 Y12")).tile == tile
    assert chosen(strength, position(f"{tile} R9 J")).tile == "R9"


@thinkers
def test_the_didgeridoo_calls_the_number_that_the_others_least_likely_hold(strength):
    state = position("B-didge Y2 G12", melds="R7 B7 G7 Y7", pile=["B5"])
    assert chosen(strength, state).number == 7


@thinkers
def test_a_drawn_tile_is_kept_only_if_it_has_a_place(strength):
    assert chosen(strength, position("R1 R2 Y9 R3", drawn="R3")) == Keep()
    assert chosen(strength, position("R1 R2 Y9 R12", drawn="R12")) == Discard(tile="R12")
