import re
from html import unescape

import pytest
from django.urls import reverse

from games.engine.catalogue import GAMES
from games.history.linked_settings import LinkedSettings, how_to_play_url
from lobby.models import Room
from lobby.views.door import Door
from tests.support.matches import Party
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

RUMMY = GAMES["tile-rummy"]
HOW_TO_PLAY = "/how-to-play/tile-rummy/"
CLUB = ("A joker in hand counts 50", "An unopened hand counts at least 100", "Plus-minus scoring")


def rules_in_force(client, url):
    """Without the closing list of everything that a host could choose."""
    response = client.get(url)
    assert response.status_code == 200
    return response.text.partition('id="host-choices"')[0]


def lobby_of(party):
    return signed_in(party.users[0]).get(party.room.get_absolute_url()).text


def test_the_lobby_offers_all_that_the_game_declares():
    page = unescape(lobby_of(Party()))
    for preset in RUMMY.presets:
        assert f'name="preset" value=""{preset.key}""' in page
    for rule in RUMMY.house_rules:
        assert rule.explanation in page
        assert page.count(f'data-rule="{rule.name}"') == len(rule.choices)
    for words in ("15 sec", "30 sec", "45 sec", "1 min", "2 rounds", "10 rounds"):
        assert f">{words}<" in page


def test_a_game_without_house_rules_offers_only_rounds():
    page = lobby_of(Party(game="joey"))
    assert 'id="open-rules"' not in page
    assert "10 rounds" in page


def test_a_stranger_sees_what_differs_before_sitting_down(client):
    party = Party()
    party.send(0, "configure", preset="club", turn_seconds=45, listed=True)
    listing = client.get(reverse("open_rooms")).text
    door = client.get(party.room.get_absolute_url()).text
    for words in (*CLUB, "3 rounds", "45 sec"):
        assert words in listing
        assert words in door
    assert "4 free seats" in listing
    link = unescape(re.search(r'id="how-to-play" href="(.*?)"', door)[1])
    assert party.room.code not in link
    assert all(words in rules_in_force(client, link) for words in CLUB)


@pytest.mark.parametrize("change", [{"rules": {"joker": 25}}, {"rounds": 2}, {"turn_seconds": 15}])
def test_the_join_page_follows_the_settings(client, change):
    party = Party()
    request = client.get(party.room.get_absolute_url()).wsgi_request
    before = Door.of(request, party.room).state
    party.send(0, "configure", **change)
    assert Door.of(request, party.room).state != before


@pytest.mark.parametrize(
    ("query", "said", "unsaid"),
    [
        ("opening=0", "no opening to make", "must add up to"),
        ("opening=25", "10 and 15 make 25", "Open with 30"),
        ("opening=50", "add up to 50 or more", "make 30"),
        ("high_one=true", "and ends the run", "It stops at 13"),
        ("joker=50", "a joker at 50", "a joker at 30"),
        ("unopened=100", "has not opened counts at least 100", "the standard ones"),
        ("scoring=plus-minus", "below zero", "Nobody loses points"),
        ("scoring=plus-minus", "counts above it", "scores the others"),
        ("rounds=4", "lasts 4 rounds", "reach the target"),
        ("target=null", "a single round", "starts the next round"),
    ],
)
def test_how_to_play_never_contradicts_the_rules_in_force(client, query, said, unsaid):
    page = rules_in_force(client, f"{HOW_TO_PLAY}?{query}")
    assert said in page
    assert unsaid not in page


def test_rumbaroos_lesson_follows_the_length(client):
    assert "First to 300 wins" in rules_in_force(client, "/how-to-play/rumbaroo/")
    page = rules_in_force(client, "/how-to-play/rumbaroo/?rounds=5&joker=50")
    assert "lasts 5 rounds" in page
    assert "First to 300" not in page


@pytest.mark.parametrize(
    "query", ["opening=31", "high_one=1", "joker=", "rounds=11&target=-1", "scoring=<b>%00%ff", "x"]
)
def test_odd_values_give_the_general_page(client, query):
    page = rules_in_force(client, f"{HOW_TO_PLAY}?{query}")
    assert "Open with 30" in page
    assert "At this table" not in page


def test_the_general_page_describes_house_rules_and_six_players(client):
    page = unescape(client.get(HOW_TO_PLAY).text)
    assert "Five or six players use 160 tiles" in page
    assert all(one.explanation in page for one in (*RUMMY.house_rules, *RUMMY.presets))


def test_every_choice_comes_through_the_link(rf):
    for rule in RUMMY.house_rules:
        for choice in rule.choices[1:]:
            room = Room(game=RUMMY.key, house_rules={rule.name: choice}, target=None)
            read = LinkedSettings.read(RUMMY, rf.get(how_to_play_url(room)).GET)
            assert (read.house_rules, read.target) == (room.house_rules, None)


def play_now(client, family="tile-rummy", **choices):
    response = client.post(reverse("play_now", args=[family]), choices)
    return response.status_code, Room.objects.order_by("id").last()


def test_play_now_deals_five_rivals_a_short_clock_and_fixed_rounds(client):
    _, room = play_now(client, rivals=5, turn_seconds=15, rounds=4)
    assert room.match.seats.count() == 6
    assert (room.match.turn_seconds, room.match.round_limit, room.match.target) == (15, 4, None)
    assert '<option value="4" selected>' in client.get("/").text
    _, room = play_now(client, target=200)
    assert (room.match.round_limit, room.match.target) == (None, 200)


@pytest.mark.parametrize("choices", [{"rounds": 1}, {"rounds": 11}, {"rounds": "x"}, {"rivals": 4}])
def test_play_now_refuses_what_the_game_does_not_offer(client, choices):
    assert play_now(client, "rumbaroo", **choices) == (400, None)
