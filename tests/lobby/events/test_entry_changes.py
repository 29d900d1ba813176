"""Merged, deleted and banned accounts leave an event's standings right."""

import pytest

from accounts import members
from lobby.events import actions
from lobby.moderation import bans
from tests.support.members import create_member
from tests.support.moderators import create_moderator
from tests.support.running_night import RunningNight

pytestmark = pytest.mark.django_db


def test_a_guest_who_signs_in_mid_match_keeps_their_result():
    night, member = RunningNight(2), create_member("Mia")
    (table,) = night.start(1)
    members.merge(night.users[0], member)
    night.do("call_time", 1)
    assert night.figures()[member][1] == table.match.seats.get(user=member).total
    assert not table.chairs.filter(forfeited=True).exists()


def test_two_entries_that_played_different_stages_become_one():
    night, member = RunningNight(2), create_member("Mia")
    guest = night.users[0]
    (table,) = night.start(1)
    night.score(table, *(10 if user == guest else -10 for user in night.seated(table)))
    actions.leave(night.id, guest.id)
    night.join(user=member)
    night.do("admit", night.entrant(member).id)
    (table,) = night.start(2)
    night.score(table, *(7 if user == member else -7 for user in night.seated(table)))
    members.merge(guest, member)
    assert night.figures() == {member: (2, 17), night.users[1]: (0, -17)}


def test_two_entries_that_played_the_same_stage_do_not_add_up():
    night, member = RunningNight(2), create_member("Mia")
    night.join(user=member)
    (table,) = night.start(1)
    night.score(table, 20, -5, -15)
    before = night.figures()
    members.merge(night.users[0], member)
    assert night.figures() == before
    assert set(night.seated(night.start(2)[0])) == {member, night.users[1]}


def test_the_deleted_and_the_banned_are_out_and_their_results_stay():
    night, member = RunningNight(3), create_member("Mia")
    night.join(user=member)
    night.score(night.start(1)[0], 30, -5, -10, -15)
    before = night.figures()
    members.delete(member)
    bans.ban(create_moderator(), night.users[0], "Rude", None)
    assert night.figures() == before
    assert night.entrant(member).name != "Mia"
    assert set(night.seated(night.start(2)[0])) == set(night.users[1:])


def test_the_last_organiser_s_role_passes_to_a_member_or_the_night_finishes():
    night, member = RunningNight(2), create_member("Mia")
    night.join(user=member)
    night.start(1)
    night.do("announce", "Call me on 555")
    members.delete(night.organiser)
    assert (list(night.event.organisers.all()), night.event.is_over) == ([member], False)
    assert not night.event.announcements.exists()
    assert not night.tables(1)[0].room.messages.exists()
    members.delete(member)
    assert (night.event.is_over, night.matches_in_play()) == (True, 0)


def test_a_banned_organiser_does_not_leave_the_hall_paused():
    night, member, moderator = RunningNight(2), create_member("Mia"), create_moderator()
    night.join(user=member)
    to_come = actions.run_again(night.id, night.organiser)
    night.start(1)
    night.do("set_paused", True)
    bans.ban(moderator, night.organiser, "Rude", None)
    actions.set_paused(night.id, member.id, paused=False)
    bans.ban(moderator, member, "Rude", None)
    assert (night.event.is_over, night.matches_in_play()) == (True, 0)
    to_come.refresh_from_db()
    assert not to_come.is_over


def test_a_banned_organiser_is_no_heir_to_a_deleted_one():
    night, banned, member = RunningNight(0), create_member("Hal"), create_member("Mia")
    night.join(user=member)
    night.do("share_role", "Hal")
    bans.ban(create_moderator(), banned, "Rude", None)
    members.delete(night.organiser)
    assert member in night.event.organisers.all()
