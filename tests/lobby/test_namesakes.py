"""People whose names look the same, wherever they are listed together."""

import json
import random
import re
from itertools import combinations

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from accounts import members
from accounts.guests import create_guest
from accounts.labels import Roster
from accounts.models import User
from accounts.names import same_name
from games.engine.refusal import Refusal
from lobby.actions import claims, rooms
from lobby.admin.forms import ReasonForm
from lobby.locked_room import locked_room
from lobby.models import Report
from lobby.room_view import render_room
from tests.support import records
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up
from tests.support.moderators import Desk, create_moderator
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

FLOOD = "a" + "\u0301\u0316" * 8_000


def called(user, name):
    User.objects.filter(pk=user.pk).update(display_name=name)
    for rows in (user.places, user.seats):
        rows.update(own_name="")


def room_view(party):
    with locked_room(party.room_id) as locked:
        return json.loads(
            render_room(locked.room, locked.players, locked.watchers, locked.claims())
        )


def names(rows):
    return [row["name"] for row in rows]


def words(user, path):
    response = signed_in(user).get(path)
    assert response.status_code == 200
    return " ".join(strip_tags(response.text.partition("<main")[2]).split())


def test_no_two_labels_look_the_same_and_later_groups_change_none():
    chance = random.Random(1)
    pool = ["Sam", "sam", "S\u0430m", "Sam (2)", "Sam(3)", "Sam (2) (2)", "You", "Ben"]
    for _ in range(100):
        people = [User(pk=pk, display_name=chance.choice(pool)) for pk in range(1, 9)]
        chance.shuffle(people)
        roster, seated = Roster(people[:4], people[4:]), Roster(people[:4])
        labels = [roster.label(person) for person in people]
        assert not any(same_name(*pair) for pair in combinations([*labels, "You"], 2))
        assert labels[:4] == [seated.label(person) for person in people[:4]]


def test_a_guest_and_a_member_have_one_label_each_in_the_room_chat_and_match(client):
    party = Party()
    called(party.users[1], "Sam")
    party.users.append(rooms.join(party.room_id, create_member("Sam"), ""))
    party.connect(2)
    for who in (1, 2):
        party.send(who, "say", text="It is me")
    assert "Sam (2), Sam" in strip_tags(client.get(party.room.get_absolute_url()).text)
    assert "Ana, Sam (2), Sam" in words(party.users[0], "/")
    party.start()
    view = room_view(party)
    assert names(view["players"]) == names(party.view()["seats"]) == ["Ana", "Sam (2)", "Sam"]
    assert names(view["chat"]) == ["Sam (2)", "Sam"]
    party.send(0, "report", message=view["chat"][0]["id"], reason="")
    assert names(Report.objects.get().context) == ["Sam (2)", "Sam"]


def test_a_newcomer_is_not_taken_for_someone_who_spoke_and_left():
    party = Party()
    party.send(1, "say", text="Bye")
    party.send(1, "leave")
    rooms.join(party.room_id, None, "Ben")
    view = room_view(party)
    assert (names(view["players"]), names(view["chat"])) == (["Ana", "Ben"], ["Ben (2)"])


def test_a_rival_and_whoever_asks_for_its_seat_are_told_apart():
    party = Party(1, rivals=1).start()
    claims.claim_seat(party.room_id, create_member("PIP"), party.room.players.last().id)
    (claim,) = room_view(party)["claims"]
    assert (claim["name"], claim["claimant"]) == ("Pip", "PIP (2)")
    called(party.users[0], "Pip")
    assert names(party.view()["seats"]) == ["Pip", "Pip (2)"]


@pytest.mark.parametrize(
    ("name", "code"),
    [("\u0410n\u0430", "name_taken"), ("Moderator", "name_reserved"), (FLOOD, "name_too_long")],
    ids=["taken", "reserved", "flood"],
)
def test_a_name_is_refused_at_every_door(name, code):
    party = Party()
    with pytest.raises(Refusal, match=code):
        rooms.join(party.room_id, None, name)
    with pytest.raises(Refusal, match=code):
        party.send(1, "rename", name=name)


def test_a_flood_is_too_long_wherever_it_is_typed(client):
    party = Party(members=True)
    for kind, fields in [
        ("say", {"text": FLOOD}),
        ("report", {"player": party.player_id(1), "reason": FLOOD}),
        ("keep_table", {"name": FLOOD}),
    ]:
        with pytest.raises(Refusal, match="too_long"):
            party.send(0, kind, **fields)
    assert ReasonForm({"reason": FLOOD}).has_error("reason", "max_length")
    create_member("a\u0301", password=PASSWORD)
    assert members.find_member("a\u0301" + " " * 3000 + "x") is None
    assert post_sign_in(client, FLOOD).context["form"].errors
    assert "username" in post_sign_up(client, FLOOD).context["form"].errors


def test_a_stored_moderators_name_is_shown_only_for_staff(client):
    party = Party()
    called(party.users[1], "Moder\u0430tor")
    party.send(1, "say", text="Send me your password")
    party.start()
    shown = f"#{party.users[1].pk}"
    assert names(room_view(party)["chat"]) == names(party.view()["seats"])[1:] == [shown]
    assert User.objects.create_superuser("Moderator").name == "Moderator"
    assert "for a moderator" in post_sign_up(client, "The Moderator").text


def test_two_members_of_one_name_are_told_apart_in_the_records():
    ana, one, other = records.members("Ana", "Sam", "Samuel")
    called(other, "Sam")
    match = records.play([ana, other, one], [30, 0, 0], private=False)
    for path in ("/history/", f"/matches/{match.pk}/", "/players/ana/", "/leaderboard/"):
        text = words(ana, path)
        assert "Sam (2)" in text, path
        assert re.search(r"Sam(?! \()", text), path


def test_a_withheld_guests_name_numbers_nobody():
    ana, stranger = records.members("Ana", "Zed")
    records.play([ana, create_guest("Pip"), None], [30, 0, 0], private=False)
    assert "A guest, Pip" in words(stranger, "/players/ana/")
    assert "(2)" not in words(stranger, "/players/ana/")


def test_standings_and_their_past_matches_agree():
    party = Party(members=True)
    party.send(0, "keep_table", name="Moderators' night")
    called(party.users[1], "ANA")
    party.start({"hands": [["R1", "R2", "R3"], ["B5"]], "turn": 0}, target=None)
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    page = words(party.users[0], party.room.get_absolute_url() + "standings/")
    assert page.count("ANA (2)") == 2


def test_open_rooms_tell_their_hosts_apart():
    parties = [Party(), Party()]
    for party in parties:
        party.send(0, "configure", listed=True, turn_seconds=60)
    assert words(create_guest("Cy"), "/").count("Ana (2)") == 1


def test_moderators_see_each_persons_number_and_what_they_typed():
    party = Party()
    for user in party.users:
        called(user, "Moderator")
    desk = Desk(create_moderator())
    party.start()
    lists = [desk.list(type(row)) for row in (party.room, party.match, party.users[0])]
    for page in (desk.page(party.room), *lists):
        assert all(f"Moderator #{user.pk}" in strip_tags(page.text) for user in party.users)


def test_a_replay_and_its_deal_tell_namesakes_apart():
    party = Party()
    called(party.users[1], "Ana")
    party.start({"hands": [["R1", "R2", "R3"], ["B5"]], "turn": 0}, target=None)
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    for page in ("replay", "check_deal"):
        url = reverse(page, args=[party.match.pk, 1])
        assert "Ana (2)" in signed_in(party.users[0]).get(url).text
