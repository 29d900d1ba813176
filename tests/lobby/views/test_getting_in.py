import pytest
from django.test import Client
from django.utils import timezone

from accounts.guests import create_guest
from games.models import Match, Seat
from lobby.actions import former_selves, rivals, rooms
from lobby.models import Claim, Room, Sanction, SiteRules
from lobby.moderation import bans
from lobby.moderation import rooms as moderated
from lobby.views import guessing
from tests.support.matches import Party
from tests.support.members import create_member
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

THATS_ME = 'name="claim"'


def url(party):
    return party.room.get_absolute_url()


def state(client, party):
    return client.get(url(party) + "status/").json()["state"]


def play_out(party):
    party.start({"hands": [["R1", "R2", "R3"], ["B5"]]}, target=None)
    if party.view()["round"]["play"]["hand"]:
        party.move(0, {"do": "lay", "table": [["R1", "R2", "R3"]]})
    return party


def play_now(user):
    return rivals.play_now(
        user, game="tile-rummy", target=None, turn_seconds=None, rivals=1, strength="easy"
    )


def test_a_refused_name_comes_back_on_a_page_that_was_got_with_thats_me(client):
    party = Party()
    party.disconnect(1)
    page = client.post(url(party), {"name": "ben", "redirect": "1"}, follow=True)
    assert page.redirect_chain == [(url(party), 302)]
    for words in ("already has that name", 'value="ben"', THATS_ME):
        assert words in page.text
    assert "already has that name" not in client.get(url(party)).text


def test_a_second_tab_lands_in_the_seat_that_the_first_took(client):
    party = Party(3)
    for name in ("Mia", "Other"):
        page = client.post(url(party), {"name": name, "redirect": "1"}, follow=True)
        assert page.templates[0].name == "lobby/room.html"
    assert [player.name for player in party.room.players.all()][3:] == ["Mia"]


def test_a_locked_room_offers_a_guest_their_own_seat_and_no_rivals(client):
    party = Party(rivals=1).start()
    party.send(0, "guard", locked=True)
    party.disconnect(1)
    assert client.get(url(party)).text.count(THATS_ME) == 1
    assert (
        "Asking the table"
        in client.post(url(party), {"claim": party.player_id(1)}, follow=True).text
    )
    client.post(url(party), {"withdraw": ""})
    assert not Claim.objects.exists()


def test_a_claimant_stops_waiting_when_the_table_empties(client):
    party = Party().start()
    party.disconnect(1)
    client.post(url(party), {"claim": party.player_id(1)})
    waiting = state(client, party)
    party.disconnect(0)
    assert state(client, party) != waiting
    page = client.get(url(party)).text
    assert "Nobody is at the table" in page
    assert THATS_ME not in page


def test_the_status_changes_only_with_what_the_page_shows(client):
    party = Party(3)
    before = state(client, party)
    assert f'data-state="{before}"' in client.get(url(party)).text
    party.send(0, "say", text="hello")
    assert state(client, party) == before
    party.send(0, "guard", locked=True)
    locked = state(client, party)
    party.send(2, "leave")
    assert before != locked == state(client, party)


def test_the_status_is_no_way_round_the_limit_on_guessing(client, monkeypatch):
    monkeypatch.setattr(guessing, "WRONG_CODES", 1)
    assert client.get("/r/ACDE3479/status/").status_code == 404
    assert client.get(url(Party()) + "status/").status_code == 429


def test_a_device_that_was_signed_out_is_told_so():
    party = Party(members=True).start()
    ben = signed_in(party.users[1])
    ben.get(url(party))
    party.users[1].set_password("another one entirely")
    party.users[1].save()
    page = ben.get(url(party)).text
    assert "This device has been signed out" in page
    assert f"?next={url(party)}" in page
    assert "This match has started" not in page


def test_a_lifted_ban_changes_the_page_which_offers_no_seat_in_that_match():
    party = Party(3).start()
    ben = signed_in(party.users[1])
    bans.ban(create_member("Mod"), party.users[1], "Spam", None)
    banned = state(ben, party)
    Sanction.objects.update(lifted_at=timezone.now())
    assert state(ben, party) != banned
    page = ben.get(url(party)).text
    assert 'name="watch"' in page
    assert THATS_ME not in page


@pytest.mark.parametrize("words", ["banned you", "You were removed"])
def test_the_last_person_turned_out_reads_why(words):
    party = Party(1)
    ana = signed_in(party.users[0])
    if words == "banned you":
        bans.ban(create_member("Mod"), party.users[0], "Spam", None)
    else:
        moderated.remove(party.room.host)
    page = ana.get(url(party)).text
    assert words in page
    assert "Everyone has left" not in page


def test_a_spectator_who_was_sent_out_reads_why(client):
    party = Party().start()
    client.post(url(party), {"name": "Eve", "watch": ""}, follow=True)
    party.send(0, "guard", spectators=False)
    assert "turned spectators off" in client.get(url(party)).text
    assert "turned spectators off" not in Client().get(url(party)).text


def test_the_list_offers_a_seat_only_to_those_who_may_take_it(client):
    party, mo = Party(1, members=True), create_member("Mo")
    party.send(0, "configure", listed=True)
    SiteRules.objects.create(pk=1, listed_rooms_need_members=True)
    page = client.get("/rooms/open/").text
    assert ("Sit down" in page, "Sign in" in page) == (False, True)
    assert "Sit down" in signed_in(mo).get("/rooms/open/").text
    party.room.removed.add(mo)
    assert party.room.code not in signed_in(mo).get("/rooms/open/").text


def test_rematches_and_friends_come_before_any_number_of_lone_matches():
    over, friends = play_out(Party()), Party(1)
    ben = over.users[1]
    rooms.join(friends.room_id, ben, "Ben")
    lone = [play_now(ben) for _ in range(6)]
    assert over.room.code not in signed_in(ben).get("/").text
    over.send(0, "rematch")
    page = signed_in(ben).get("/")
    assert page.context["rooms"] == [over.room, friends.room, *lone[:0:-1]]
    assert "rematch offered" in page.text


def test_a_lone_match_is_dismissed_once_its_cost_is_shown():
    ana = create_guest("Ana")
    room, client = play_now(ana), signed_in(ana)
    path = room.get_absolute_url() + "dismiss/"
    assert "neither a win nor a loss" in client.get(path).text
    assert Client().post(path, {"match": room.match_id}).url == "/"
    assert client.post(path, {"match": ""}).url == path
    assert Match.objects.get().is_playing
    for _ in range(2):
        assert client.post(path, {"match": room.match_id}).url == "/"
    assert Match.objects.get().status == "abandoned"
    assert Room.objects.get().closed_at
    assert client.get("/").context["rooms"] == []


def test_a_dismissed_match_with_friends_is_listed_again_after_a_return():
    party = Party(members=True).start()
    party.disconnect(1)
    ben = signed_in(party.users[1])
    assert "rated match" in ben.get(url(party) + "dismiss/").text
    ben.post(url(party) + "dismiss/", {"match": party.match.id})
    assert ben.get("/").context["rooms"] == []
    party.connect(1)
    assert ben.get("/").context["rooms"] == [party.room]


def test_a_guest_regular_on_a_new_browser_carries_on_their_row(client):
    party = Party()
    party.users[0].is_guest = False
    party.users[0].save()
    party.send(0, "keep_table", name="Thursdays")
    play_out(party).send(1, "leave")
    party.send(0, "reopen")
    assert 'name="name" value="Ben"' in client.get(url(party)).text
    client.post(url(party), {"name": "Ben"})
    ben = party.room.players.last().user
    owners = Seat.objects.annotate(owner=former_selves.row_owner(party.room))
    assert [seat.owner for seat in owners] == [party.users[0].id, ben.id]
    assert not ben.seats.exists()
