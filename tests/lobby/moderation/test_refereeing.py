"""What a moderator's action leaves behind, who may take it, and how it is found again."""

import json
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry

from accounts import members
from accounts.models import User
from games.actions.due_matches import serve_due
from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal
from games.models import Match, Rating
from lobby import sanctions
from lobby.models import Report, Sanction, SiteRules
from lobby.moderation import moderators, people
from lobby.room_state import read_news
from tests.support.matches import Party
from tests.support.moderators import Desk, admin_url
from tests.support.sockets import signed_in


def view(party):
    return json.loads(read_news(party.room_id)["view"])


def place(party, who):
    return party.room.players.get(user=party.users[who])


def may_chat(party, who):
    return "chat" in view(party)["players"][who]["may"]


def moderator_among(party):
    moderators.appoint(party.users[0])
    return Desk(User.objects.get(pk=party.users[0].pk))


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("tool", ["ban", "remove"])
def test_turning_out_the_last_person_ends_the_match(desk, tool, paused):
    party = Party(1, rivals=1).start()
    match, user = party.match, party.users[0]
    if paused:
        desk.do("pause", match)
    assert "Done:" in desk.do(tool, user if tool == "ban" else place(party, 0), length="1").text
    match.refresh_from_db()
    assert (match.is_playing, match.held) == (False, False)
    assert "agree" not in match.get_ending_display()
    assert match.get_ending_display() in desk.page(match).text
    assert "Everyone has left" not in signed_in(user).get(party.room.get_absolute_url()).text


def test_a_removal_does_not_finish_a_match_that_a_moderator_paused(desk):
    party = Party(members=True).start()
    party.send(0, "finish", agree=True)
    desk.do("pause", party.match)
    desk.do("remove", place(party, 1))
    assert party.match.is_playing
    assert not Rating.objects.exists()
    desk.do("resume", party.match)
    assert "agree" not in party.match.get_ending_display()


def test_voiding_an_earlier_match_tells_the_room_and_keeps_the_reason(desk):
    party = Party().start()
    earlier = party.match
    for kind in ("finish", "rematch"):
        for who in (0, 1):
            party.send(who, kind, **({"agree": True} if kind == "finish" else {}))
    assert party.match != earlier
    desk.do("void", earlier, reason="Collusion")
    (notice,) = view(party)["notices"]
    assert (notice["code"], notice["values"]["reason"]) == ("voided_earlier", "Collusion")
    assert Match.objects.get(pk=earlier.pk).voiding.reason == "Collusion"
    assert party.match.is_playing


def test_a_report_shows_the_ban_in_force_which_does_not_stack(desk, party):
    ben = party.users[1]
    desk.do("ban", ben, length="24", reason="First")
    assert "First" in desk.page(Report.objects.get()).text
    assert "In force: ban" in desk.client.get(admin_url(ben, "do", "ban"), {"row": ben.pk}).text
    assert "A longer one is in force" in desk.do("ban", ben, length="1").text
    desk.do("ban", ben, length="168", reason="Second")
    assert Sanction.objects.in_force().get().reason == "Second"


def test_lift_ends_a_ban_that_was_stored_twice(desk, party):
    ben = party.users[1]
    bans = [Sanction.objects.create(user=ben, kind="ban", reason="Rude") for _ in range(2)]
    Sanction.objects.create(user=ben, kind="mute", reason="Loud")
    desk.do("lift", bans[0])
    assert not sanctions.ban_on(ben.id)
    assert sanctions.mute_on(ben.id)


def test_a_reset_name_holds_and_the_old_one_is_nowhere(desk):
    party = Party()
    party.send(1, "rename", name="Rudeword")
    party.start()
    desk.do("mute", party.users[1], length="1")
    desk.do("reset-name", party.users[1])
    assert "Rudeword" not in json.dumps([view(party), party.view()])
    with pytest.raises(Refusal):
        party.send(1, "rename", name="Rudeword")


@pytest.mark.parametrize("tool", ["mute", "remove"])
def test_a_deleted_members_name_leaves_the_notices(desk, tool):
    party = Party(3, members=True).start(hints=True)
    if tool == "mute":
        desk.do("mute", party.users[1], length="1")
    else:
        party.send(0, "remove", player=party.player_id(1))
    assert "Ben" in str(list(party.room.messages.values("text")))
    members.delete(party.users[1])
    assert "Ben" not in str(list(party.room.messages.values("text", "values")))


def test_a_moderator_does_not_referee_their_own_game():
    party = Party(members=True).start()
    party.send(1, "say", text="Ha")
    own = moderator_among(party)
    for tool, row in [
        ("void", party.match),
        ("pause", party.match),
        ("close", party.room),
        ("announce", party.room),
        ("remove", place(party, 1)),
        ("hide", party.room.messages.get()),
        ("ban", party.users[1]),
    ]:
        assert "Someone else must" in own.do(tool, row, length="1", text="Hi").text, tool
        assert admin_url(row, "do", tool) not in own.page(row).text, tool
    assert not LogEntry.objects.exists()
    assert "Done:" in own.do("void", Party().start().match).text
    User.objects.filter(pk=own.user.pk).update(is_superuser=True)
    assert "Done:" in own.do("void", party.match).text


def test_a_match_is_named_as_people_know_it(desk, party):
    match, name = party.match, "Tile Rummy with Ana, Ben, Cy, started"
    assert name in desk.client.get(admin_url(match, "do", "void"), {"row": match.pk}).text
    desk.do("void", match)
    entry = LogEntry.objects.get()
    assert name in entry.change_message
    assert str(match.pk) not in entry.change_message + entry.object_repr


def test_the_log_finds_every_action_in_a_room_by_its_code(desk, party):
    first_code = party.room.code
    desk.do("hide", party.room.messages.get())
    desk.do("pause", party.match)
    desk.do("mute", party.users[1], length="1")
    desk.do("remove", place(party, 2))
    desk.do("resolve", Report.objects.get())
    party.send(0, "replace_link")
    desk.do("announce", party.room, text="Hello")
    desk.do("announce", Party().room, text="Elsewhere")
    room = party.room
    for typed in (room.code, str(room), room.code.lower(), first_code):
        assert len(desk.found(LogEntry, q=typed)) == 6, typed


def test_the_game_filter_tells_the_levels_apart(desk):
    games = desk.list(Match).context["cl"].filter_specs[0]
    assert len({label for _key, label in games.lookup_choices}) == len(GAMES)


def test_open_pages_follow_a_mute_its_end_and_the_sites_rules(desk, party, clock):
    def lapse():
        clock.jump(timedelta(hours=1).total_seconds())
        serve_due(Sanction, people.note_lapse)

    for step, allowed in [
        (lambda: desk.do("mute", party.users[1], length="1"), False),
        (lambda: desk.do("lift", Sanction.objects.get()), True),
        (lambda: desk.do("set", SiteRules.current(), chat_needs_members="on"), False),
        (lambda: desk.do("set", SiteRules.current()), True),
        (lambda: desk.do("mute", party.users[1], length="1"), False),
        (lapse, True),
    ]:
        version = party.room.version
        step()
        assert party.room.version > version
        assert may_chat(party, 1) == allowed
    assert not Sanction.objects.exclude(due_at=None).exists()
