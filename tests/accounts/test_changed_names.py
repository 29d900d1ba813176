"""A name that its member changed, and one that a moderator holds."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts import guests, members
from games.engine.refusal import Refusal
from games.models import Seat
from lobby.actions import rooms
from lobby.models import Player
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up, user_of
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


def held(user):
    members.hold_name(user, "Sunny Emu", timezone.now() + timedelta(hours=1))
    return user


@pytest.mark.parametrize("typed", ["Joy", " nana  JOY"])
def test_a_member_signs_in_with_either_name(client, typed):
    members.rename(joy := create_member("Joy", password=PASSWORD), "Nana Joy")
    post_sign_in(client, typed)
    assert user_of(client) == joy


def test_a_shown_name_that_others_have_does_not_sign_in_and_the_page_says_why(client):
    for name in ("Joy", "Kim"):
        members.rename(create_member(name, password=PASSWORD), "Nana")
    assert "the one that you signed up with" in post_sign_in(client, "Nana").text


def test_a_shown_name_never_hides_a_sign_in_name(client):
    members.rename(create_member("Kim"), "Joy")
    members.rename(joy := create_member("Joy", password=PASSWORD), "Nana")
    post_sign_in(client, "Joy")
    assert user_of(client) == joy


@pytest.mark.parametrize("rename", [guests.rename, members.rename])
def test_a_name_is_held_until_its_time(clock, rename):
    guest = held(guests.create_guest("Rude"))
    with pytest.raises(ValidationError, match="A moderator named you Sunny Emu"):
        rename(guest, "Rude")
    clock.jump(3600)
    rename(guest, "Polite")
    assert guest.name == "Polite"


def test_a_name_held_for_good_can_be_released():
    members.hold_name(guest := guests.create_guest("Rude"), "Sunny Emu", None)
    with pytest.raises(ValidationError, match="only a moderator"):
        guests.rename(guest, "Rude")
    members.release_name(guest)
    guests.rename(guest, "Polite")
    assert guest.name == "Polite"


def test_a_held_name_replaces_what_each_room_called_them():
    party = Party().start()
    for rows in (Player.objects, Seat.objects):
        rows.filter(user=party.users[1]).update(own_name="Rude")
    held(party.users[1])
    assert party.room.players.last().name == party.match.seats.last().name == "Sunny Emu"


def test_a_room_refuses_another_name():
    party = Party()
    guest = held(party.users[1])
    with pytest.raises(Refusal) as in_this_room:
        party.send(1, "rename", name="Rude")
    with pytest.raises(Refusal) as in_another:
        rooms.join(Party(1).room_id, guest, "Rude")
    assert in_this_room.value.code == in_another.value.code == "name_held"


def test_the_account_page_says_so_before_and_after():
    browser = signed_in(held(create_member("Rude")))
    assert "A moderator named you" in browser.get("/account/").text
    assert "A moderator named you" in browser.post("/account/", {"name": "Rude"}).text
    assert user_of(browser).name == "Sunny Emu"


@pytest.mark.parametrize("name", ["Sunny Emu", "Sunny Emu 2"])
def test_signing_up_keeps_the_hold(name):
    browser = signed_in(held(guests.create_guest("Rude")))
    assert "A moderator named you" in post_sign_up(browser, "Rude").text
    post_sign_up(browser, name)
    member = user_of(browser)
    assert (member.is_member, member.name, bool(member.name_held_until)) == (
        True,
        "Sunny Emu",
        True,
    )


def test_signing_in_carries_the_hold():
    guest, member = held(guests.create_guest("Rude")), create_member("Rude")
    members.merge(guest, member)
    member.refresh_from_db()
    assert (member.name, member.name_held_until) == ("Sunny Emu", guest.name_held_until)
