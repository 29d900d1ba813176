import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import msgspec
import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from games.engine import tile_rummy
from games.live import right_of_way
from games.models import ROUND_FORMAT, Match, Review, Round, UnknownFormat
from games.play import rounds
from games.replays import backlog, frames, reviews
from lobby.upkeep.cleanup import clean_up
from lobby.upkeep.sweep import sweep
from tests.support.matches import Party
from tests.support.positions import table, tiles
from tests.support.records import end
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

TURNS = 3


def finish_a_round():
    given = {
        "hands": [tiles("R3 R7"), tiles("R8 R9 B1")],
        "table": table("R4 R5 R6"),
        "pool": tiles("R2 Y1"),
    }
    party = Party().start(given, target=500)
    party.move(0, {"do": "draw"})
    party.move(1, {"do": "draw"})
    party.move(0, {"do": "lay", "table": table("R2 R3 R4 R5 R6 R7")})
    return party


@pytest.fixture
def solved(monkeypatch):
    """Each call of the solver."""
    calls, best_lay = [], frames.best_lay

    def counted(*args, **options):
        calls.append(args)
        return best_lay(*args, **options)

    monkeypatch.setattr(frames, "best_lay", counted)
    return calls


@pytest.fixture
def party(solved):
    return finish_a_round()


def visit(party, page=""):
    return signed_in(party.users[0]).get(f"/matches/{party.match.id}/rounds/1/{page}")


def shown(response):
    return json.loads(re.search(r'<script id="record"[^>]*>(.*?)</script>', response.text)[1])


def change_every_rule(monkeypatch):
    monkeypatch.setattr(frames, "best_lay", None)
    for rule in ("view", "waiting", "racks", "laying", "read_state"):
        monkeypatch.setattr(tile_rummy.TileRummy, rule, None)


def test_no_move_solves_and_reloading_solves_nothing_again(party, solved):
    assert not solved
    first = shown(visit(party))
    assert shown(visit(party)) == first
    backlog.store_some.run()
    assert len(solved) == TURNS
    assert first["frames"] == json.loads(msgspec.json.encode(frames.frames_of(party.round)))


@pytest.mark.parametrize("from_earlier_release", [False, True])
def test_a_round_that_nobody_opened_is_safe_from_later_rules(
    party, monkeypatch, django_capture_on_commit_callbacks, from_earlier_release
):
    expected = json.loads(msgspec.json.encode(frames.frames_of(party.round)))
    if from_earlier_release:
        Review.objects.all().delete()
        clean_up()
    monkeypatch.setattr(backlog, "_hand_off", backlog.store_some.run)
    with django_capture_on_commit_callbacks(execute=True):
        sweep()
    change_every_rule(monkeypatch)
    assert shown(visit(party))["frames"] == expected


def test_a_sweep_begins_no_review_while_a_command_is_under_way(
    party, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as while_busy, right_of_way.taken():
        backlog.dispatch()
    with django_capture_on_commit_callbacks() as afterwards:
        backlog.dispatch()
    assert (len(while_busy), len(afterwards)) == (0, 1)


def test_a_round_of_an_earlier_release_opens_before_its_turn_comes(party):
    Review.objects.all().delete()
    assert shown(visit(party))["frames"][0]["chance"]["goes_out"]


def test_a_new_round_goes_before_old_ones(party, monkeypatch):
    Review.objects.all().delete()
    latest = finish_a_round()
    backlog.take_in_old_rounds()
    monkeypatch.setattr(backlog, "SECONDS_A_SWEEP", 0)
    backlog.store_some.run()
    assert Review.objects.get(due_at=None).round == latest.round


def test_only_a_round_that_is_over_is_reviewed():
    party = Party().start()
    backlog.take_in_old_rounds()
    assert not Review.objects.exists()
    end(party.match, Match.Status.ABANDONED)
    backlog.store_some.run()
    assert Review.objects.get().frames


def test_another_process_is_left_to_its_work_until_its_lease_runs_out(party, solved, monkeypatch):
    monkeypatch.setattr(reviews, "WAIT_SECONDS", 0)
    Review.objects.update(taken_until=timezone.now() + reviews.LEASE)
    waiting = visit(party)
    backlog.store_some.run()
    assert (waiting.status_code, waiting["Refresh"], solved) == (202, "3", [])
    Review.objects.update(taken_until=timezone.now() - timedelta(seconds=1))
    assert visit(party).status_code == 200


def test_slow_work_keeps_its_lease(party, clock, monkeypatch):
    best_lay, free = frames.best_lay, []

    def slowly(*args, **options):
        clock.jump(reviews.LEASE.total_seconds() * 0.6)
        free.append(reviews.available().exists())
        return best_lay(*args, **options)

    monkeypatch.setattr(frames, "best_lay", slowly)
    assert reviews.store(party.round)
    assert free == [False] * TURNS


def test_a_failure_is_not_repeated_by_reloading_and_is_tried_later(party, clock, monkeypatch):
    tries = []
    with monkeypatch.context() as broken:
        broken.setattr(frames, "best_lay", lambda *_, **__: tries.append(1))
        assert [visit(party).status_code for _ in range(3)] == [503] * 3
        backlog.store_some.run()
    assert tries == [1]
    clock.jump(reviews.RETRY_AFTER.total_seconds())
    assert visit(party).status_code == 200


def test_an_outage_is_not_held_against_the_round(party, clock, monkeypatch):
    def cut_off(*_, **__):
        raise OperationalError

    with monkeypatch.context() as outage:
        outage.setattr(frames, "best_lay", cut_off)
        with pytest.raises(OperationalError):
            reviews.store(party.round)
    clock.jump(reviews.LEASE.total_seconds())
    assert visit(party).status_code == 200


def test_names_are_todays_and_namesakes_are_told_apart(party):
    visit(party)
    party.users[1].display_name, party.users[1].is_guest = "Ana", False
    party.users[0].is_guest = False
    party.users[0].save()
    party.users[1].save()
    assert [seat["name"] for seat in shown(visit(party))["seats"]] == ["Ana", "Ana (2)"]
    assert shown(visit(party, "deal/"))["names"] == ["Ana", "Ana (2)"]


def test_a_round_of_a_later_format_is_not_misread(party, solved):
    Round.objects.update(format=ROUND_FORMAT + 1)
    backlog.store_some.run()
    for page in ("", "deal/"):
        response = visit(party, page)
        assert response.status_code == 409
        assert "needs a newer Meldhall" in response.text
    assert not solved
    with pytest.raises(UnknownFormat):
        rounds.replay(party.round)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("one_process", [True, False])
def test_readers_at_once_solve_once_and_play_goes_on_meanwhile(
    party, solved, monkeypatch, one_process
):
    began, may_go_on, best_lay = threading.Event(), threading.Event(), frames.best_lay

    def held_up(*args, **options):
        began.set()
        assert may_go_on.wait(30)
        return best_lay(*args, **options)

    def read(played):
        try:
            return reviews.stored_frames(played)
        finally:
            connection.close()

    monkeypatch.setattr(frames, "best_lay", held_up)
    monkeypatch.setattr(reviews, "WAIT_SECONDS", 60)
    if not one_process:
        monkeypatch.setattr(reviews, "_solving", threading.Semaphore(4))
    Review.objects.all().delete()
    with ThreadPoolExecutor(4) as pool:
        readers = [pool.submit(read, party.round) for _ in range(4)]
        try:
            assert began.wait(30)
            for who in (0, 1):
                party.send(who, "ready", round=1)
            party.move(party.view()["round"]["waiting"][0], {"do": "draw"})
        finally:
            may_go_on.set()
    assert all(reader.result() == readers[0].result() for reader in readers)
    assert (len(solved), party.round.move_count) == (TURNS, 1)


def test_a_crowd_of_readers_is_answered_at_once(party, solved, monkeypatch):
    monkeypatch.setattr(reviews, "_waiting", threading.Semaphore(0))
    assert (visit(party).status_code, solved) == (202, [])
