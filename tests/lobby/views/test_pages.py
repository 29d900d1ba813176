import pytest
from django.utils.html import escape

from accounts.models import User
from lobby.models import Player, Room
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def test_one_tap_makes_a_guest_and_a_room(client):
    page = client.post("/rooms/", {"game": "tile-rummy"}, follow=True)
    room = Room.objects.get()
    assert room.host.user.is_guest
    assert not room.host.user.has_usable_password()
    assert f"http://testserver/r/{room.code}/" in page.text
    assert client.cookies["meldhall_session"]["max-age"] >= 365 * 24 * 3600


def test_an_unknown_game_makes_nothing(client):
    assert client.post("/rooms/", {"game": "chess"}).status_code == 400
    assert not User.objects.exists()


def test_a_link_preview_has_a_title_and_takes_no_seat(client):
    party = Party(1)
    page = client.get(party.room.get_absolute_url())
    assert '<meta property="og:title" content="Play Tile Rummy with Ana">' in page.text
    assert "<title>Join a game of Tile Rummy" in page.text
    assert (User.objects.count(), Player.objects.count()) == (1, 1)
    assert "meldhall_session" not in client.cookies


def test_joining_twice_takes_one_seat(client):
    url = Party(1).room.get_absolute_url()
    client.post(url, {"name": "李雷 🀄"})
    client.post(url, {"name": "Again"})
    assert [player.user.name for player in Player.objects.all()] == ["Ana", "李雷 🀄"]


@pytest.mark.parametrize(
    ("name", "error"),
    [(" ", "Type a name"), ("x" * 25, "up to 24 characters"), ("ana", "already has that name")],
)
def test_a_bad_name_is_explained_and_kept_in_its_field(client, name, error):
    page = client.post(Party(1).room.get_absolute_url(), {"name": name})
    assert page.status_code == 400
    assert error in page.text
    assert f'value="{name}"' in page.text
    assert User.objects.count() == 1


def test_a_name_stays_text_on_every_page(client):
    name = '"><script>x()</script>'
    party = Party()
    party.send(0, "rename", name=name)
    url = party.room.get_absolute_url()
    pages = [client.get(url)]
    party.start().disconnect(0)
    pages.append(client.get(url))
    client.force_login(party.users[0])
    pages += [client.get(url), client.get("/")]
    for page in pages:
        assert escape(name) in page.text
        assert name not in page.text


def test_a_typed_code_or_a_sloppy_link_leads_to_the_room(client):
    room = Party().room
    assert client.get("/join/", {"code": f" {str(room).lower()} "}).url == room.get_absolute_url()
    assert client.get(f"/r/{str(room).lower()}/").url == room.get_absolute_url()


@pytest.mark.parametrize("path", ["/r/ACDE3479/", "/r/%00/", "/join/?code=ACDE3479", "/join/"])
def test_an_unknown_room_offers_another_try(client, path):
    page = client.get(path)
    assert page.status_code == 404
    assert "find that room" in page.text
    assert 'action="/join/"' in page.text


def test_a_room_that_cannot_be_joined_says_why_and_offers_a_new_one(client):
    closed = Party(1)
    closed.send(0, "leave")
    for party, words in [(Party(6), "is full"), (Party().start(), "started"), (closed, "closed")]:
        url, users = party.room.get_absolute_url(), User.objects.count()
        for page in (client.get(url), client.post(url, {"name": "Gus"})):
            assert words in page.text
            assert "Start a room of your own" in page.text
        assert User.objects.count() == users


@pytest.mark.parametrize(
    ("public", "lan", "words"),
    [
        ("", "", "Only this computer"),
        ("", "http://192.168.1.20:8000", "Anyone on this Wi-Fi"),
        ("https://games.example", "http://192.168.1.20:8000", "Anyone can open"),
    ],
)
def test_the_lobby_gives_the_widest_link_and_says_who_can_open_it(
    client, settings, public, lan, words
):
    settings.PUBLIC_URL, settings.LAN_URL = public, lan
    party = Party()
    client.force_login(party.users[0])
    path = party.room.get_absolute_url()
    page = client.get(path, headers={"Host": "127.0.0.1:8000"})
    assert f'value="{public or lan or "http://127.0.0.1:8000"}{path}"' in page.text
    assert words in page.text


def test_how_to_play_exists_for_our_games_only(client):
    assert "Open with 30" in client.get("/how-to-play/tile-rummy/").text
    assert client.get("/how-to-play/melds/").status_code == 404
