"""By the day, being away is normal."""

from datetime import timedelta

import pytest

from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Heartbeat, Match
from lobby.actions import rooms
from lobby.models import Room
from lobby.upkeep.cleanup import clean_up
from lobby.upkeep.sweep import sweep
from tests.support.matches import Party
from tests.support.positions import table, tiles
from tests.support.time_fixtures import rivals  # noqa: F401

pytestmark = pytest.mark.usefixtures("db", "rivals")

HOUR, DAY = 3600, 86400
POSITION = {"hands": table("R1 R2 R3 | B13 G2"), "pool": tiles("Y1 Y3 Y5 Y7 Y9 Y11 Y13 G4 G6 G8")}


@pytest.fixture
def wait(clock):
    def wait(seconds):
        """As if the sweep had run all along, and found nothing to do until the end."""
        clock.jump(seconds)
        Heartbeat.objects.update(at=clock())
        sweep()

    return wait


def everyone_goes(party):
    for who in range(len(party.users)):
        party.disconnect(who)
    return party


def lobby(size=2, game="tile-rummy", **settings):
    party = Party(size, game, members=settings.pop("members", False))
    party.send(0, "configure", turn_seconds=DAY, **settings)
    return party


def dealt(position=POSITION, size=2, game="tile-rummy", **settings):
    return everyone_goes(lobby(size, game, **settings).start(position))


def test_only_one_day_and_three_are_offered():
    party = Party()
    party.send(0, "configure", turn_seconds=3 * DAY)
    assert party.start().view()["pace"] == "days"
    with pytest.raises(Refusal, match="86400, 259200"):
        Party().send(0, "configure", turn_seconds=2 * DAY)


def test_the_clock_runs_with_nobody_here_and_a_missed_turn_draws(wait):
    party = dealt()
    wait(DAY - 1)
    assert (party.view()["paused"], party.view()["round"]["waiting"]) == (False, [0])
    wait(1)
    assert party.view()["round"]["play"]["counts"] == [4, 2]


def test_a_stand_in_plays_only_after_three_missed_turns_and_until_a_visit(wait, rivals):  # noqa: F811
    party = dealt()
    for missed in range(1, 4):
        wait(DAY)
        assert (party.view()["seats"][0]["presence"] == "left") == (missed == 3)
        party.move(1, {"do": "draw"})
    wait(5)
    rivals.play()
    assert party.round.moves.last().by_rival
    party.connect(0)
    assert party.view()["seats"][0]["presence"] == "here"


def test_stand_ins_do_not_play_a_match_out_between_them(wait, rivals):  # noqa: F811
    party = dealt()
    for _ in range(8):
        wait(DAY)
        rivals.play()
    assert (party.view()["paused"], party.round.move_count) == (True, 6)


def test_a_mob_gets_a_turns_time():
    party = dealt({"hands": table("R-mob R2 R9 | B13 G2"), "pile": ["R1"]}, game="wallaby")
    party.move(0, {"do": "discard", "tile": "R-mob"})
    assert party.match.clock_length == timedelta(days=1)


def test_the_next_round_is_dealt_at_once_and_the_winning_move_can_be_resent():
    party = dealt()
    lay = {"do": "lay", "table": table("R1 R2 R3")}
    first = party.move(0, lay, id="last")
    view = party.view()
    assert (view["round"]["number"], view["seats"][0]["score"]) == (2, 15)
    assert view["clock"]["length"] == DAY * 1000
    assert party.move(0, lay, id="last", round=1) == first


@pytest.mark.parametrize("room", [{}, {"listed": True}, {"kept": True}])
def test_no_seat_or_host_role_lapses_and_those_away_are_dealt_in(wait, room):
    party = lobby(3, members=True, listed=room.get("listed", False))
    if room.get("kept"):
        party.send(0, "keep_table", name="Family")
    everyone_goes(party)
    wait(6 * DAY)
    party.connect(1)
    assert party.room.host_id == party.player_id(0)
    party.disconnect(1)
    assert len(party.start().view()["seats"]) == 3


def test_an_invite_closes_a_week_after_the_last_visit(wait):
    party = everyone_goes(lobby(1))
    wait(7 * DAY - 1)
    clean_up()
    rooms.join(party.room_id, None, "Late")
    wait(7 * DAY - 1)
    assert party.room.closed_at is None
    wait(1)
    with pytest.raises(Refusal, match="closed"):
        rooms.join(party.room_id, None, "Later")


def test_an_offer_to_finish_and_a_wish_for_a_rematch_wait_for_their_answer(wait):
    party = dealt()
    first = party.match.id
    for command in ({"kind": "finish", "agree": True}, {"kind": "rematch"}):
        for who in (0, 1):
            party.connect(who)
            party.send(who, **command)
            party.disconnect(who)
            wait(HOUR)
    assert party.match.id != first
    assert party.match.is_playing


def test_the_clean_up_spares_a_finished_room_and_its_guests(wait):
    party, live = dealt(), everyone_goes(Party())
    party.send(0, "resign")
    wait(60 * DAY)
    clean_up()
    assert list(Room.objects.values_list("id", flat=True)) == [party.room_id] != [live.room_id]
    assert set(User.objects.all()) == set(party.users)


def test_a_rated_pause_ends_by_itself_with_nobody_here(wait):
    party = dealt(members=True)
    party.send(0, "pause")
    wait(3 * DAY - 1)
    assert party.view()["paused"]
    wait(1)
    assert not party.view()["paused"]


def test_someone_can_have_twenty_going_and_is_told_so_at_the_next():
    party = Party(connected=False)

    def deal_another():
        party.room_id = rooms.create_room(party.users[0], "tile-rummy").id
        rooms.join(party.room_id, party.users[1], "Ben")
        party.start(turn_seconds=DAY)

    for _ in range(20):
        deal_another()
    with pytest.raises(Refusal, match="Ana has 20 matches"):
        deal_another()
    party.start(turn_seconds=60)
    assert Match.objects.count() == 21
