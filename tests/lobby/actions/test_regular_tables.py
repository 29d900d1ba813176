import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.guests import create_guest
from games.engine.refusal import Refusal
from lobby.actions import regular_tables, rooms
from lobby.locked_room import locked_room
from tests.support.matches import Party
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(clock):
    """Ana, a member, keeps the table; Ben is a guest."""
    party = Party(1, members=True)
    party.users.append(rooms.join(party.room_id, None, "Ben"))
    party.connect(1)
    party.send(0, "keep_table", name=" Thursday <b>club</b> ")
    return party


def play(party, winner):
    hands = [["B5"], ["B5"]]
    hands[winner] = ["R1", "R2", "R3"]
    party.start({"hands": hands, "turn": winner}, target=None)
    party.move(winner, {"do": "lay", "table": [hands[winner]]})


def test_only_a_member_who_hosts_can_keep_a_table(party):
    with pytest.raises(Refusal, match="members_only"):
        party.send(1, "keep_table", name="Mine")
    with pytest.raises(Refusal, match="not_host"):
        Party(members=True).send(1, "keep_table", name="Mine")


def test_a_week_later_the_link_opens_on_an_empty_table_with_its_standings(clock, party):
    for winner in (1, 0, 1):
        play(party, winner)
    party.disconnect(0)
    party.disconnect(1)
    clock.jump(7 * 24 * 3600)
    clock.run(1)
    room = party.room
    assert (room.closed_at, room.match, room.players.count()) == (None, None, 0)
    rows = regular_tables.standings(room)
    assert [(row.name, row.wins, row.matches, row.points) for row in rows] == [
        ("Ben", 2, 3, 10),
        ("Ana", 1, 3, 5),
    ]
    for user in reversed(party.users):
        rooms.join(room.id, user, user.name)
    assert party.room.host.user == party.users[0]


def test_standings_are_for_the_tables_own_people_in_a_fixed_number_of_queries(client, party):
    url, ben = party.room.get_absolute_url() + "standings/", signed_in(party.users[1])
    assert "Thursday &lt;b&gt;club" in ben.get(url).text
    counts = []
    for _ in range(3):
        play(party, 0)
        with CaptureQueriesContext(connection) as queries:
            ben.get(url)
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert client.get(url).status_code == signed_in(create_guest("Eve")).get(url).status_code == 404
    ben.post(url)
    assert party.room.keeper
    signed_in(party.users[0]).post(url)
    assert not party.room.keeper


def test_a_members_only_room_turns_guests_to_the_sign_in_page(client, party):
    with pytest.raises(Refusal, match="guests_seated"):
        party.send(0, "configure", members_only=True)
    party.send(1, "leave")
    party.send(0, "configure", members_only=True)
    page = client.post(party.room.get_absolute_url(), {"name": "Eve"})
    assert "This room is for members" in page.text
    assert party.room.players.count() == 1


def test_a_site_without_guest_play_makes_no_guests(client, settings, party):
    settings.GUEST_PLAY = False
    client.post("/rooms/", {"game": "joey"})
    client.post("/play/rumbaroo/")
    client.post(party.room.get_absolute_url(), {"name": "Eve"})
    assert "_auth_user_id" not in client.session
    assert signed_in(party.users[0]).post("/play/rumbaroo/").url.startswith("/r/")


@pytest.mark.parametrize("is_paused", [True, False])
def test_an_unfinished_match_is_waiting_weeks_later(clock, party, is_paused):
    party.start(target=500)
    if is_paused:
        party.send(0, "pause")
    party.disconnect(0)
    party.disconnect(1)
    for _ in range(3):
        clock.jump(14 * 24 * 3600)
        clock.run(1)
    assert party.match.is_playing
    assert party.room.players.count() == 2


def test_a_match_that_everyone_left_does_not_block_next_week(clock, party):
    match = party.start().match
    for who in (0, 1):
        party.send(who, "leave")
        party.disconnect(who)
    clock.jump(3 * 24 * 3600)
    clock.run(1)
    match.refresh_from_db()
    assert not match.is_playing
    assert party.room.match is None


def test_a_match_is_kept_only_while_its_table_is(party):
    assert party.start().match.kept
    regular_tables.give_up(party.room_id, party.users[0])
    assert not party.match.kept


def test_a_keeper_hands_the_table_to_a_member_who_then_hosts(party):
    with pytest.raises(Refusal, match="members_only"):
        party.send(0, "hand_over_table", player=party.player_id(1))
    party.users[1].is_guest = False
    party.users[1].save()
    with pytest.raises(Refusal, match="not_keeper"):
        party.send(1, "hand_over_table", player=party.player_id(1))
    party.send(0, "hand_over_table", player=party.player_id(1))
    assert party.room.keeper == party.room.host.user == party.users[1]
    assert party.room.messages.filter(code="keeper_changed").count() == 1


@pytest.mark.parametrize("heir", ["member", "guest", "barred"])
def test_a_table_passes_to_a_member_who_has_played_at_it(party, heir):
    play(party, 0)
    ben = party.users[1]
    ben.is_guest = heir == "guest"
    ben.save()
    party.send(0, "remove", player=party.player_id(1), bar=heir == "barred")
    with locked_room(party.room_id) as locked:
        regular_tables.pass_on(locked)
    assert party.room.keeper == (ben if heir == "member" else None)
    assert bool(party.room.name) == (heir == "member")
