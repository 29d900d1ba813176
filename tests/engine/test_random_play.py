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
from games.engine.rumbaroo.tiles import LEVELS, action_of
from games.engine.table import tiles_on
from games.engine.tiles import without
from tests.support.random_play import play_round, random_rules

ROUNDS = 16
LARGE_ROUNDS = 6
BAGS = {"tile-rummy": tile_rummy.BAG} | {level.key: level.bag for level in LEVELS}
SIZES = {"tile-rummy": 106, "joey": 120, "wallaby": 132, "big-red": 144}
EFFECT_LINES = {
    "billa": "named_colour",
    "hop": "missed_turn",
    "rang": "sent_back",
    "pouch": "tucked",
    "dingo": "stole",
    "mob": "mob_began",
    "swap": "swapped",
    "dust": "buried",
    "croc": "croc_set",
    "didge": "called_number",
}
SECRET_LINES = {"drew", "tucked", "buried", "gave", "swapped"}


@pytest.fixture(
    scope="module",
    params=[(key, seats) for key, game in GAMES.items() for seats in range(2, game.most_seats + 1)],
    ids=lambda param: f"{param[0]}-{param[1]}-seats",
)
def sample(request):
    """A quarter of the rounds are standard, and the rest have whatever house rules there are."""
    key, seats = request.param
    game, rng = GAMES[key], random.Random(seats)
    return game, [
        play_round(game, seats, number, rules=random_rules(game, rng) if number % 4 else None)
        for number in range(ROUNDS if seats <= 4 else LARGE_ROUNDS)
    ]


def every_tile(state):
    extras = [*filter(None, state.pouches), *state.pile] if hasattr(state, "pile") else []
    return [*tiles_on(state.hands), *tiles_on(state.table), *state.pool, *extras]


def redealt(state, viewer, rng):
    """The same position, with every tile that `viewer` cannot see somewhere else."""
    seen = [*tiles_on(state.table), *getattr(state, "pile", ())[-1:]]
    if viewer is not None:
        seen += state.held(viewer) if hasattr(state, "pile") else state.hands[viewer]
    hidden = list(without(every_tile(state), seen))
    rng.shuffle(hidden)
    source = iter(hidden)

    def for_others(items, change):
        return tuple(
            item if seat == viewer else item and change(seat, item)
            for seat, item in enumerate(items)
        )

    hands = for_others(state.hands, lambda _, hand: tuple(islice(source, len(hand))))
    state = replace(state, hands=hands, pool=tuple(islice(source, len(state.pool))))
    if not hasattr(state, "pile"):
        return state
    return replace(
        state,
        seed=rng.randbytes(32).hex(),
        pouches=for_others(state.pouches, lambda *_: next(source)),
        pile=(*source, state.pile[-1]),
        mob=state.mob and for_others(state.mob, lambda seat, _: hands[seat][0]),
        drawn=state.drawn and (state.drawn if state.turn == viewer else hands[state.turn][0]),
    )


def test_no_tile_appears_or_vanishes(sample):
    game, rounds = sample
    is_large = len(rounds[0].states[0].hands) > 4
    bag = tile_rummy.LARGE_BAG if is_large else BAGS[game.key]
    assert len(bag) == (160 if is_large else SIZES[game.key])
    for played in rounds:
        for state in played.states:
            assert Counter(every_tile(state)) == Counter(bag)


def test_every_meld_on_the_table_reads(sample):
    _, rounds = sample
    melds = {
        (meld, "high_one" in (played.rules or {}))
        for played in rounds
        for state in played.states
        for meld in state.table
    }
    assert len(melds) > 50
    assert all(reads(meld, high_one=high_one) for meld, high_one in melds)


def test_plus_minus_sums_to_zero_and_otherwise_only_the_winner_scores(sample):
    game, rounds = sample
    for played in rounds:
        outcome = game.outcome(played.states[-1])
        others = [score for seat, score in enumerate(outcome.scores) if seat != outcome.winner]
        if outcome.winner is None:
            assert not any(outcome.scores)
            continue
        assert outcome.scores[outcome.winner] == outcome.points > 0
        if "scoring" in (played.rules or {}):
            assert sum(outcome.scores) == 0
            assert max(others) < 0
        else:
            assert not any(others)


def test_every_round_ends_and_then_waits_for_nobody(sample):
    game, rounds = sample
    for played in rounds:
        assert all(game.waiting(state).seats for state in played.states[:-1])
        assert game.outcome(played.states[-1])
        assert not game.waiting(played.states[-1]).seats


def test_moves_replay_to_the_same_state_through_storage(sample):
    game, rounds = sample
    for played in rounds:
        state = game.deal(played.seed, len(played.states[0].hands), played.starter, played.rules)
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


def test_a_secret_is_told_only_to_those_whose_tile_it_is(sample):
    _, rounds = sample
    events = [event for played in rounds for events in played.events for event in events]
    secrets = [event for event in events if event.line.kind in SECRET_LINES]
    assert secrets
    for event in secrets:
        told = {viewer for viewer in (None, *range(6)) if event.told_to(viewer).tiles}
        assert told == {event.line.seat, event.line.target} - {None}


def test_every_action_tile_of_the_bag_was_really_played(sample):
    game, rounds = sample
    seen = set()
    for events in (events for played in rounds for events in played.events):
        for discard in (event.line for event in events if event.line.kind == "discarded"):
            tile = discard.tiles[0]
            seen |= {(action_of(tile) or tile, event.line.kind) for event in events}
    for action in {action_of(tile) for tile in BAGS[game.key]} - {None}:
        assert (action, EFFECT_LINES[action]) in seen
    assert bool(seen) == (game.family == "rumbaroo")
