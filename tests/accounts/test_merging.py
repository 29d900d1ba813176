import pytest

from accounts import guests, members
from accounts.signals import guest_merged
from lobby.actions import claims, rooms
from lobby.models import Claim
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up, user_of
from tests.support.sockets import signed_in

POSITION = {"hands": [["R1", "R2", "R3"], ["B13"]], "pool": ["Y1", "Y2"]}


@pytest.fixture
def joy(db):
    return create_member("Joy", password=PASSWORD)


def finish(party):
    for who in range(len(party.users)):
        party.send(who, "finish", agree=True)


def with_member(member):
    party = Party(1)
    party.users.append(rooms.join(party.room_id, member, member.name))
    party.connect(1)
    return party


def test_signing_up_keeps_the_row_and_shuts_the_guests_other_ways_in(db):
    party = Party().start(POSITION)
    guest, before = party.users[0], party.view()
    here, there = signed_in(guest), signed_in(guest)
    token = guests.issue_link(guest, "/")
    party.disconnect(0)
    claims.claim_seat(party.room_id, None, party.player_id(0))
    post_sign_up(here, "Ana Lee")
    assert (user_of(here), user_of(there), guests.find_link(token)) == (guest, None, None)
    assert not Claim.objects.exists()
    after = party.view()
    assert (after["seats"][0]["name"], after["seats"][0]["member"]) == ("Ana Lee", True)
    assert after["round"] == before["round"]


def test_signing_in_brings_the_seat_and_the_finished_matches(joy):
    party = Party().start()
    finish(party)
    party.start(POSITION)
    guest, before = party.users[0], party.view()
    here, there = signed_in(guest), signed_in(guest)
    token = guests.issue_link(guest, "/")
    post_sign_in(here, "joy")
    assert (user_of(here), user_of(there), guests.find_link(token)) == (joy, None, None)
    assert (joy.seats.count(), guest.seats.count(), party.room.host.user) == (2, 0, joy)
    party.users[0] = joy
    assert party.view()["round"] == before["round"]
    assert party.view()["version"] > before["version"]


def test_a_merge_that_fails_changes_nothing(joy):
    def fail(**_):
        raise RuntimeError

    party = Party().start()
    guest_merged.connect(fail)
    with pytest.raises(RuntimeError):
        members.merge(party.users[0], joy)
    guest_merged.disconnect(fail)
    party.users[0].refresh_from_db()
    assert party.users[0].is_active
    assert not joy.seats.exists()
    assert not joy.places.exists()


def test_a_guest_is_merged_only_once(joy):
    guest = guests.create_guest("Ana")
    stale = type(guest).objects.get(pk=guest.pk)
    members.merge(guest, joy)
    members.merge(stale, create_member("Kim"))
    assert list(joy.former_guests.all()) == [guest]


def test_in_one_lobby_the_member_keeps_one_place_and_becomes_host(joy):
    party = with_member(joy)
    members.merge(party.users[0], joy)
    assert [player.user for player in party.room.players.all()] == [joy]
    assert party.room.host.user == joy


def test_in_one_match_the_guests_seat_is_left_to_a_rival(joy):
    party = with_member(joy).start(POSITION)
    members.merge(party.users[0], joy)
    view = party.view(1)
    assert view["you"] == 1
    assert [seat["presence"] for seat in view["seats"]] == ["left", "here"]
    assert [player.left for player in party.room.players.all()] == [True, False]


def test_in_one_finished_match_both_seats_stay(joy):
    party = with_member(joy).start()
    finish(party)
    members.merge(party.users[0], joy)
    assert [seat.name for seat in party.match.seats.all()] == ["Ana", "Joy"]


def test_a_removal_follows_the_guest(joy):
    party = Party()
    party.send(0, "remove", player=party.player_id(1))
    members.merge(party.users[1], joy)
    assert list(party.room.removed.all()) == [joy]


def test_a_request_for_a_seat_follows_the_guest(joy):
    party = Party(1, rivals=1).start()
    asker = claims.claim_seat(party.room_id, None, party.room.players.last().id, "Eve")
    members.merge(asker, joy)
    party.send(0, "answer_claim", claim=Claim.objects.get().id, agree=True)
    assert party.match.seats.last().user == joy


def test_a_member_who_asked_for_the_guests_seat_simply_has_it(joy):
    party = Party().start()
    party.disconnect(1)
    claims.claim_seat(party.room_id, joy, party.player_id(1))
    members.merge(party.users[1], joy)
    assert party.match.seats.last().user == joy
    assert not Claim.objects.exists()
