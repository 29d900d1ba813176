"""An organiser's night: entries, stages, and what goes wrong."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest

from games import actions as match_actions
from games.engine.refusal import Refusal
from games.models import Match
from lobby.actions import claims, rooms
from lobby.events import actions
from lobby.events.actions import creating, entering
from lobby.live import protocol
from lobby.models import Event
from lobby.moderation import matches as moderating
from lobby.room_state import read_news
from lobby.upkeep.cleanup import clean_up
from lobby.upkeep.sweep import sweep
from lobby.views.events.board import Board
from tests.support.members import create_member
from tests.support.running_night import SETTINGS, RunningNight
from tests.support.time_fixtures import rivals  # noqa: F401

pytestmark = pytest.mark.django_db


def refusal(act, *args, **keys):
    with pytest.raises(Refusal) as refused:
        act(*args, **keys)
    return refused.value.code


@pytest.mark.parametrize(
    "wrong",
    [
        {"game": "chess"},
        {"table_size": 5},
        {"stage_count": 0},
        {"seating": "any"},
        {"turn_seconds": 86400},
        {"target": 7},
        {"house_rules": {"nonsense": 1}},
        {"name": " \u200b"},
        {"name": "x" * 61},
    ],
)
def test_impossible_settings_make_nothing(wrong):
    refusal(actions.create, create_member("Olive"), SETTINGS | wrong)
    assert not Event.objects.exists()


def test_making_is_for_members_once_a_form_and_within_a_limit(monkeypatch):
    monkeypatch.setattr(creating, "MOST_UNFINISHED", 2)
    night, key = RunningNight(1, table_size=3, same_deals=True), uuid4()
    again = actions.run_again(night.id, night.organiser, key)
    assert (again.table_size, again.same_deals, again.entrants.count()) == (3, True, 0)
    assert actions.run_again(night.id, night.organiser, key) == again
    assert refusal(actions.run_again, night.id, night.organiser, uuid4()) == "too_many_events"
    assert refusal(actions.create, night.users[0], SETTINGS) == "members_only"


def test_joining_is_once_by_a_free_name_and_while_there_is_space(monkeypatch):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 2)
    night = RunningNight(1)
    assert refusal(night.join, "player 0") == "name_taken"
    second = night.join("Bea")
    assert night.join("Bea", second) == second
    assert refusal(night.join, "Cal") == "full"
    actions.leave(night.id, second.id)
    night.join("Bea")
    assert night.event.entrants.count() == 2


def test_a_stage_starts_once_in_its_turn_with_the_seats_as_swapped():
    night = RunningNight(5, table_size=2)
    assert refusal(actions.start_stage, night.id, night.users[0].id, 1) == "not_organiser"
    night.do("draw_stage", 1)
    bye, first = night.event.stages.get().bye, night.tables(1)[0].chairs.first().entrant
    swap = ("swap", bye.id, first.id, night.event.version)
    night.do(*swap)
    assert refusal(night.do, *swap) == "stale"
    table = night.start(1)[0]
    night.do("start_stage", 1)
    assert (night.matches_in_play(), table.match.seats.first().user) == (2, bye.user)
    assert refusal(night.do, "start_stage", 2) == "stage_running"
    night.do("call_time", 1)
    night.do("draw_stage", 2)
    other = night.tables(2)[0].chairs.exclude(entrant=first).first().entrant
    second_bye = night.event.stages.last().bye_id
    assert refusal(night.do, "swap", first.id, second_bye, night.event.version) == "second_bye"
    night.do("withdraw", other.id)
    assert other.user not in [user for one in night.start(2) for user in night.seated(one)]
    night.do("call_time", 1)
    assert night.matches_in_play() == 2


def test_same_deals_go_by_table_size_and_stage_and_keep_others_out():
    night = RunningNight(11, same_deals=True, stage_count=1, has_final=True)
    tables = night.start(1, absent=night.users)
    deals = {(table.chairs.count(), table.match.deal_key) for table in tables}
    assert (len(tables), len(deals), len({key for _, key in deals})) == (3, 2, 2)
    room, stranger = tables[0].room, night.seated(tables[1])[0]
    assert refusal(rooms.join, room.id, stranger, "Spy", watching=True) == "full"
    assert refusal(claims.claim_seat, room.id, None, room.players.first().id) == "not_claimable"
    night.do("call_time", 1)
    (final,) = night.start(2)
    assert (final.match.deal_key, final.room.spectators) == ("", True)


def test_a_table_has_no_host_or_rematch_and_hears_announcements():
    night, key = RunningNight(2), uuid4()
    (table,) = night.start(1)
    night.do("announce", "Tea at 100%", key)
    night.do("announce", "Tea at 100%", key)
    night.do("call_time", 1)
    view = json.loads(read_news(table.room_id)["view"])
    assert (view["host"], view["event"]) == (None, night.event.get_absolute_url())
    assert [line["values"] for line in view["notices"]] == [{"words": "Tea at 100%"}]
    frame = json.dumps({"type": "rematch", "id": "r", "match": str(table.match_id)})
    command = protocol.read_frame(frame)
    assert refusal(protocol.carry_out, table.room_id, night.users[0].id, command) == "event_table"


def test_a_pause_holds_every_table_and_ends_with_the_stage():
    night = RunningNight(4, table_size=2)
    night.start(1)
    for paused in (True, False, True):
        night.do("set_paused", paused)
        assert [table.match.is_held for table in night.tables(1)] == [paused] * 2
    night.do("call_time", 1)
    assert (night.event.paused, night.matches_in_play()) == (False, 0)


def test_a_table_of_no_shows_ends_by_itself_and_nobody_there_wins(clock, rivals):  # noqa: F811
    night = RunningNight(2, stage_count=1, turn_seconds=15)
    night.start(1, absent=night.users)
    for _ in range(1000):
        clock.run(5)
        rivals.play()
        if night.event.finished_at:
            break
    assert night.event.finished_at
    assert all(wins == 0 and points <= 0 for wins, points in night.figures().values())


def test_whoever_is_withdrawn_or_never_came_forfeits():
    night = RunningNight(3)
    absent, withdrawn, stayer = night.users
    (table,) = night.start(1, absent=[absent])
    night.do("withdraw", night.entrant(withdrawn).id)
    night.do("call_time", 1)
    assert [one.entrant.user for one in table.chairs.filter(forfeited=False)] == [stayer]
    assert [one.entrant.user for one in table.chairs.filter(won=True)] == [stayer]
    night.join(user=withdrawn)
    assert night.entrant(withdrawn).state == "waiting"


def test_a_forfeit_never_scores_above_someone_who_played():
    night = RunningNight(3)
    (table,) = night.start(1, absent=night.users[:1])
    for user, total in zip(night.users, (900, -900, 0), strict=True):
        table.match.seats.filter(user=user).update(total=total)
    night.do("call_time", 1)
    absent, last, _ = (table.chairs.get(entrant__user=user) for user in night.users)
    assert absent.points == last.points < 0


def test_a_correction_overrules_the_match_and_re_ranks_a_finished_night():
    night = RunningNight(2, stage_count=1)
    (table,) = night.start(1)
    one, other = night.seated(table)
    assert refusal(night.score, table, 5) == "bad_points"
    assert refusal(night.do, "enter_result", table.id, {0: 5, 1: -5}, " ") == "empty"
    night.score(table, 30, -30)
    sweep()
    assert (night.figures()[one], night.entrant(one).place) == ((1, 30), 1)
    night.score(table, -30, 30)
    assert (night.entrant(other).place, night.matches_in_play()) == (1, 0)
    assert refusal(night.join, "Late") == "finished"


def test_a_shared_best_score_wins_only_if_it_is_a_gain():
    night = RunningNight(3)
    (table,) = night.start(1)
    for points, wins in [((5, 5, -10), [True, True, False]), ((0, 0, 0), [False] * 3)]:
        night.score(table, *points)
        assert [chair.won for chair in table.chairs.all()] == wins


def test_a_voided_match_stops_counting_and_the_final_is_drawn_again():
    night = RunningNight(4, table_size=2, stage_count=1, has_final=True)
    first, second = night.start(1)
    match_actions.call_time(first.match_id)
    night.score(second, 9, -9)
    sweep()
    night.do("draw_stage", 2)
    moderating.void(second.match, "Collusion")
    sweep()
    assert [night.figures()[user] for user in night.seated(second)] == [(0, 0)] * 2
    assert night.tables(2) == []


def test_the_role_is_shared_with_members_only():
    night, helper = RunningNight(2), create_member("Hal Helper", email="hal@example.org")
    assert refusal(night.do, "share_role", night.entrant(night.users[0]).id) == "members_only"
    assert refusal(night.do, "share_role", "hal@example.org") == "no_such_player"
    night.do("share_role", "hal helper")
    actions.start_stage(night.id, helper.id, 1)
    assert night.matches_in_play() == 1


def test_closing_stops_play_and_the_organiser():
    night = RunningNight(2, stage_count=1)
    night.start(1)
    actions.close(night.id, "Spam")
    sweep()
    assert (Match.objects.get().status, night.event.finished_at) == ("abandoned", None)
    assert refusal(night.do, "announce", "Hello") == "closed"


def test_clean_up_spares_a_night_to_come_and_ends_a_forgotten_one(clock):
    night = RunningNight(2)
    night.start(1)
    night.do("call_time", 1)
    unused = actions.run_again(night.id, night.organiser)
    guest = actions.join(unused.id, None, "Early")
    clock.jump(timedelta(days=60).total_seconds())
    clean_up()
    assert unused.entrants.get().user == guest
    for days in (31, 8):
        clock.jump(timedelta(days=days).total_seconds())
        clean_up()
    assert [event.id for event in Event.objects.all()] == [night.id]
    assert night.event.entrants.filter(place=1).exists()


def test_a_latecomer_who_has_not_played_takes_nobody_s_place_in_the_final():
    night = RunningNight(3, table_size=3, stage_count=1, has_final=True)
    (table,) = night.start(1)
    late = night.join("Late")
    night.do("admit", night.entrant(late).id)
    night.score(table, 30, -10, -20)
    assert night.seated(night.start(2)[0]) == night.seated(table)


def test_a_pause_that_comes_after_the_stage_s_end_pauses_nothing():
    night = RunningNight(2)
    night.start(1)
    night.do("call_time", 1)
    night.do("set_paused", True)
    assert not night.event.paused


def test_places_and_the_podium_follow_what_is_left_after_a_void():
    night = RunningNight(2, stage_count=1, has_final=True)
    for stage in (1, 2):
        night.score(night.start(stage)[0], 9, -9)
    for stage, places in ((1, [1, 2]), (2, [])):
        moderating.void(night.tables(stage)[0].match, "Collusion")
        sweep()
        assert sorted(one.place for one in night.event.entrants.exclude(place=None)) == places
        assert [place for place, _ in Board(night.event).podium] == places
