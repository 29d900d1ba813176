"""Signing in or deleting leaves room and match agreeing on every seat."""

import pytest

from accounts import members
from accounts.signals import guest_merged
from games.models import Seat
from lobby.actions import claims, host_controls, rooms
from lobby.locked_room import locked_room
from lobby.models import Claim, Player
from tests.support.matches import Party
from tests.support.members import create_member

pytestmark = pytest.mark.django_db


@pytest.fixture(params=[1, -1], ids=["usual", "reversed"], autouse=True)
def _order_of_receivers(request, monkeypatch):
    monkeypatch.setattr(guest_merged, "receivers", guest_merged.receivers[:: request.param])


@pytest.fixture
def joy():
    return create_member("Joy")


def enter(party, user, name="Eve"):
    party.users.append(rooms.join(party.room_id, user, name))
    party.connect(len(party.users) - 1)
    return party.users[-1]


def expel(party, user, *, bar=True):
    with locked_room(party.room_id) as locked:
        host_controls.expel(locked, locked.player_of(user.id), bar=bar)


def sitters(party):
    """Who plays each seat, on which the room and the match must agree."""
    places = party.room.players.filter(watching=False).order_by("seat__number")
    in_match = [None if seat.rival else seat.user for seat in party.match.seats.all()]
    assert [place.user for place in places] == in_match
    return in_match


def ask_for_a_rivals_seat(party):
    rival = party.room.players.filter(user=None).last()
    return claims.claim_seat(party.room_id, None, rival.id, "Eve")


def test_a_barred_member_who_returns_as_a_guest_leaves_the_seat_to_a_rival(joy):
    party = Party(2)
    expel(party, enter(party, joy))
    guest = enter(party, None)
    party.start(turn_seconds=None)
    members.merge(guest, joy)
    assert sitters(party) == [*party.users[:2], None]
    assert party.match.seats.last().played_by_rival
    assert list(party.room.removed.all()) == [joy]


@pytest.mark.parametrize("bar", [True, False])
def test_a_request_lapses_if_the_member_has_had_a_seat_in_the_match(joy, bar):
    party = Party(2)
    enter(party, joy)
    party.send(0, "seat_rival", strength="easy")
    party.start()
    expel(party, joy, bar=bar)
    members.merge(ask_for_a_rivals_seat(party), joy)
    assert not Claim.objects.exists()
    assert sitters(party) == [*party.users[:2], None, None]


@pytest.mark.parametrize("bar", [True, False])
def test_a_member_who_lost_one_seat_plays_on_in_the_guests_unless_barred(joy, bar):
    party = Party(2)
    enter(party, joy)
    party.send(0, "seat_rival", strength="easy")
    party.start()
    expel(party, joy, bar=bar)
    guest = ask_for_a_rivals_seat(party)
    party.send(0, "answer_claim", claim=Claim.objects.get().id, agree=True)
    members.merge(guest, joy)
    assert sitters(party) == [*party.users[:2], None, None if bar else joy]


def test_a_members_request_lapses_when_a_guests_lost_seat_becomes_theirs(joy):
    party = Party(3, rivals=1).start()
    expel(party, party.users[2], bar=False)
    claims.claim_seat(party.room_id, joy, party.room.players.last().id)
    members.merge(party.users[2], joy)
    assert not Claim.objects.exists()


def test_nobody_is_both_seated_and_barred(joy):
    party = Party(2)
    enter(party, joy)
    expel(party, party.users[1])
    members.merge(party.users[1], joy)
    assert (joy.places.count(), party.room.removed.count()) == (1, 0)


def test_deleting_erases_what_they_were_called_in_each_room(joy):
    party = Party(2)
    enter(party, joy)
    party.start()
    for rows in (Player.objects, Seat.objects):
        rows.exclude(user=party.users[0]).update(own_name="Joy Smith")
    members.merge(party.users[1], joy)
    members.delete(joy)
    seats = party.match.seats.all()[1:]
    assert [(seat.name, seat.left) for seat in seats] == [("Former member", True)] * 2
    assert not any(rows.filter(own_name="Joy Smith") for rows in (Player.objects, Seat.objects))


def test_a_deleted_keepers_table_passes_on():
    party = Party(members=True)
    party.send(0, "keep_table", name="Fridays")
    members.delete(party.users[0])
    assert (party.room.keeper, party.room.name) == (party.users[1], "Fridays")


def test_a_room_that_the_guest_made_is_the_members_until_they_delete_their_account(joy):
    party = Party()
    members.merge(party.users[0], joy)
    assert (party.room.maker, party.room.host.user) == (joy, joy)
    members.delete(joy)
    assert (party.room.maker, party.room.host.user) == (None, party.users[1])


def test_a_moderators_bar_on_the_guest_turns_the_member_out(joy):
    party = Party(2)
    enter(party, joy)
    party.start()
    with locked_room(party.room_id) as locked:
        host_controls.expel(locked, locked.player_of(party.users[1].id), by_moderator=True)
    members.merge(party.users[1], joy)
    assert sitters(party) == [party.users[0], None, None]
    assert list(party.room.removed_by_moderator.all()) == list(party.room.removed.all()) == [joy]


@pytest.mark.parametrize("signs_up", [True, False])
def test_a_wish_for_an_unrated_rematch_lapses_when_the_last_guest_becomes_a_member(joy, signs_up):
    party = Party(1)
    enter(party, create_member("Kim"))
    party.start()
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    party.send(1, "rematch")
    assert party.room.players.filter(wants_rematch=True).exists()
    if signs_up:
        members.sign_up(party.users[0], "Ana Lee", "four green sevens")
    else:
        members.merge(party.users[0], joy)
    assert not party.room.players.filter(wants_rematch=True).exists()


def test_an_offer_to_finish_stays_with_the_seat(joy):
    party = Party().start()
    party.send(0, "finish", agree=True)
    members.merge(party.users[0], joy)
    party.send(1, "finish", agree=True)
    assert not party.match.is_playing
