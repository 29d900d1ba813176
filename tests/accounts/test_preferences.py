import json

import pytest
from django.test import Client

from accounts import choices, guests, members, preferences
from accounts.models import User
from config import assets
from games.live import broadcast
from games.models.matches import RIVAL_NAMES, Seat
from lobby.actions import rooms
from lobby.room_state import read_news
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up, user_of
from tests.support.positions import table, tiles
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


def choose(client, **chosen):
    return client.post("/preferences/", chosen)


def shown(client):
    return json.loads(client.get("/").text.split('id="preferences"')[1].split(">")[1].split("<")[0])


@pytest.fixture
def guest():
    return guests.create_guest("Ana")


@pytest.mark.parametrize("is_known", [True, False])
def test_every_value_is_kept_and_changes_nothing_else(guest, is_known):
    client = signed_in(guest) if is_known else Client()
    expected = shown(client)
    for name, values in choices.VALUES.items():
        for value in values:
            expected[name] = value
            assert choose(client, **{name: choices.spelled(value)}).json() == expected
    assert shown(client) == expected
    assert 'data-tile-size="largest" data-contrast="high"' in client.get("/").text
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    "bad", [{"felt": "pink"}, {"sound": "1"}, {"face": "robot-0"}, {"dealt_face": "fox"}, {"x": ""}]
)
def test_a_bad_value_is_refused_with_all_that_came_with_it(guest, bad):
    client = signed_in(guest)
    before = shown(client)
    answer = choose(client, contrast="high", **bad)
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_preference")
    assert shown(client) == before


def test_a_value_that_is_not_offered_reads_as_its_default(client, guest):
    User.objects.update(preferences={"felt": "tartan", "sort": "number"})
    client.cookies[preferences.COOKIE] = "felt=tartan&&=&sort=number"
    for someone in (client, signed_in(guest)):
        assert (shown(someone)["felt"], shown(someone)["sort"]) == ("green", "number")


def test_a_visitors_choices_pass_to_the_guest_that_they_become(client):
    choose(client, felt="red", face="emu")
    client.post("/rooms/", {"game": "tile-rummy"})
    assert user_of(client).preferences == {"felt": "red", "face": "emu"}
    assert not client.cookies[preferences.COOKIE].value


def test_they_follow_a_device_link_whatever_that_device_had_chosen(client, guest):
    choose(signed_in(guest), felt="blue")
    choose(client, felt="red")
    client.post(f"/continue/{guests.issue_link(guest, '/')}/")
    assert shown(client)["felt"] == "blue"


def test_signing_up_keeps_them(guest):
    client = signed_in(guest)
    before = choose(client, sound="false").json()
    post_sign_up(client, "Ana")
    assert user_of(client).is_member
    assert shown(client) == before


def test_signing_in_adds_the_guests_choices_to_the_members_own(guest):
    preferences.choose(create_member("Ben", password=PASSWORD), {"felt": "slate"})
    client = signed_in(guest)
    choose(client, felt="red", face="owl")
    post_sign_in(client, "Ben")
    assert user_of(client).preferences == {"felt": "slate", "face": "owl"}


def test_they_are_in_the_download_and_go_with_the_account(guest):
    member = create_member("Ben")
    preferences.choose(guest, {"contrast": "high"})
    members.merge(guest, member)
    assert signed_in(member).get("/account/data/").json()["preferences"]["contrast"] == "high"
    members.delete(member)
    preferences.choose(member, {"felt": "red"})
    assert list(User.objects.values_list("preferences", flat=True)) == [{}, {}]


def test_a_new_face_is_sent_to_the_room_and_the_table(monkeypatch):
    party = Party(2, rivals=2).start()
    party.send(0, "say", text="Hello")
    sent = []
    monkeypatch.setattr(broadcast, "publish", lambda group, _: sent.append(group.split(".")[0]))
    face = next(face for face in choices.FACES if face != party.users[0].face)
    choose(signed_in(party.users[0]), felt="red")
    assert sent == []
    choose(signed_in(party.users[0]), face=face)
    assert set(sent) == {"room", "match"}
    faces = [face, party.users[1].face, "robot-0", "robot-1"]
    room = json.loads(read_news(party.room_id)["view"])
    assert [seat["face"] for seat in party.view(1)["seats"]] == faces
    assert [player["face"] for player in room["players"]] == faces
    assert room["chat"][-1]["face"] == face


def test_changing_face_without_end_is_slowed(guest, settings):
    settings.ACCOUNT_RATE_LIMITS = {"change_face": "2/m/user"}
    client = signed_in(guest)
    assert [choose(client, face="fox").status_code for _ in range(3)] == [200, 200, 429]
    assert choose(client, felt="red").status_code == 200


def test_a_new_guest_gets_a_face_that_nobody_in_the_room_has():
    party = Party(1)
    preferences.choose(party.users[0], choices.in_effect({}, party.users[0].id + 1))
    newcomer = rooms.join(party.room_id, None, "Ben")
    assert User.objects.get(pk=newcomer.pk).face != party.users[0].face


def test_every_face_has_its_picture():
    faces = {*choices.FACES, *(Seat(rival_name=name).face for name in RIVAL_NAMES)}
    assert faces == {path.stem for path in (assets.folder("static") / "img/faces").iterdir()}


@pytest.mark.parametrize(
    ("speeds", "away", "seconds"),
    [
        (["normal"], [], 0.9),
        (["slow"], [], 2.25),
        (["fast"], [], 0),
        (["fast", "normal"], [], 0.9),
        (["slow", "fast"], [], 2.25),
        (["slow", "fast"], [0], 0),
    ],
)
def test_rivals_keep_the_pace_of_the_slowest_person_who_is_there(clock, speeds, away, seconds):
    party, last = Party(len(speeds), rivals=1), len(speeds) - 1
    hands = table("R1 | B1 | G1")[: len(speeds) + 1]
    party.start({"hands": hands, "pool": tiles("Y1 Y3"), "turn": last})
    for user, speed in zip(party.users, speeds, strict=True):
        choose(signed_in(user), rival_speed=speed)
    for who in away:
        party.disconnect(who)
    party.move(last, {"do": "draw"})
    assert (party.match.due_at - clock()).total_seconds() == seconds
