import pytest

from accounts.guests import create_guest
from games.engine.refusal import Refusal
from lobby.actions import claims, rooms
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def host_of(party):
    return party.room.host.user.name


def finished(size=2):
    hands = [["R1", "R2", "R3"], *[["B5"]] * (size - 1)]
    party = Party(size).start({"hands": hands}, target=None)
    party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    return party


@pytest.mark.parametrize(
    ("who", "kind", "fields", "code"),
    [
        (1, "start", {}, "not_host"),
        (1, "configure", {"target": 200}, "not_host"),
        (1, "remove", {"player": 1}, "not_host"),
        (0, "configure", {"target": 150}, "bad_setting"),
        (0, "configure", {"turn_seconds": 0}, "bad_setting"),
        (0, "remove", {"player": 2**70}, "no_such_player"),
        (0, "rename", {"name": "  "}, "name_empty"),
        (0, "rename", {"name": "BEN "}, "name_taken"),
        (0, "answer_claim", {"claim": 1, "agree": True}, "stale"),
    ],
)
def test_a_refused_command_leaves_the_room_as_it_was(who, kind, fields, code):
    party = Party()
    before = party.room
    with pytest.raises(Refusal, match=code):
        party.send(who, kind, **fields)
    assert (party.room.version, party.room.target) == (before.version, before.target)


def test_a_match_takes_the_rooms_settings_and_its_players_in_order():
    match = Party(3).start(turn_seconds=180, target=500).match
    assert (match.turn_seconds, match.target, match.private) == (180, 500, True)
    assert [seat.user.name for seat in match.seats.all()] == ["Ana", "Ben", "Cy"]


def test_nobody_plays_alone_and_nobody_starts_twice():
    with pytest.raises(Refusal, match="too_few"):
        Party(1).start()
    with pytest.raises(Refusal, match="started"):
        Party().start().send(0, "start")


def test_a_removed_player_cannot_rejoin():
    party = Party()
    party.send(0, "remove", player=party.player_id(1))
    with pytest.raises(Refusal, match="removed"):
        rooms.join(party.room_id, party.users[1], "Ben")


def test_a_host_who_leaves_is_replaced_by_someone_who_is_here():
    party = Party(3)
    party.disconnect(1)
    party.send(0, "leave")
    assert host_of(party) == "Cy"


def test_a_host_is_replaced_after_two_minutes_away(clock):
    party = Party()
    party.disconnect(0)
    clock.run(119, party)
    assert host_of(party) == "Ana"
    clock.run(1, party)
    assert (host_of(party), party.room.due_at) == ("Ben", None)


def test_a_host_who_only_went_to_send_the_link_stays_host(clock):
    party = Party()
    party.disconnect(0)
    clock.run(90, party)
    party.connect(0)
    clock.run(90, party)
    assert host_of(party) == "Ana"


def test_the_last_to_leave_closes_the_room():
    party = Party(1)
    party.send(0, "leave")
    with pytest.raises(Refusal, match="closed"):
        rooms.join(party.room_id, None, "Ben")


def test_leaving_a_match_keeps_the_seat_and_the_link_brings_it_back():
    party = Party().start()
    party.send(0, "leave")
    party.disconnect(0)
    assert (party.view(1)["seats"][0]["presence"], host_of(party)) == ("left", "Ben")
    party.connect(0)
    assert party.view(1)["seats"][0]["presence"] == "here"


def test_a_rematch_is_dealt_once_everyone_has_asked():
    party = finished(3)
    first = party.match
    party.send(0, "rematch")
    party.send(1, "rematch")
    assert party.match == first
    party.send(2, "leave")
    party.send(0, "rematch")
    assert party.match == first
    party.send(1, "rematch")
    assert party.match != first
    assert [(seat["name"], seat["score"]) for seat in party.view()["seats"]] == [
        ("Ana", 0),
        ("Ben", 0),
    ]
    assert not party.room.players.filter(wants_rematch=True).exists()


def test_a_friend_can_join_between_matches():
    party = finished()
    rooms.join(party.room_id, None, "Cy")
    party.send(0, "rematch")
    party.send(1, "rematch")
    assert party.match.seats.count() == 3


def test_the_host_can_take_a_finished_room_back_to_its_lobby():
    party = finished()
    party.send(0, "reopen")
    assert party.room.match is None


@pytest.fixture
def lost_guest(clock):
    """Ben's seat, which a new browser has asked for."""
    party = Party().start()
    party.disconnect(1)
    party.users.append(claims.claim_seat(party.room_id, None, party.player_id(1)))
    party.claim_id = party.users[2].claims.get().id
    return party


def test_a_claimed_seat_comes_back_with_its_rack_once_a_player_agrees(lost_guest):
    party = lost_guest
    rack = party.view(1)["round"]["play"]["hand"]
    with pytest.raises(Refusal, match="no_seat"):
        party.send(2, "answer_claim", claim=party.claim_id, agree=True)
    party.send(0, "answer_claim", claim=party.claim_id, agree=True)
    assert party.view(2)["round"]["play"]["hand"] == rack
    assert party.view(2)["seats"][1]["name"] == "Ben"
    with pytest.raises(Refusal, match="no_seat"):
        party.connect(1)


@pytest.mark.parametrize("ending", ["refused", "owner returned", "expired", "claimed again"])
def test_a_claim_that_has_ended_gives_no_seat(clock, lost_guest, ending):
    party = lost_guest
    if ending == "refused":
        party.send(0, "answer_claim", claim=party.claim_id, agree=False)
    elif ending == "owner returned":
        party.connect(1)
    elif ending == "expired":
        clock.run(180, party)
    else:
        claims.claim_seat(party.room_id, None, party.player_id(1))
    assert not party.users[2].claims.exists()
    with pytest.raises(Refusal, match="stale"):
        party.send(0, "answer_claim", claim=party.claim_id, agree=True)


def test_only_an_absent_guests_seat_can_be_claimed_and_only_by_an_outsider():
    party = Party(3).start()
    party.disconnect(1)
    party.disconnect(2)
    party.users[2].is_guest = False
    party.users[2].save()
    outsider = create_guest("Eve")
    for claimant, seat in [(outsider, 0), (outsider, 2), (party.users[0], 1)]:
        with pytest.raises(Refusal, match="not_claimable"):
            claims.claim_seat(party.room_id, claimant, party.player_id(seat))


def test_a_newcomer_completes_a_rematch_that_was_a_player_short():
    party = finished()
    party.send(0, "rematch")
    party.send(1, "leave")
    rooms.join(party.room_id, None, "Cy")
    assert not party.match.is_playing
    party.send(0, "rematch")
    assert party.match.is_playing
