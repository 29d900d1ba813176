from datetime import timedelta

import pytest

from accounts.guests import create_guest
from games.engine.game import Game
from games.history.awaited import count_awaiting
from games.models import Seat
from games.models.pace import DAY
from lobby.actions import rooms
from lobby.views.your_turn import matches_of, time_left
from tests.support.matches import Party
from tests.support.positions import tiles
from tests.support.records import queries_for
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

POSITION = {"hands": [tiles("R6 R9 B1"), tiles("G1 Y5 B9")], "pool": tiles("Y1 Y3 G13 B2")}


def against(user, **settings):
    """A match in which it is `user`'s turn. They are the party's second."""
    party = Party(1)
    party.users.append(rooms.join(party.room_id, user, user.name))
    party.start(POSITION, **{"turn_seconds": DAY, **settings})
    party.move(0, {"do": "draw"})
    return party


@pytest.fixture
def user():
    return create_guest("Zoe")


def test_the_most_urgent_comes_first_and_none_is_listed_twice(user):
    slow, quick, played = against(user, turn_seconds=3 * DAY), against(user), against(user)
    live = against(user, turn_seconds=60)
    played.move(1, {"do": "draw"})
    client = signed_in(user)
    page = client.get("/").text
    links = [f'href="{party.room.get_absolute_url()}"' for party in (quick, slow, played, live)]
    assert [page.count(link) for link in links] == [1, 1, 1, 1]
    assert sorted(links, key=page.index) == links
    assert page.index(links[1]) < page.index("Waiting for others") < page.index(links[2])
    for words in ("<title>(2) ", "24 hours left", "3 days left"):
        assert words in page
    assert client.get("/your-turn/count/").json() == {"count": 2}
    for party in (quick, slow):
        assert client.get("/your-turn/next/").url == party.room.get_absolute_url()
        party.move(1, {"do": "draw"})
    assert client.get("/your-turn/next/").url == "/"


def test_someone_with_none_sees_no_list(user, client):
    against(user, turn_seconds=60)
    assert not Seat.objects.filter(awaited=True).exists()
    for visitor in (client, signed_in(user)):
        assert "Your turn" not in visitor.get("/").text
        assert visitor.get("/your-turn/").json() == {"count": 0, "html": ""}
        assert visitor.get("/your-turn/next/").url == "/"


def test_twenty_matches_cost_what_one_does_and_decode_no_state(user, monkeypatch):
    client = signed_in(user)
    against(user)
    one = queries_for(client, "/")
    for _ in range(19):
        against(user)
    monkeypatch.setattr(Game, "read_state", None)
    assert queries_for(client, "/") == one
    assert client.get("/your-turn/").json()["count"] == 20


def test_a_paused_or_left_seat_is_not_waited_for(user):
    party = against(user)
    party.send(0, "pause")
    assert count_awaiting(user.id) == 0
    assert [one.status for one in matches_of(user.id).elsewhere] == ["Paused"]
    party.send(0, "resume")
    assert count_awaiting(user.id) == 1
    party.send(1, "leave")
    assert (count_awaiting(user.id), matches_of(user.id).ids) == (0, [])
    assert "Resume" in signed_in(user).get("/").text


def test_a_result_is_listed_until_it_has_been_seen(user):
    party, client = against(user), signed_in(user)
    seen = f"/matches/{party.match.id}/seen/"
    client.post(seen, {"version": 1, "end": "true"})
    party.send(0, "resign")
    party.send(0, "rematch")
    assert count_awaiting(user.id) == 0
    assert [one.status for one in matches_of(user.id).finished] == ["Won"]
    assert client.get("/").text.count(f'href="{party.room.get_absolute_url()}"') == 1
    client.post(seen, {"version": party.match.version, "end": "true"})
    assert matches_of(user.id).ids == []
    assert "rematch offered" in client.get("/").text


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(-5, "1 minute"), (59, "59 minutes"), (61, "1 hour"), (2800, "47 hours"), (2900, "2 days")],
)
def test_time_left_is_given_in_one_unit(minutes, words):
    assert time_left(timedelta(minutes=minutes)) == f"{words} left"


def test_a_lobby_still_waits_below_and_a_resigned_match_does_not(user):
    against(user)
    lobby, resigned = rooms.create_room(user, "tile-rummy"), Party(2)
    resigned.users.append(rooms.join(resigned.room_id, user, user.name))
    resigned.start(turn_seconds=DAY).send(2, "resign")
    page = signed_in(user).get("/").text
    assert lobby.code in page
    assert resigned.room.code not in page
