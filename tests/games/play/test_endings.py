from importlib import import_module
from uuid import uuid4

import pytest
from django.apps import apps

from games import actions
from games.actions import due_matches, moderating
from games.engine.refusal import Refusal
from games.history.personal_data import matches_of
from games.models import Match, RatingChange, Seat
from tests.support.matches import Party
from tests.support.positions import tiles

pytestmark = pytest.mark.django_db

DRAW = {"do": "draw"}
GO_OUT = {"do": "lay", "table": [["R1", "R2", "R3"]]}
POSITION = {"hands": [["R1", "R2", "R3"], ["B5"]], "pool": tiles("Y1 G3 Y7 G9 Y11 G13 R9 B11 R13")}
DAY = 24 * 3600


def rated(**settings):
    return Party(members=True).start(POSITION, **settings)


def offers(party):
    return [seat.wants_finish for seat in party.match.seats.all()]


def wait(clock, party, seconds):
    clock.jump(seconds)
    due_matches.run_if_due(party.match.id)


def played_out(**settings):
    party = rated(**settings)
    party.move(0, GO_OUT)
    return party


def agreed():
    party = played_out()
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    return party


def claimed():
    party = played_out()
    party.send(0, "leave")
    party.send(1, "finish", agree=True)
    return party


def stopped():
    party = Party(1, rivals=1).start(POSITION)
    party.move(0, GO_OUT)
    party.send(0, "finish", agree=True)
    return party


def reached():
    party = rated(target=100)
    party.match.seats.filter(number=0).update(total=99)
    party.move(0, GO_OUT)
    return party


@pytest.mark.parametrize(
    ("play", "ending", "placed_by"),
    [
        (reached, "target", ["score", "score"]),
        (lambda: played_out(target=None), "single_round", ["score", "score"]),
        (agreed, "agreement", ["score", "score"]),
        (claimed, "others_left", ["left", "score"]),
        (stopped, "stopped", ["score", "score"]),
    ],
)
def test_a_match_says_why_it_ended_and_so_does_one_stored_without_reasons(play, ending, placed_by):
    party = play()

    def told():
        view = party.view()
        return view["ending"], [seat["placed_by"] for seat in view["seats"]]

    assert told() == (ending, placed_by)
    Match.objects.update(ending="")
    Seat.objects.update(placed_by="", absence="")
    migration = import_module("games.migrations.0011_explain_past_endings")
    migration.explain_seats(apps, None)
    migration.explain_matches(apps, None)
    assert told() == (ending, placed_by)


def test_the_pages_and_the_download_say_why_the_leader_lost(client):
    party = claimed()
    client.force_login(party.users[0])
    assert "Placed last for leaving" in client.get("/history/").text
    page = client.get(f"/matches/{party.match.id}/").text
    assert "Placed last for leaving" in page
    assert "only one player was still in it" in page
    [stored] = matches_of(party.users[0])["matches"]
    assert (stored["ending"], stored["seats"][0]["placed_by"]) == ("others_left", "left")


def test_the_view_says_beforehand_what_leaving_and_finishing_cost():
    party = played_out()
    assert party.view()["on_leaving"] == "forfeits"
    assert party.view()["if_finished"] == {"ending": "agreement", "winner": 0}
    party.send(0, "leave")
    assert party.view(1)["on_leaving"] == "ends"
    assert party.view(1)["if_finished"] == {"ending": "others_left", "winner": 1}


def test_a_stand_ins_turns_are_counted_down_and_then_decide_the_place(clock, rivals):
    party = rated()
    party.send(1, "leave")
    for left in (2, 1, 0, 0):
        party.move(0, DRAW)
        clock.run(1, party)
        rivals.play()
        assert party.view()["seats"][1]["stand_in_turns_left"] == left
    party.send(1, "back")
    assert party.view()["seats"][1]["placed_by"] == "stand_in"


def test_finishing_before_anyone_scores_counts_for_nothing():
    party = rated()
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    assert (party.match.ending, party.match.counts) == ("no_score", False)
    assert set(Seat.objects.values_list("result", "place", "finished_at")) == {("", None, None)}
    assert not RatingChange.objects.exists()


def test_an_offer_outlasts_a_move_but_not_a_score_or_a_deal(clock):
    party = rated()
    party.send(1, "finish", agree=True)
    party.move(0, DRAW)
    party.move(1, DRAW)
    assert offers(party) == [False, True]
    party.arrange(POSITION)
    party.move(0, GO_OUT)
    assert offers(party) == [False, False]
    party.send(1, "finish", agree=True)
    clock.run(20, party)
    assert (party.match.round_number, offers(party)) == (2, [False, False])


@pytest.mark.parametrize(
    "change",
    [
        lambda party: party.disconnect(0),
        lambda party: party.send(0, "leave"),
        lambda party: party.send(1, "leave"),
        lambda party: actions.replace_with_rival(party.match.id, party.users[1].id),
        lambda party: moderating.hold(party.match.id),
    ],
)
def test_an_offer_lapses_when_someone_goes_or_a_moderator_steps_in(change):
    party = rated()
    party.send(0, "finish", agree=True)
    change(party)
    assert (party.match.status, offers(party)) == ("playing", [False, False])


def test_a_removed_players_seat_is_the_rivals_and_the_last_removal_ends_the_match():
    party = rated()
    moderating.hold(party.match.id)
    actions.replace_with_rival(party.match.id, party.users[1].id, rival_name="Pip")
    seat = party.view()["seats"][1]
    assert (seat["name"], seat["replaces"], seat["member"]) == ("Pip", "Ben", False)
    assert party.match.seats.get(number=1).name == "Ben"
    actions.replace_with_rival(party.match.id, party.users[0].id)
    assert (party.match.status, party.match.ending) == ("abandoned", "nobody_left")
    assert not RatingChange.objects.exists()


def test_a_match_ends_when_its_last_player_has_no_account():
    party = Party(1, rivals=1, members=True).start()
    match_id, user = party.match.id, party.users[0]
    actions.set_left(match_id, user.id, left=True)
    user.is_active = False
    user.save()
    actions.set_left(match_id, user.id, left=True)
    assert Match.objects.get(pk=match_id).ending == "nobody_left"


def test_nobody_is_handed_a_second_seat():
    party = Party(rivals=1).start()
    actions.replace_with_rival(party.match.id, party.users[1].id)
    with pytest.raises(Refusal, match="seated"):
        actions.hand_over_seat(party.match.id, 2, party.users[1])


def test_a_rated_match_gives_each_player_two_pauses_that_end_by_themselves(clock):
    party = rated()
    for left in (1, 0):
        party.send(0, "pause")
        party.send(0, "pause")
        assert [seat["pauses_left"] for seat in party.view()["seats"]] == [left, 2]
        wait(clock, party, 599)
        assert party.view()["paused"]
        wait(clock, party, 1)
        assert not party.view()["paused"]
    with pytest.raises(Refusal, match="no_pauses"):
        party.send(0, "pause")


def test_a_pause_that_everyone_walks_away_from_waits_for_them(clock):
    party = rated()
    party.send(0, "pause")
    party.disconnect(0)
    party.disconnect(1)
    wait(clock, party, 7 * DAY)
    party.connect(0)
    assert party.view()["paused_by"] == 0


@pytest.mark.parametrize("members", [True, False])
def test_reloading_and_never_moving_holds_no_match(clock, members):
    party = Party(members=members).start(POSITION, turn_seconds=None)
    touched, warning = party.match.touched_at, party.view()["seats"][0]["takeover"]
    for _ in range(3):
        party.disconnect(0)
        party.connect(0)
        assert party.view()["seats"][0]["takeover"] == warning
        wait(clock, party, 600)
    assert (party.view()["seats"][0]["absence"], party.match.touched_at) == ("idle", touched)


def test_a_takeover_is_announced_and_explained_until_its_player_moves_again(clock):
    party = Party().start(POSITION, turn_seconds=None)
    party.disconnect(0)
    view = party.view(1)
    assert view["seats"][0]["takeover"] == {"at": view["now"] + 300_000, "absence": "away"}
    wait(clock, party, 300)
    party.connect(0)
    assert party.view()["seats"][0]["absence"] == "away"
    party.move(0, DRAW)
    assert party.view()["seats"][0]["absence"] is None


def test_a_kept_match_waits_and_another_says_when_it_lapses(clock):
    party = Party(connected=True).start(POSITION)
    party.disconnect(0)
    party.disconnect(1)
    actions.set_kept(party.match.id, kept=True)
    wait(clock, party, 90 * DAY)
    assert (party.match.status, party.view()["lapses_at"]) == ("playing", None)
    actions.set_kept(party.match.id, kept=False)
    assert party.view()["lapses_at"] == party.view()["now"] + 30 * DAY * 1000
    wait(clock, party, 30 * DAY)
    assert (party.match.status, party.match.ending) == ("abandoned", "lapsed")


@pytest.mark.parametrize("rest", ["", "rounds/1/", "rounds/1/deal/"])
def test_a_private_match_says_so_exactly_as_one_that_does_not_exist(client, rest):
    for match_id in (agreed().match.id, uuid4()):
        response = client.get(f"/matches/{match_id}/{rest}")
        assert response.status_code == 404
        assert "This match may be private" in response.text


def test_a_guests_history_names_the_level_and_offers_to_sign_up(client):
    party = Party(game="wallaby").start()
    client.force_login(party.users[0])
    for path in ("/history/", f"/matches/{party.match.id}/"):
        page = client.get(path).text
        assert f"Rumbaroo · {party.match.rules.variant.name}" in page
        assert "Sign up to keep" in page
