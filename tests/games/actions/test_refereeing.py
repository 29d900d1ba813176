import msgspec
import pytest

from games import actions
from games.actions import moderating
from games.actions.hints import give_hint
from games.engine.refusal import Refusal
from games.live.match_commands import AskHint, Finish, Pause, Resume
from games.play.rounds import replay
from games.replays.frames import frames_of
from tests.support.positions import table, tiles
from tests.support.refereed import RefereedTable

pytestmark = pytest.mark.usefixtures("db", "rivals")


def seats(played, *keys):
    return [tuple(seat[key] for key in keys) for seat in played.view()["seats"]]


def test_time_scores_the_round_as_blocked_once_and_by_the_house_rules():
    played = RefereedTable(target=500, house_rules={"scoring": "plus-minus"})
    played.arrange({"hands": table("R1 R2 R3 | B13 G2"), "pool": tiles("Y1")})
    actions.hold_for_organiser(played.id, held=True)
    for _twice in range(2):
        actions.call_time(played.id)
    view = played.view()
    assert (view["status"], view["ending"], view["held"]) == ("finished", "time", False)
    assert seats(played, "score", "place") == [(9, 1), (-9, 2)]
    assert view["round"]["log"] == [{"sequence": 1, "lines": [{"kind": "time_called"}]}]
    # Ana could have gone out, but never had the time.
    assert [frame.chance for frame in frames_of(played.round)] == [None, None]


@pytest.mark.parametrize("game", ["tile-rummy", "big-red"])
def test_a_round_that_time_ended_replays_to_its_stored_state(game):
    played = RefereedTable(game=game)
    played.move(0, do="draw")
    actions.call_time(played.id)
    rebuilt = replay(played.round)
    assert rebuilt.outcome.blocked
    assert msgspec.json.decode(msgspec.json.encode(rebuilt)) == played.round.state


def test_time_in_the_middle_of_a_mob_leaves_nobody_awaited():
    played = RefereedTable(game="big-red")
    played.arrange({"hands": table("R1 R2 | B9"), "mob": ["R1", None], "pouches": [None, "B4"]})
    actions.call_time(played.id)
    assert played.view()["round"]["outcome"]["hands"] == [["R1", "R2"], ["B9", "B4"]]
    assert frames_of(played.round)[-1].waiting == ()


def test_time_between_rounds_scores_nothing_more():
    played = RefereedTable(target=500).arrange({"hands": table("R1 R2 R3 | B13 G2")})
    played.move(0, do="lay", table=table("R1 R2 R3"))
    actions.call_time(played.id)
    assert (played.match.ending, played.round.move_count) == ("time", 1)
    assert seats(played, "score") == [(15,), (0,)]


@pytest.mark.parametrize("last", ["moderator", "organiser"])
def test_play_waits_for_both_the_organiser_and_a_moderator(clock, last):
    played = RefereedTable(turn_seconds=30)
    actions.hold_for_organiser(played.id, held=True)
    moderating.hold(played.id)
    releases = {
        "moderator": lambda: moderating.release(played.id),
        "organiser": lambda: actions.hold_for_organiser(played.id, held=False),
    }
    release_last = releases.pop(last)
    releases.popitem()[1]()
    clock.run(40)
    assert (played.view()["held"], played.view()["held_by"]) == (True, last)
    with pytest.raises(Refusal, match="paused"):
        played.send(0, actions.resume, Resume)
    with pytest.raises(Refusal, match="paused"):
        played.move(0, do="draw")
    release_last()
    assert (played.match.deadline - clock()).total_seconds() == 30


def test_its_players_cannot_stop_it_and_get_no_hint_or_rating():
    played = RefereedTable(hints=True)
    assert not RefereedTable("Cy Dee").match.rated
    with pytest.raises(Refusal, match="refereed"):
        played.send(0, actions.pause, Pause)
    with pytest.raises(Refusal, match="refereed"):
        played.send(0, actions.vote_to_finish, Finish, agree=True)
    actions.replace_with_rival(played.id, played.users[1].id)
    with pytest.raises(Refusal, match="no_hints"):
        played.send(0, give_hint, AskHint, round=1, turn=1)
    actions.let_lapse(played.id)
    assert (played.view()["status"], played.view()["lapses_at"]) == ("playing", None)


@pytest.mark.parametrize(("timer", "wait"), [(15, 15), (180, 60), (None, 60)])
def test_a_no_show_costs_one_short_wait_and_can_still_come(clock, timer, wait):
    played = RefereedTable(absent={"Ana"}, turn_seconds=timer)
    clock.run(wait - 5)
    assert seats(played, "presence") == [("away",), ("here",)]
    clock.run(5)
    assert seats(played, "absence", "placed_by") == [("no_show", "left"), (None, "score")]
    actions.set_connected(played.id, played.users[0].id, connected=True)
    assert seats(played, "presence", "placed_by") == [("here", "score")] * 2


def test_a_table_of_no_shows_plays_itself_out(clock, rivals):
    played = RefereedTable(absent={"Ana", "Ben"}, round_limit=2)
    for _ in range(30):
        if not played.match.is_playing:
            break
        if not played.round.move_count:
            played.arrange({"hands": table("R1 | B13")})
        clock.run(10)
        rivals.play()
    assert played.match.ending == "rounds"
    assert seats(played, "placed_by") == [("left",)] * 2
