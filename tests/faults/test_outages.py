"""Outages that take too long, or too exact a moment, to stage on real servers."""

import pytest
from django.core.cache import cache

from games.actions.due_matches import serve_due_matches
from lobby.upkeep import pulse
from lobby.upkeep.sweep import sweep
from tests.support.matches import Party

pytestmark = pytest.mark.django_db

POSITION = {"hands": [["R1", "R5"], ["B1", "B7"]], "pool": ["Y1", "Y3", "Y5", "Y7"]}


@pytest.fixture
def party(clock):
    yield Party().start(POSITION, turn_seconds=60)
    cache.delete(pulse.KEY)


def seconds_left(party):
    view = party.view()
    ends_at = view["clock"]["ends_at"]
    return round((view["clock"]["remaining"] if ends_at is None else ends_at - view["now"]) / 1000)


def test_a_rival_moves_as_soon_as_an_outage_ends(clock, rivals):
    party = Party(1, rivals=1).start(POSITION, turn_seconds=60)
    sweep()
    clock.jump(30)
    party.move(0, {"do": "draw"})
    clock.run(2, party)
    rivals.play()
    assert [move.by_rival for move in party.round.moves.all()] == [False, True]


def test_a_sweep_that_stalls_halfway_draws_for_nobody(clock, party):
    clock.run(50, party)
    clock.jump(30)
    serve_due_matches()
    sweep()
    assert (party.round.move_count, seconds_left(party)) == (0, 10)


def test_with_no_web_process_a_match_pauses_with_the_time_that_it_had(clock, party):
    clock.run(50, party)
    cache.set(pulse.KEY, clock())
    clock.run(120)
    assert party.view()["paused"]
    assert (party.round.move_count, seconds_left(party)) == (0, 10)


def test_an_old_pulse_stops_no_clock_while_leases_are_renewed(clock, party):
    cache.set(pulse.KEY, clock())
    clock.run(60, party)
    assert party.round.move_count == 1
