"""What is offered is accepted, and what is not offered is refused."""

import pytest
from django.db import transaction

from accounts import members
from accounts.guests import create_guest
from accounts.models import User
from games.engine.refusal import Refusal
from lobby.actions import claims, rooms
from lobby.models import Claim, Player, Sanction, SiteRules
from lobby.standing import standing, what_each_may
from tests.support.matches import Party
from tests.support.members import create_member

pytestmark = pytest.mark.django_db


def everyone(party):
    return list(party.room.players.select_related("user", "seat"))


def accepted(act, *arguments, **options):
    with transaction.atomic():
        try:
            act(*arguments, **options)
        except Refusal:
            return False
        transaction.set_rollback(True)
    return True


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("guard", [{}, {"locked": True}, {"spectators": False}])
@pytest.mark.parametrize("away", [(), (1,), (0, 1)])
def test_an_outsider_is_let_do_just_what_they_are_offered(playing, guard, away):
    party = Party(2, rivals=1)
    party.send(0, "guard", **guard)
    if playing:
        party.start()
    for who in away:
        party.disconnect(who)
    banned, removed = create_guest("Bad"), create_guest("Out")
    Sanction.objects.create(user=banned, kind="ban", reason="Spam")
    party.room.removed.add(removed)
    for user in (None, create_member("Mo"), banned, removed):
        theirs = standing(party.room, everyone(party), user)
        assert accepted(rooms.join, party.room_id, user, "Eve") == theirs.may("sit")
        watched = accepted(rooms.join, party.room_id, user, "Eve", watching=True)
        assert watched == (theirs.may("sit") or theirs.may("watch"))
        for place in everyone(party):
            claimed = accepted(claims.claim_seat, party.room_id, user, place.id, "Eve")
            assert claimed == (place in theirs.claimable)


def test_what_each_may_takes_three_queries_however_many_there_are(django_assert_max_num_queries):
    party = Party(3, rivals=1).start()
    eve = party.watch("Eve")
    Sanction.objects.create(user=party.users[1], kind="mute", reason="Spam")
    room, places = party.room, everyone(party)
    with django_assert_max_num_queries(3):
        may = what_each_may(room, places)
    assert may[party.player_id(0)] == ["return", "chat"]
    assert may[party.player_id(1)] == ["return"]
    assert may[party.player_id(eve)] == ["return", "watch", "chat"]
    SiteRules.objects.create(pk=1, chat_needs_members=True)
    assert what_each_may(room, places)[party.player_id(0)] == ["return"]


def test_a_lobby_seat_is_claimed_so_that_no_abandoned_one_is_dealt_in():
    party = Party()
    party.disconnect(1)
    party.users.append(claims.claim_seat(party.room_id, None, party.player_id(1)))
    party.send(0, "answer_claim", claim=Claim.objects.get().id, agree=True)
    party.connect(2)
    seats = party.start().match.seats.all()
    assert [(seat.name, seat.user) for seat in seats] == [
        ("Ana", party.users[0]),
        ("Ben", party.users[2]),
    ]


def test_a_private_match_against_rivals_is_handed_back_at_once():
    party = Party(1, rivals=1).start()
    rack = party.view()["round"]["play"]["hand"]
    party.disconnect(0)
    party.users.append(claims.claim_seat(party.room_id, None, party.player_id(0)))
    assert party.view(1)["round"]["play"]["hand"] == rack
    assert (party.room.host.user, party.room.maker) == (party.users[1], party.users[1])
    assert not Claim.objects.exists()


@pytest.mark.parametrize("doubt", ["listed", "locked", "watched", "lobby", "absent friend"])
def test_nobody_takes_a_seat_unasked_with_a_link_that_others_have(doubt):
    party = Party(2 if doubt == "absent friend" else 1, rivals=1)
    if doubt != "lobby":
        party.start(listed=doubt == "listed")
    if doubt == "watched":
        party.watch("Eve")
    party.send(0, "guard", locked=doubt == "locked")
    for who in set(party.sockets.values()):
        party.disconnect(who)
    User.objects.update(address_hash="home")
    with pytest.raises(Refusal, match="nobody_to_ask"):
        claims.claim_seat(party.room_id, None, party.player_id(0), address="elsewhere")
    from_home = accepted(claims.claim_seat, party.room_id, None, party.player_id(0), address="home")
    assert from_home == (doubt in {"locked", "watched", "lobby"})


def test_a_lock_keeps_out_newcomers_but_not_regulars(clock):
    party = Party(members=True)
    party.send(0, "keep_table", name="Thursdays")
    party.start({"hands": [["R1", "R2", "R3"], ["B5"]]}, target=None)
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    party.send(0, "guard", locked=True)
    party.send(1, "leave")
    with pytest.raises(Refusal, match="locked"):
        rooms.join(party.room_id, None, "Eve")
    rooms.join(party.room_id, party.users[1], "")
    assert party.room.players.count() == 2


@pytest.mark.parametrize("stored_earlier", [False, True])
@pytest.mark.parametrize("how", ["join", "rename", "claim"])
def test_a_name_typed_in_one_room_renames_nobody_elsewhere(stored_earlier, how):
    first, second = Party().start(), Party(1, rivals=1)
    ben = first.users[1]
    if stored_earlier:
        ben.places.update(own_name="")
        ben.seats.update(own_name="")
    if how == "claim":
        claims.claim_seat(second.start().room_id, ben, second.room.players.last().id, "Zed")
        second.send(0, "answer_claim", claim=Claim.objects.get().id, agree=True)
    else:
        second.users.append(rooms.join(second.room_id, ben, "Zed" if how == "join" else "Bo"))
        if how == "rename":
            second.send(1, "rename", name="Zed")
        second.connect(1)
        second.start()
    assert second.match.seats.get(user=ben).name == "Zed"
    assert first.match.seats.get(user=ben).name == first.room.players.get(user=ben).name == "Ben"


def test_a_guest_who_was_merged_a_moment_ago_is_given_no_place():
    party, guest = Party(rivals=1), create_guest("Eve")
    party.disconnect(1)
    members.merge(User.objects.get(pk=guest.pk), create_member("Mo"))
    for act in (
        lambda: rooms.join(party.room_id, guest, "Eve"),
        lambda: claims.claim_seat(party.room_id, guest, party.player_id(1)),
        lambda: rooms.create_room(guest, "tile-rummy"),
    ):
        guest.is_active = True
        with pytest.raises(Refusal, match="signed_out"):
            act()
    assert not Player.objects.filter(user=guest).exists()
