"""What holds for every computer player in every game."""

import os
import random
import subprocess
import sys

import pytest

from games.engine.arena import play_round
from games.engine.catalogue import GAMES
from games.engine.rivals import STRENGTHS, choose_move
from games.engine.rivals.players import PLAYERS
from tests.support.random_play import play_round as play_at_random


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("key", GAMES)
def test_rounds_are_played_to_their_end_with_legal_moves(key, player, seats):
    for seed in range(2):
        assert play_round(key, [player] * seats, seed).turns < 400


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("key", GAMES)
def test_a_rival_can_take_over_any_seat_at_any_moment(key, seats):
    game, dice = GAMES[key], random.Random(0)
    for state in play_at_random(game, seats, 0).states:
        for seat in game.waiting(state).seats:
            for strength in STRENGTHS:
                game.apply(
                    state, seat, choose_move(game, game.view(state, seat), seat, strength, dice)
                )


def test_play_does_not_depend_on_the_hash_seed():
    script = (
        "from games.engine.arena import GAMES, play_round\n"
        "print([play_round(key, ['easy', 'medium', 'hard'], seed)"
        " for key in GAMES for seed in range(2)])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        for hash_seed in "12"
    )
    assert first == second
