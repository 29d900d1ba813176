"""Who hosts, and what a host can do about who is in the room."""

import json

import pytest

from games.engine.refusal import Refusal
from lobby.actions import host_controls, rooms
from lobby.locked_room import locked_room
from lobby.room_state import read_news
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def view(party):
    return json.loads(read_news(party.room_id)["view"])


def news(party):
    return [(line["code"], line.get("values")) for line in view(party)["notices"]]


@pytest.fixture
def stand_in(clock):
    """Ana made a listed room and went away, so Ben is host."""
    party = Party(members=True)
    party.send(0, "configure", listed=True)
    party.disconnect(0)
    clock.run(120, party)
    assert party.room.host.user.name == "Ben"
    return party


def test_the_maker_is_host_again_on_return(stand_in):
    stand_in.connect(0)
    assert stand_in.room.host.user.name == "Ana"
    assert news(stand_in) == [("host_changed", {"name": name}) for name in ("Ben", "Ana")]


def test_a_stand_in_can_neither_bar_the_maker_nor_take_the_room(stand_in):
    party = stand_in
    with pytest.raises(Refusal, match="owner"):
        party.send(1, "remove", player=party.player_id(0), bar=True)
    with pytest.raises(Refusal, match="not_maker"):
        party.send(1, "keep_table", name="Mine")
    party.send(1, "remove", player=party.player_id(0))
    rooms.join(party.room_id, party.users[0], "Ana")
    party.connect(0)
    assert party.room.host.user.name == "Ana"


@pytest.mark.parametrize(("listed", "seated"), [(True, 1), (False, 4)])
def test_closed_tabs_do_not_keep_a_listed_room_full(clock, listed, seated):
    party = Party(4)
    party.send(0, "configure", listed=listed)
    for who in (1, 2, 3):
        party.disconnect(who)
    clock.run(120, party)
    assert (party.room.players.count(), view(party)["barred"]) == (seated, [])


def test_freeing_a_seat_bars_nobody():
    party = Party()
    party.send(0, "remove", player=party.player_id(1), bar=False)
    assert news(party) == [("seat_freed", {"name": "Ben"})]
    rooms.join(party.room_id, party.users[1], "Ben")
    assert party.room.players.count() == 2


def test_an_absent_regular_can_be_barred_and_let_back():
    party = Party(3, members=True)
    party.send(0, "keep_table", name="Thursdays")
    party.disconnect(1)
    party.send(0, "remove", player=party.player_id(1), bar=True)
    ben = party.users[1]
    assert view(party)["barred"] == [{"person": ben.id, "name": "Ben"}]
    with pytest.raises(Refusal, match="not_host"):
        party.send(2, "lift_bar", person=ben.id)
    with pytest.raises(Refusal, match="removed"):
        rooms.join(party.room_id, ben, "Ben")
    for _ in range(2):
        party.send(0, "lift_bar", person=ben.id)
    rooms.join(party.room_id, ben, "Ben")
    assert party.room.players.count() == 3


def test_a_host_cannot_lift_a_moderators_bar():
    party = Party()
    with locked_room(party.room_id) as locked:
        host_controls.expel(locked, locked.players[1], by_moderator=True)
    assert view(party)["barred"] == []
    with pytest.raises(Refusal, match="moderators_bar"):
        party.send(0, "lift_bar", person=party.users[1].id)


def test_everyone_is_told_of_a_removal_and_the_seat_has_one_name():
    party = Party(3).start()
    party.send(0, "remove", player=party.player_id(1))
    assert news(party) == [("removed", {"name": "Ben", "rival": "Pip"})]
    assert party.view()["seats"][1]["name"] == view(party)["players"][1]["name"] == "Pip"


def test_the_view_says_who_may_sit():
    party = Party().start()
    party.watch("Eve")
    assert "sit" not in view(party)["watchers"][0]["may"]
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    assert "sit" in view(party)["watchers"][0]["may"]
