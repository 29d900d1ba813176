"""What is someone's stays theirs while they are away, and no absence blocks a table for good."""

import pytest

from accounts import members
from games.actions import moderating
from games.engine.refusal import Refusal
from games.models import Match, Seat
from lobby.actions import regular_tables, rooms
from lobby.moderation import rooms as moderated
from lobby.upkeep.sweep import sweep
from tests.support.matches import Party
from tests.support.members import PASSWORD

pytestmark = pytest.mark.django_db

DAY = 86400


def finish(party, *who):
    Seat.objects.filter(match=party.match, number=0).update(total=10)
    for one in who:
        party.send(one, "finish", agree=True)


@pytest.mark.parametrize("press_leave", [False, True])
def test_a_regular_tables_match_waits_90_days_and_then_frees_the_table(clock, press_leave):
    party = Party(members=True)
    party.send(0, "keep_table", name="Club")
    match = party.start(target=500, hints=True).match  # A rated one ends with its last leaver.
    party.send(0, "pause")
    for who in (0, 1):
        if press_leave:
            party.send(who, "leave")
        party.disconnect(who)
    for days, is_playing in [(89, True), (2, False)]:
        clock.jump(days * DAY)
        sweep()
        assert Match.objects.get(pk=match.pk).is_playing == is_playing


def test_a_stand_in_host_cannot_keep_the_room_by_freeing_its_makers_seat(clock):
    party = Party(members=True)
    party.disconnect(0)
    clock.run(130, party)
    party.send(1, "remove", player=party.player_id(0), bar=False)
    with pytest.raises(Refusal, match="not_maker"):
        party.send(1, "keep_table", name="Mine")


def test_a_room_that_its_maker_left_can_be_kept():
    party = Party(members=True)
    party.send(0, "leave")
    party.send(1, "keep_table", name="Mine")
    assert party.room.keeper == party.users[1]


def test_a_newcomer_on_the_results_does_not_deal_an_absent_maker_out(clock):
    party = Party(1, rivals=1).start()
    finish(party, 0)
    party.disconnect(0)
    clock.run(70)
    rooms.join(party.room_id, None, "Mia")
    assert not party.room.is_playing
    assert not party.room.players.filter(watching=True).exists()


def test_a_regular_who_signs_up_takes_their_row_back():
    party = Party()
    members.sign_up(party.users[0], "Ana", PASSWORD)
    party.send(0, "keep_table", name="Club")
    finish(party.start(), 0, 1)
    party.send(1, "leave")
    party.send(0, "reopen")
    party.users.append(rooms.join(party.room_id, None, "Ben"))
    rooms.join(party.room_id, members.sign_up(party.users[1], "Benjamin", PASSWORD), "")
    for who in (1, 2):
        party.connect(who)
    finish(party.start(), 0, 1, 2)
    rows = {row.name: row.matches for row in regular_tables.standings(party.room)}
    assert rows == {"Ana": 2, "Benjamin": 2, "Ben": 1}


def test_leaving_last_under_a_moderators_pause_hands_the_first_leaver_nothing():
    party = Party(members=True).start()
    party.send(0, "leave")
    moderating.hold(party.match.id)
    assert party.view(1)["on_leaving"] == "waits"
    party.send(1, "leave")
    moderating.release(party.match.id)
    party.send(0, "back")
    party.send(0, "finish", agree=True)
    assert party.match.is_playing


def test_a_table_passes_on_when_a_moderator_removes_its_keeper():
    party = Party(members=True)
    party.send(0, "keep_table", name="Club")
    moderated.remove(party.room.players.get(user=party.users[0]))
    assert party.room.keeper == party.users[1]
