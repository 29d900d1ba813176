import pytest

from games.engine.refusal import Refusal
from games.models import Round
from lobby.models import Room
from lobby.upkeep.sweep import sweep
from tests.support.matches import Party

pytestmark = pytest.mark.django_db

DRAW = {"do": "draw"}
POSITION = {"hands": [["R1", "R2", "R3"], ["B13"]], "pool": [f"Y{n}" for n in range(1, 14, 2)] * 2}


@pytest.fixture
def party(clock):
    return Party().start(POSITION, turn_seconds=60)


def counts(party):
    return party.view()["round"]["play"]["counts"]


def seconds_left(party):
    view = party.view()
    ends_at = view["clock"]["ends_at"]
    return round((view["clock"]["remaining"] if ends_at is None else ends_at - view["now"]) / 1000)


def test_running_out_of_time_draws_a_tile(clock, party):
    clock.run(59, party)
    assert counts(party) == [3, 1]
    clock.run(1, party)
    assert counts(party) == [4, 1]
    assert [line["kind"] for line in party.view()["round"]["log"][0]["lines"]] == [
        "timed_out",
        "drew",
    ]


def test_a_move_at_second_59_draws_nothing_and_the_next_player_gets_a_full_turn(clock):
    party = Party().start(
        {**POSITION, "hands": [["R1", "R2", "R3", "R9"], ["B1"]]}, turn_seconds=60
    )
    clock.run(59, party)
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    clock.run(59, party)
    assert counts(party) == [1, 1]
    clock.run(1, party)
    assert counts(party) == [1, 2]


def test_without_a_timer_a_turn_never_runs_out(clock):
    party = Party().start(POSITION, turn_seconds=None)
    clock.run(200, party)
    assert counts(party) == [3, 1]
    assert party.view()["clock"] == {"length": None, "ends_at": None, "remaining": None}


def test_the_clock_runs_on_for_a_player_who_is_away_while_another_is_here(clock, party):
    party.disconnect(0)
    clock.run(60, party)
    assert counts(party) == [4, 1]
    assert [seat["presence"] for seat in party.view()["seats"]] == ["away", "here"]


def test_with_nobody_present_the_match_pauses_and_keeps_its_time(clock, party):
    clock.run(20, party)
    party.disconnect(0)
    party.disconnect(1)
    clock.run(200, party)
    assert party.view()["paused"]
    party.connect(1)
    assert (party.view()["paused"], seconds_left(party), counts(party)) == (False, 40, [3, 1])


def test_a_killed_servers_sockets_stop_counting_after_45_seconds(clock, party):
    clock.run(200)
    assert (party.view()["paused"], seconds_left(party), counts(party)) == (True, 15, [3, 1])


def test_closing_one_of_two_tabs_changes_nothing(clock, party):
    first = dict(party.sockets)
    second = party.connect(0)
    party.sockets = {second: 0}
    party.disconnect(0)
    party.sockets = first
    assert party.view()["seats"][0]["presence"] == "here"


def test_any_player_can_pause_and_resume_and_the_clock_is_kept(clock, party):
    clock.run(15, party)
    party.send(1, "pause")
    clock.run(100, party)
    with pytest.raises(Refusal, match="paused"):
        party.move(0, DRAW)
    party.send(0, "resume")
    assert (seconds_left(party), counts(party)) == (45, [3, 1])


def test_a_room_that_is_not_private_has_no_pause_and_must_have_a_timer():
    party = Party()
    Room.objects.update(private=False)
    with pytest.raises(Refusal, match="bad_setting"):
        party.send(0, "configure", turn_seconds=None)
    with pytest.raises(Refusal, match="not_private"):
        party.start().send(0, "pause")


def test_an_outage_is_given_back_once(clock, party):
    clock.run(30, party)
    clock.jump(40)
    sweep()
    sweep()
    assert (seconds_left(party), counts(party)) == (30, [3, 1])


def test_an_outage_never_gives_more_than_a_whole_turn(clock, party):
    sweep()
    clock.jump(30)
    party.move(0, DRAW)
    sweep()
    assert seconds_left(party) == 60


def test_pausing_before_the_sweep_is_back_loses_no_time(clock, party):
    clock.run(20, party)
    clock.jump(300)
    party.send(0, "pause")
    assert seconds_left(party) == 40


def test_after_three_timeouts_running_a_rival_keeps_the_seat_until_its_player_is_back(
    clock, party, rivals
):
    for _ in range(3):
        assert party.view()["seats"][0]["presence"] == "here"
        clock.run(60, party)
        party.move(1, DRAW)
    assert party.view()["seats"][0]["presence"] == "left"
    clock.run(1, party)
    rivals.play()
    assert party.round.moves.last().by_rival
    assert party.view()["round"]["waiting"] == [1]
    party.send(0, "back")
    party.move(1, DRAW)
    clock.run(59, party)
    rivals.play()
    assert party.view()["round"]["waiting"] == [0]


def test_open_tabs_that_nobody_watches_do_not_play_the_match_out(clock, party):
    clock.run(600, party)
    assert party.view()["paused"]
    assert party.round.moves.count() == 6


def test_the_next_round_is_dealt_by_itself(clock, party):
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    clock.run(19, party)
    assert party.match.round_number == 1
    clock.run(1, party)
    assert (party.match.round_number, seconds_left(party)) == (2, 60)


def test_a_corrupt_round_is_put_off_and_stops_no_other(clock, party, caplog):
    other = Party().start(POSITION, turn_seconds=60)
    Round.objects.filter(match=party.match).update(state={})
    clock.run(65, party, other)
    assert counts(other) == [4, 1]
    assert caplog.text.count(f"Match {party.match.id} could not be served") == 1
    assert "In round 1 of match" in caplog.text


def test_being_ready_during_a_pause_deals_when_it_ends(clock):
    party = Party(1, rivals=1).start(POSITION)
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    party.send(0, "pause")
    party.send(0, "ready", round=1)
    assert party.match.round_number == 1
    party.send(0, "resume")
    assert party.match.round_number == 2
