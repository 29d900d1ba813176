"""A ban holds in every room, through signing in and up, and over a cleared cookie."""

import pytest
from django.test import Client

from accounts import members
from accounts.models import User
from lobby import sanctions
from lobby.actions import rooms
from lobby.models import Message, Sanction
from tests.support.matches import Party
from tests.support.members import create_member, post_sign_up, user_of
from tests.support.sockets import signed_in

NEW_ROOM = ("/rooms/", {"game": "tile-rummy"})


def test_a_ban_clears_every_room_and_can_hide_every_message(desk, party):
    ben, other = party.users[1], Party(1)
    rooms.join(other.room_id, ben, "Ben")
    desk.do("ban", ben, length="24", hide_messages="on")
    assert not ben.places.exists()
    assert party.match.seats.get(user=ben).played_by_rival
    assert not Message.objects.filter(author=ben, hidden=False).exists()
    assert "banned you until" in signed_in(ben).get(other.room.get_absolute_url()).text
    desk.do("lift", Sanction.objects.get())
    assert rooms.join(other.room_id, ben, "Ben") == ben


def test_signing_up_does_not_shed_a_ban(desk, party):
    browser = signed_in(party.users[1])
    desk.do("ban", party.users[1], length="ever")
    post_sign_up(browser, "Saint")
    assert user_of(browser).name == "Saint"
    assert browser.post(*NEW_ROOM).status_code == 403


@pytest.mark.parametrize("banned", ["guest", "member"])
def test_signing_in_joins_the_ban_of_one_to_the_seats_of_the_other(
    desk, party, banned, django_capture_on_commit_callbacks
):
    both = {"guest": party.users[1], "member": create_member("Benedict")}
    rooms.create_room(both["member"], "tile-rummy")
    desk.do("ban", both[banned], length="ever")
    with django_capture_on_commit_callbacks(execute=True):
        members.merge(**both)
    assert sanctions.ban_on(both["member"].id)
    assert not both["member"].places.exists()


def test_a_ban_can_stop_new_guests_from_its_address_for_a_time(desk, clock):
    def browser(address="192.0.2.7"):
        return Client(REMOTE_ADDR=address)

    troll, neighbour, link = browser(), browser(), Party(1).room.get_absolute_url()
    neighbour.post(*NEW_ROOM)
    troll.post(*NEW_ROOM)
    desk.do("ban", user_of(troll), length="ever", stop_guests="1")
    assert len(Sanction.objects.get().address_hash) == 64
    people = User.objects.count()
    for path, fields in (NEW_ROOM, (link, {"name": "Al"}), (link, {"claim": "1"})):
        answer = browser().post(path, fields)
        assert (answer.status_code, "No new guests" in answer.text) == (403, True)
    assert User.objects.count() == people
    assert neighbour.post(*NEW_ROOM).status_code == 302
    assert browser("192.0.2.8").post(*NEW_ROOM).status_code == 302
    clock.jump(3601)
    assert browser().post(*NEW_ROOM).status_code == 302
