"""What must hold in every round of every game, checked on seeded random play."""

import random
from collections import Counter
from itertools import islice

import msgspec
import pytest
from msgspec.structs import replace

from games.engine import tile_rummy
from games.engine.catalogue import GAMES
from games.engine.melds import reads
from games.engine.table import tiles_on
from tests.support.random_play import play_round

ROUNDS = 12
BAGS = {"tile-rummy": (tile_rummy.BAG, 106)}


@pytest.fixture(
    scope="module",
    params=[(key, seats) for key in GAMES for seats in (2, 3, 4)],
    ids=lambda param: f"{param[0]}-{param[1]}-seats",
)
def sample(request):
    key, seats = request.param
    return GAMES[key], [play_round(GAMES[key], seats, number) for number in range(ROUNDS)]


def every_tile(state):
    return [*tiles_on(state.hands), *tiles_on(state.table), *state.pool]


def redealt(state, viewer, rng):
    """The same position, with every tile that `viewer` cannot see somewhere else."""
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    hidden = [*tiles_on(others), *state.pool]
    rng.shuffle(hidden)
    source = iter(hidden)
    hands = tuple(
        hand if seat == viewer else tuple(islice(source, len(hand)))
        for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, pool=tuple(source))


def test_no_tile_appears_or_vanishes(sample):
    game, rounds = sample
    bag, size = BAGS[game.key]
    assert len(bag) == size
    for played in rounds:
        for state in played.states:
            assert Counter(every_tile(state)) == Counter(bag)


def test_every_meld_on_the_table_reads(sample):
    _, rounds = sample
    melds = {meld for played in rounds for state in played.states for meld in state.table}
    assert len(melds) > 100
    assert all(map(reads, melds))


def test_every_round_ends_and_then_waits_for_nobody(sample):
    game, rounds = sample
    for played in rounds:
        assert all(game.waiting(state).seats for state in played.states[:-1])
        assert game.outcome(played.states[-1])
        assert not game.waiting(played.states[-1]).seats


def test_moves_replay_to_the_same_state_through_storage(sample):
    game, rounds = sample
    for played in rounds:
        state = game.deal(played.seed, len(played.states[0].hands), played.starter)
        for seat, move in played.moves:
            state = game.read_state(msgspec.json.decode(msgspec.json.encode(state)))
            step = game.apply(state, seat, game.read_move(move)) if move else game.timeout(state)
            state = step.state
        assert state == played.states[-1]


def test_redealing_what_a_viewer_cannot_see_leaves_their_view_alone(sample):
    game, rounds = sample
    rng = random.Random(1)
    for played in rounds:
        for state in played.states[:-1]:
            for viewer in (None, *range(len(state.hands))):
                assert game.view(redealt(state, viewer, rng), viewer) == game.view(state, viewer)


def test_only_the_drawer_is_told_what_was_drawn(sample):
    _, rounds = sample
    events = [event for played in rounds for events in played.events for event in events]
    draws = [event for event in events if event.line.kind == "drew"]
    assert draws
    for event in draws:
        for viewer in (None, 0, 1, 2, 3):
            assert len(event.told_to(viewer).tiles) == (
                event.line.count if viewer == event.line.seat else 0
            )
