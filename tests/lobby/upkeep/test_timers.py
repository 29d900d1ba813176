"""Deadlines between sweeps, and what is too much for one sweep."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache
from django.db import connections

from accounts.notifications import addressing
from accounts.notifications.outbox_models import Notice
from games.actions.due_matches import PUT_OFF, serving_urgent
from games.models import Round
from games.play.due_rows import LEFT_BEHIND
from games.workers import queues
from lobby.models import Lease
from lobby.upkeep import notifying, pulse, timers
from tests.support.matches import Party
from tests.support.time_fixtures import rivals  # noqa: F401

pytestmark = pytest.mark.django_db

POSITION = {"hands": [["R1", "R5"], ["B1", "B7"]], "pool": ["Y1", "Y3", "Y5", "Y7"]}


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(timers, "PERIOD_SECONDS", 600)
    monkeypatch.setattr(notifying, "ADDRESSING_SECONDS", 600)


def with_a_second_left(clock, count):
    parties = [Party().start(POSITION, turn_seconds=15) for _ in range(count)]
    clock.run(14, *parties)
    return parties


def timeouts(parties):
    return [party.round.move_count for party in parties]


def test_a_deadline_is_served_on_time_and_once(clock):
    parties = with_a_second_left(clock, 2)
    assert timers.serve_timers.run() == 0
    clock.jump(1)
    assert [timers.serve_timers.run(), timers.serve_timers.run()] == [2, 0]
    assert timeouts(parties) == [1, 1]


@pytest.mark.django_db(transaction=True)
def test_several_at_once_serve_each_deadline_once(clock):
    parties = with_a_second_left(clock, 6)
    clock.jump(1)

    def serve(_):
        try:
            return list(serving_urgent())
        finally:
            connections.close_all()

    with ThreadPoolExecutor(3) as workers:
        served = [match for share in workers.map(serve, range(3)) for match in share]
    assert sorted(served) == sorted(party.match.id for party in parties)
    assert timeouts(parties) == [1] * 6


def test_only_a_crowd_calls_for_more_workers(clock, monkeypatch, settings):
    sent = []
    monkeypatch.setattr(timers, "A_CROWD", 2)
    monkeypatch.setattr(timers.serve_timers, "apply_async", lambda **how: sent.append(how["queue"]))
    for size, called in ((1, []), (2, [queues.TIMERS] * timers.HELPERS)):
        with_a_second_left(clock, size)
        clock.jump(1)
        was_embedded, settings.EMBEDDED = settings.EMBEDDED, False
        timers.serve_timers.run()
        settings.EMBEDDED = was_embedded
        assert sent == called


def test_a_corrupt_round_is_put_off_and_stops_no_other(clock, caplog):
    broken, sound = with_a_second_left(clock, 2)
    Round.objects.filter(pk=broken.round.pk).update(state={})
    clock.jump(1)
    assert timers.serve_timers.run() == 1
    assert timeouts([broken, sound]) == [0, 1]
    assert broken.match.due_at == clock() + PUT_OFF
    assert "is put off" in caplog.text


@pytest.mark.parametrize("trouble", ["no sweep", "no web process", "nobody left"])
def test_nobody_is_drawn_for_who_could_not_move(clock, trouble):
    parties = with_a_second_left(clock, 1)
    try:
        if trouble == "no web process":
            cache.set(pulse.KEY, clock())
        if trouble == "nobody left":
            Lease.objects.update(due_at=clock())
        clock.jump(30 if trouble == "no sweep" else 4)
        timers.serve_timers.run()
    finally:
        cache.delete(pulse.KEY)
    assert timeouts(parties) == [0]


def test_a_rival_waits_for_the_sweep_unless_that_leaves_it_behind(clock, rivals):  # noqa: F811
    party = Party(1, rivals=1).start(POSITION, turn_seconds=60)
    party.move(0, {"do": "draw"})
    clock.moment = party.match.due_at
    timers.serve_timers.run()
    assert len(rivals) == 0
    clock.moment += LEFT_BEHIND
    timers.serve_timers.run()
    assert len(rivals) == 1


def test_notices_that_are_too_many_for_the_sweep_are_handed_on(
    clock, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(addressing, "MOST_AT_ONCE", 1)
    task = notifying.address_notices
    monkeypatch.setattr(task, "apply_async", lambda **_: task.run())
    Party(4).start()
    clock.jump(5)
    assert Notice.objects.filter(due_at__lte=clock()).count() == 4
    with django_capture_on_commit_callbacks(execute=True):
        notifying.dispatch()
    assert not Notice.objects.exclude(due_at=None).exists()
