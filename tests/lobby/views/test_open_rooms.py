import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.engine.refusal import Refusal
from lobby.actions import claims, rooms
from lobby.models import SiteRules
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


def test_only_listed_unlocked_rooms_with_someone_in_them_are_shown(client):
    Party()
    parties = listed, locked, deserted = Party(), Party(), Party(1)
    for party in parties:
        party.send(0, "configure", listed=True, target=200)
    locked.send(0, "guard", locked=True)
    deserted.disconnect(0)
    page = client.get("/rooms/open/").text
    assert page.count("/r/") == 1
    for words in (listed.room.code, "To 200", "2 min", "4 free seats"):
        assert words in page


def test_the_list_makes_a_fixed_number_of_queries(client):
    counts = set()
    for _ in range(3):
        Party().start(listed=True)
        with CaptureQueriesContext(connection) as queries:
            assert "Watch" in client.get("/rooms/open/").text
        counts.add(len(queries))
    assert len(counts) == 1


def test_listing_a_room_gives_it_a_timer_and_makes_its_match_public():
    party = Party()
    party.send(0, "configure", turn_seconds=None)
    match = party.start(listed=True).match
    assert (match.turn_seconds, match.private) == (120, False)


def test_listed_rooms_can_be_made_members_only_while_running():
    party = Party(1, members=True)
    party.send(0, "configure", listed=True)
    SiteRules.objects.create(pk=1, listed_rooms_need_members=True)
    with pytest.raises(Refusal, match="members_only"):
        rooms.join(party.room_id, None, "Eve")
    with pytest.raises(Refusal, match="members_only"):
        Party().send(0, "configure", listed=True)
    rooms.join(Party().room_id, None, "Eve")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("move", {"round": 1, "turn": 1, "move": {"do": "draw"}}),
        ("pause", {}),
        ("finish", {"agree": True}),
        ("hint", {"round": 1, "turn": 1}),
        ("guard", {"locked": True}),
        ("answer_claim", {"claim": 1, "agree": True}),
        ("sit", {}),
    ],
)
def test_a_spectator_has_no_say_in_a_running_match(kind, fields):
    party = Party().start(hints=True)
    with pytest.raises(Refusal):
        party.send(party.watch("Eve"), kind, **fields)


def test_spectators_keep_no_match_running_and_are_forgotten_when_they_go(clock):
    party = Party().start()
    eve = party.watch("Eve")
    party.connect(eve)
    party.disconnect(0)
    party.disconnect(1)
    assert (party.view(eve)["paused"], party.view(eve)["you"]) == (True, None)
    party.disconnect(eve)
    clock.run(120)
    assert party.room.players.count() == 2


def test_a_spectator_takes_a_free_seat_for_the_rematch():
    party = Party().start()
    eve = party.watch("Eve")
    party.watch("Flo")
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    party.send(eve, "sit")
    for who in (0, 1):
        party.send(who, "rematch")
    assert [seat.name for seat in party.match.seats.all()] == ["Ana", "Ben", "Eve"]


def test_the_host_can_send_spectators_away_and_lock_the_room():
    party = Party().start()
    party.watch("Eve")
    party.send(0, "guard", spectators=False)
    assert party.room.players.count() == 2
    with pytest.raises(Refusal, match="started"):
        party.watch("Eve")
    party.send(0, "guard", spectators=True, locked=True)
    with pytest.raises(Refusal, match="locked"):
        party.watch("Eve")


def test_a_player_removed_in_mid_match_leaves_a_rival_and_cannot_come_back(clock):
    party = Party().start()
    party.send(0, "remove", player=party.player_id(1))
    assert party.view()["seats"][1]["presence"] == "left"
    with pytest.raises(Refusal, match="no_seat"):
        party.connect(1)
    with pytest.raises(Refusal, match="removed"):
        rooms.join(party.room_id, party.users[1], "Ben", watching=True)


def test_a_replaced_link_works_only_for_those_already_in_the_room(client):
    party = Party()
    old = party.room.get_absolute_url()
    party.send(0, "replace_link")
    assert client.get(old).status_code == 404
    assert signed_in(party.users[1]).get(old).url == party.room.get_absolute_url() != old


def test_a_removed_player_who_is_let_back_in_only_watches():
    party = Party(2, rivals=1).start()
    party.send(0, "remove", player=party.player_id(1))
    party.room.removed.clear()
    with pytest.raises(Refusal, match="not_claimable"):
        claims.claim_seat(party.room_id, party.users[1], party.room.players.last().id, "Ben")
    rooms.join(party.room_id, party.users[1], "Ben", watching=True)
    party.connect(1)
    view = party.view(1)
    assert (view["you"], view["round"]["play"]["hand"]) == (None, [])
    assert view["seats"][1]["presence"] == "left"


def test_no_page_gives_a_removed_player_the_new_link():
    party = Party(members=True)
    party.send(0, "keep_table", name="Thursdays")
    party.start(hints=True).send(0, "remove", player=party.player_id(1))
    party.send(0, "replace_link")
    ben, room = signed_in(party.users[1]), party.room
    assert room.code not in ben.get("/").text
    for path in (f"/matches/{room.match_id}/resume/", f"/r/{room.code}/standings/"):
        assert ben.get(path).status_code == 404


def test_signing_in_does_not_get_round_a_removal(client):
    party = Party(1)
    member = create_member("Mo", password=PASSWORD)
    party.room.removed.add(member)
    client.post(party.room.get_absolute_url(), {"name": "Not Mo"})
    assert party.room.players.count() == 2
    client.post(reverse("account_login"), {"login": "Mo", "password": PASSWORD})
    assert client.session["_auth_user_id"] == str(member.id)
    assert party.room.players.count() == 1
