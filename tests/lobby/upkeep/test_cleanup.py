from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from accounts.guests import create_guest
from accounts.models import User
from games.models import Match, Seat
from lobby.models import Message, Report, Room, Sanction
from lobby.upkeep.cleanup import clean_up
from tests.support.matches import Party
from tests.support.members import create_member
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

DAY = 24 * 3600


def test_a_room_goes_after_a_week_empty_unless_something_still_needs_it(clock):
    empty, finished, playing, reported, regular, occupied = (
        Party(members=number == 4) for number in range(6)
    )
    playing.start()
    finished.start()
    for who in (0, 1):
        finished.send(who, "finish", agree=True)
    reported.send(0, "report", player=reported.player_id(1))
    regular.send(0, "keep_table", name="Thursdays")
    for party in (empty, finished, playing, reported, regular):
        party.disconnect(0)
        party.disconnect(1)
    clock.jump(7 * DAY - 1)
    clean_up()
    assert Room.objects.count() == 6
    clock.jump(1)
    clean_up()
    kept = {party.room_id for party in (playing, reported, regular, occupied)}
    assert set(Room.objects.values_list("id", flat=True)) == kept
    assert (Match.objects.count(), Seat.objects.count()) == (2, 4)


def test_old_chat_goes_and_a_report_keeps_its_copy(clock):
    party = Party()
    party.send(1, "say", text="rude")
    party.send(0, "report", message=Message.objects.get().id)
    clock.jump(30 * DAY)
    party.send(1, "say", text="sorry")
    clean_up()
    assert [message.text for message in Message.objects.all()] == ["sorry"]
    assert Report.objects.get().context == [{"name": "Ben", "text": "rude", "reported": True}]


def test_only_guests_with_no_ties_go_and_expired_sessions_with_them(clock):
    Party().start()
    create_member("Mo")
    signed_in(create_guest("Idle"))
    Sanction.objects.create(user=create_guest("Banned"), kind="ban", reason="spam")
    Report.objects.create(accused=create_guest("Reported"), accused_name="Reported")
    clock.jump(401 * DAY)
    newcomer = create_guest("New")
    User.objects.filter(pk=newcomer.pk).update(date_joined=clock())
    clean_up()
    names = {user.name for user in User.objects.all()}
    assert names == {"Ana", "Ben", "Mo", "Banned", "Reported", "New"}
    assert not Session.objects.exists()


def test_a_bans_address_is_forgotten_once_it_stops_nobody(clock):
    until = clock() + timedelta(days=1)
    ban = {"kind": "ban", "reason": "spam", "address_hash": "abc", "address_until": until}
    Sanction.objects.create(user=create_guest("Banned"), **ban)
    for expected in ("abc", ""):
        clean_up()
        assert Sanction.objects.get().address_hash == expected
        clock.jump(DAY)
