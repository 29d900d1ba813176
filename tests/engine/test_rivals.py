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
from tests.support.random_play import random_rules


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


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("number", range(4))
def test_rivals_of_every_strength_finish_a_round_under_any_house_rules(number, seats):
    game, dice = GAMES["tile-rummy"], random.Random(f"{number} {seats}")
    rules = random_rules(game, dice) | {"high_one": number > 0}
    state = game.deal(dice.randbytes(32), seats, 0, rules)
    while not game.outcome(state):
        # A new strength for each move, as when a stand-in takes over.
        (seat,), player = game.waiting(state).seats, dice.choice(PLAYERS)
        move = choose_move(game, game.view(state, seat), seat, player, dice)
        state = game.apply(state, seat, move).state
        assert state.turn_number < 600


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
