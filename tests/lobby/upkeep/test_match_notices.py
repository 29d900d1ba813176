"""Who is told what of a match, and when."""

import re
from unittest.mock import patch

import pytest
from django.utils import timezone

from accounts.notifications.outbox_models import Notice
from games.live.database_threads import in_thread
from games.models import Heartbeat
from lobby.actions import presence
from lobby.upkeep.sweep import sweep
from tests.support.mail_server import mail_server, send_due, want_mail  # noqa: F401
from tests.support.matches import Party
from tests.support.missed_turns import COULD_GO_OUT, DRAW
from tests.support.positions import table

pytestmark = pytest.mark.django_db

HOUR, DAY = 3600, 86400
TURN, REMINDER = "Your turn in Tile Rummy", "Your time is running out in Tile Rummy"


@pytest.fixture
def smtp(mail_server):  # noqa: F811
    return mail_server


@pytest.fixture
def wait(clock, smtp):
    def pass_time(seconds):
        """With no outage, and the outbox served every hour."""
        while seconds > 0:
            clock.jump(min(seconds, HOUR))
            seconds -= HOUR
            Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
            sweep()
            send_due()

    return pass_time


def dealt(game="tile-rummy", size=2, given=None, looking=(), turn_seconds=DAY):
    with patch("games.play.rounds.first_starter", return_value=0):
        party = Party(size, game, members=True).start(turn_seconds=turn_seconds, target=None)
    want_mail(*party.users)
    if given:
        party.arrange(given)
    for who in set(range(size)) - set(looking):
        party.disconnect(who)
    return party


def test_whoever_misses_turns_is_reminded_once_each_time_until_a_stand_in_plays(wait, smtp):
    party = dealt()
    ana, ben = party.users
    for missed in (1, 2, 3):
        wait(19 * HOUR)
        assert smtp.subjects(ana) == [TURN, REMINDER] * (missed - 1) + [TURN]
        wait(HOUR)
        assert "With Ben. You have about 4 hours" in smtp.inbox[-1].get_content()
        wait(4 * HOUR)
        wait(5)
        party.move(1, DRAW)
    wait(21 * HOUR)
    assert (smtp.subjects(ana), smtp.subjects(ben)) == ([TURN, REMINDER] * 3, [TURN] * 3)
    assert smtp.links()[0].endswith(party.room.get_absolute_url())
    words = [letter.get_content().partition("http")[0] for letter in smtp.inbox]
    assert not re.search(r"\b([RBGY]\d+|J)\b", " ".join(words))


def test_nobody_is_told_of_a_turn_that_they_see_or_that_has_passed(wait, smtp):
    party = dealt(looking=[0])
    wait(5)
    party.move(0, DRAW)
    smtp.refusals = ["451 Later"]
    wait(5)
    party.move(1, DRAW)
    wait(20)
    assert smtp.inbox == []


def test_a_hidden_page_is_not_looking_unless_another_is_shown(wait, smtp):
    party = dealt(looking=[0, 1])
    for socket in party.sockets:
        presence.note_visibility(socket, hidden=True)
    party.connect(1)
    wait(5)
    party.move(0, DRAW)
    wait(5)
    assert [smtp.subjects(user) for user in party.users] == [[TURN], []]


def test_a_pause_loses_no_notice_and_moves_the_reminder(wait, smtp):
    party = dealt()
    party.send(1, "pause")
    wait(30 * HOUR)
    assert smtp.inbox == []
    party.send(1, "resume")
    wait(19 * HOUR)
    assert smtp.subjects() == [TURN]
    wait(4 * HOUR)
    assert smtp.subjects() == [TURN, REMINDER]


def test_an_outage_moves_the_reminder(wait, smtp, clock):
    dealt()
    wait(10 * HOUR)
    clock.jump(12 * HOUR)
    sweep()
    wait(9 * HOUR)
    assert smtp.subjects() == [TURN]
    wait(HOUR)
    assert smtp.subjects() == [TURN, REMINDER]


def test_a_mob_is_a_turn_for_everyone_who_has_yet_to_pick(wait, smtp):
    hands = [["R-mob", "R1", "R5"], ["B1", "B5"], ["G1", "G5"]]
    party = dealt("big-red", 3, {"hands": hands, "pool": ["Y1", "Y5"], "pile": ["R9"]})
    wait(5)
    party.move(0, {"do": "discard", "tile": "R-mob"})
    party.move(0, {"do": "give", "tile": "R1"})
    wait(5)
    party.move(1, {"do": "give", "tile": "B1"})
    wait(21 * HOUR)
    assert [len(smtp.subjects(user)) for user in party.users] == [1, 1, 2]


def test_the_end_is_told_to_those_who_did_not_see_it(wait, smtp):
    party = dealt(given=COULD_GO_OUT, looking=[0])
    party.move(0, {"do": "lay", "table": table("R3 R4 R5 R6 R7")})
    wait(5)
    (letter,) = smtp.inbox
    assert smtp.subjects(party.users[1]) == ["Your match of Tile Rummy is over"]
    assert "Ana won." in letter.get_content()


def test_at_the_live_pace_only_a_start_is_told_and_only_to_a_hidden_page(wait, smtp):
    party = dealt(given=COULD_GO_OUT, looking=[0], turn_seconds=60)
    presence.note_visibility(party.connect(1), hidden=True)
    wait(5)
    party.move(0, {"do": "lay", "table": table("R3 R4 R5 R6 R7")})
    wait(5)
    assert (
        smtp.subjects() == smtp.subjects(party.users[1]) == ["Your match of Tile Rummy has started"]
    )
    assert set(Notice.objects.values_list("kind", flat=True)) == {"match_started"}


@pytest.mark.django_db(transaction=True)
async def test_a_socket_says_whether_its_page_is_hidden(dial):
    party = await in_thread(lambda: Party(connected=False))
    socket, seen = await dial(party, 0), []
    for frame in [{"type": "visibility", "hidden": hidden} for hidden in (True, False, "yes")]:
        await socket.communicator.send_json_to(frame)
        await socket.communicator.send_json_to({"type": "ping"})
        answer = await socket.until("pong", "refused")
        seen.append(await in_thread(presence.is_looking, party.room_id, party.users[0].pk))
    assert (seen, answer["code"]) == ([False, True, True], "malformed")
