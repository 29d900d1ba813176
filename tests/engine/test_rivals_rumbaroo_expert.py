import math
import os
import random
import subprocess
import sys

import pytest

from games.engine.catalogue import GAMES
from games.engine.melds import fault
from games.engine.rivals import choose_move
from games.engine.rivals.rumbaroo import hands, unseen
from games.engine.rivals.rumbaroo.estimate import Estimate, layers_for
from games.engine.rivals.rumbaroo.expert import glance, in_sight
from games.engine.rivals.rumbaroo.faces import BIT, completing, faces_of, partnering
from games.engine.rivals.rumbaroo.features import hand_features, pile_features, race_features
from games.engine.rivals.rumbaroo.position import position_of
from games.engine.rivals.sightings import are_partners
from games.engine.rumbaroo.state import Discard, Draw, Give, Keep, Lay
from tests.support.positions import build_state, table, tiles

GAME = GAMES["big-red"]
FAR = "G1 G3 G5 G7 G9"
tables = pytest.mark.parametrize("others", [[FAR], [FAR, "B2 B4 B6 B8 B10", "Y2 Y4 Y6 Y8 Y10"]])


def position(hand, *opponents, melds="", **given):
    """The pile shows the red 5."""
    held = [tiles(text) for text in (hand, *(opponents or [FAR]))]
    defaults = {"hands": held, "table": table(melds), "pile": ["R5"], "pool": ["Y1"] * 9}
    return build_state(GAME.key, defaults | given)


def chosen(state, player="expert"):
    move = choose_move(GAME, GAME.view(state, 0), 0, player, random.Random(0))
    GAME.apply(state, 0, move)
    return move


def after_its_turns(state):
    while (state.turn == 0 or state.croc) and not state.outcome:
        state = GAME.apply(state, state.turn, Draw() if state.croc else chosen(state)).state
    return state


def sampler(state):
    return unseen.Unseen(GAME.level.bag, in_sight(GAME.view(state, 0)), random.Random(0))


def play_out(game, seats, seed):
    """Experts in every seat. The engine refuses any illegal move."""
    state, dice = game.deal(bytes([seed]) * 32, seats, 0), random.Random(seed)
    while not state.outcome:
        seat = game.waiting(state).seats[0]
        step = game.apply(
            state, seat, choose_move(game, game.view(state, seat), seat, "expert", dice)
        )
        assert "forgot_call" not in [event.line.kind for event in step.events]
        state = step.state


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("level", ["joey", "wallaby", "big-red"])
def test_it_plays_legally_and_never_forgets_the_call(level, seats):
    play_out(GAMES[level], seats, seed=seats)


def test_it_still_plays_legally_when_its_effort_runs_out(monkeypatch):
    monkeypatch.setattr(hands, "EFFORT_FOR_A_MOVE", 1)
    play_out(GAME, 3, seed=1)


def test_the_hash_seed_does_not_change_its_play():
    script = (
        "from games.engine.arena import play_round;"
        "print([play_round('big-red', ['expert'] * seats, 1) for seats in (2, 4)])"
    )
    results = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(results) == 1


@pytest.mark.parametrize("hand", ["B1 B2 B3 R9", "R-hop R9", "R-hop B-hop B9", "R-croc B1 B2 B3"])
def test_it_chains_extra_turns_to_go_out(hand):
    assert after_its_turns(position(hand)).outcome.winner == 0


@tables
def test_it_keeps_a_pair_and_its_meld(others):
    assert chosen(position("R11 R12 R2 B7 Y3 G3 B3", *others)) == Discard(tile="R2")


@tables
def test_it_saves_a_billabong_for_its_last_tile(others):
    assert chosen(position("billa R9", *others)) == Discard(tile="R9", call=True)


def test_it_stays_on_a_colour_that_the_opponent_let_go_by():
    state = position("R9 B5 Y12 G2", "G1", pile_by=0)
    assert chosen(state).tile == "R9"


@tables
def test_it_keeps_a_drawn_tile_that_makes_a_meld(others):
    assert chosen(position("R1 R2 Y9 R3", *others, drawn="R3")) == Keep()


def test_it_gives_the_mob_a_lone_tile():
    state = position("B1 B2 B3 G7 G8 Y13", mob=[None, None], turn=1)
    assert chosen(state) == Give(tile="Y13")


def test_it_lays_what_it_can_when_the_pool_is_empty():
    assert chosen(position("B1 B2 B3 Y9 G12", pool=[])).table == table("B1 B2 B3")


def test_sampled_draws_cover_every_unseen_tile_and_no_other():
    state = position("J J J J R9 R9")
    draws = sampler(state).draws(position_of(glance(GAME.view(state, 0), 0)))
    assert sum(chance for chance, _ in draws) == pytest.approx(1)
    assert not {tile for _, tile in draws} & {"J", "R9"}


@tables
def test_fewer_stuck_tiles_are_a_better_chance(others):
    def chance(hand):
        state = position(hand, *others)
        estimate = Estimate(GAME.view(state, 0), sampler(state))
        return estimate.chance(position_of(glance(GAME.view(state, 0), 0)))

    assert chance("B1 B2 B3") > chance("B1 Y9") > chance("B1 Y9 G12 B7 Y3")


@tables
def test_the_estimate_is_the_plain_network_despite_its_short_cuts(others):
    state = position("B1 B2 B3 R9 R10 G-hop billa", *others, melds="Y4 Y5 J")
    view, sampled = GAME.view(state, 0), sampler(state)
    now, estimate = position_of(glance(view, 0)), Estimate(view, sampled)
    for case in (now, now.hitting(0, tiles=2), now):
        inputs = hand_features(case.hand, sampled) + pile_features(case, sampled)
        inputs += race_features(case, view, sampled)
        for *rows, biases in layers_for(len(view.counts)):
            assert len(inputs) <= len(rows)
            sums = biases
            for value, row in zip(inputs, rows, strict=False):
                sums = [total + value * weight for total, weight in zip(sums, row, strict=True)]
            inputs = [max(total, 0) for total in sums]
        assert estimate.chance(case) == pytest.approx(1 / (1 + math.exp(-sums[0])))


@pytest.mark.parametrize("pair", ["R1 R2", "Y12 Y13", "B4 B6", "R13 Y13", "R13 B1"])
def test_the_bits_agree_with_the_rules(pair):
    held = tiles(pair)
    for tile, bit in BIT.items():
        assert bool(bit & completing(faces_of(held))) == (not fault((*held, tile)))
        assert bool(bit & partnering(faces_of(held[:1]))) == are_partners(tile, held[0])


def test_the_hoarder_lays_only_to_go_out_or_when_the_pool_is_empty():
    melds = "B1 B2 B3 Y10 Y11 Y12"
    assert chosen(position(f"{melds} G8", "G1"), "hoarder") == Draw()
    assert chosen(position(f"{melds} R8", "G1"), "hoarder") == Discard(tile="R8")
    assert isinstance(chosen(position(melds), "hoarder"), Lay)
    assert isinstance(chosen(position(f"{melds} G8", pool=[]), "hoarder"), Lay)
