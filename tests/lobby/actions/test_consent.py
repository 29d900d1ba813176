"""Nobody is dealt in while away, or on terms that they did not agree to."""

import json

import pytest

from games.engine.refusal import Refusal
from lobby.actions import rooms
from lobby.room_state import read_news
from tests.support.matches import Party

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def finished(size=2, **options):
    hands = [["R1", "R2", "R3"], *[["B5"]] * (size - 1)]
    party = Party(size, **options).start({"hands": hands}, target=None)
    party.move(0, {"do": "lay", "table": [hands[0]]})
    return party


def view(party):
    return json.loads(read_news(party.room_id)["view"])


def keen(party):
    return [player["name"] for player in view(party)["players"] if player["wants_rematch"]]


def seated(party):
    assert party.match.is_playing
    return [seat.name for seat in party.match.seats.all()]


def test_a_wish_goes_with_its_giver_and_does_not_come_back():
    party = finished(members=True)
    party.send(0, "rematch")
    party.disconnect(0)
    party.send(1, "rematch")
    party.connect(0)
    assert keen(party) == ["Ben"]
    party.send(0, "rematch")
    assert seated(party) == ["Ana", "Ben"]


def test_a_guest_who_sits_makes_everyone_agree_again_to_an_unrated_match():
    party = finished(members=True)
    party.send(0, "rematch")
    assert view(party)["rated"]
    rooms.join(party.room_id, None, "Cy")
    party.send(1, "rematch")
    assert (keen(party), view(party)["rated"]) == (["Ben", "Cy"], False)
    party.send(0, "rematch")
    assert seated(party) == ["Ana", "Ben", "Cy"]


@pytest.mark.parametrize(
    ("kind", "fields", "left"),
    [
        ("configure", {"target": 500}, []),
        ("configure", {"hints": True}, []),
        ("seat_rival", {"strength": "hard"}, []),
        ("say", {"text": "Again?"}, ["Ben"]),
        ("guard", {"locked": True}, ["Ben"]),
    ],
)
def test_a_wish_lapses_only_with_what_it_was_about(kind, fields, left):
    party = finished()
    party.send(1, "rematch")
    party.send(0, kind, **fields)
    assert keen(party) == left


def test_a_wish_that_crosses_with_a_change_is_refused():
    party = finished()
    seen = view(party)["rematch_terms"]
    party.send(0, "configure", target=500)
    with pytest.raises(Refusal, match="stale"):
        party.send(1, "rematch", terms=seen)
    party.send(1, "rematch", terms=view(party)["rematch_terms"])
    assert keen(party) == ["Ben"]


def test_a_rematch_waits_only_a_minute_for_someone_who_has_gone(clock):
    party = finished(3)
    party.disconnect(2)
    for who in (0, 1):
        party.send(who, "rematch")
    clock.run(55, party)
    assert keen(party) == ["Ana", "Ben"]
    clock.run(5, party)
    assert [player["left_out"] for player in view(party)["players"]] == [False, False, True]
    for who in (0, 1):
        party.send(who, "rematch")
    assert seated(party) == ["Ana", "Ben"]


def test_someone_who_timed_out_does_not_block_the_rematch(clock):
    party = Party(3).start(turn_seconds=60)
    while not party.match.seats.get(number=2).left:
        waiting = party.view()["round"]["waiting"][0]
        if waiting == 2:
            clock.run(60, party)
        else:
            party.move(waiting, {"do": "draw"})
    for kind, fields in [("finish", {"agree": True}), ("rematch", {})]:
        for who in (0, 1):
            party.send(who, kind, **fields)
    assert seated(party) == ["Ana", "Ben"]


def test_start_leaves_out_whoever_has_gone_and_lets_them_watch():
    party = Party(3)
    party.disconnect(1)
    with pytest.raises(Refusal, match="stale"):
        party.send(0, "start", without=[])
    party.send(0, "start")
    party.connect(1)
    assert seated(party) == ["Ana", "Cy"]
    assert [watcher["name"] for watcher in view(party)["watchers"]] == ["Ben"]


def test_start_waits_when_too_few_are_here():
    party = Party()
    party.disconnect(1)
    with pytest.raises(Refusal, match="players_away"):
        party.send(0, "start")
    party.connect(1)
    assert seated(party.start()) == ["Ana", "Ben"]


def test_programs_that_open_no_socket_are_dealt_in():
    party = finished(connected=False)
    for who in (0, 1):
        party.send(who, "rematch")
    assert seated(party) == ["Ana", "Ben"]
