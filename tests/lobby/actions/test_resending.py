from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts import members
from games.engine.refusal import Refusal
from games.live.database_threads import in_thread
from lobby.live import protocol
from lobby.models import Message, Receipt
from lobby.upkeep import cleanup
from tests.support.matches import Party
from tests.support.members import create_member

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("say", {"text": "back in five"}),
        ("seat_rival", {"strength": "easy"}),
        ("replace_link", {}),
        ("configure", {"target": 200}),
        ("guard", {"locked": True}),
        ("rename", {"name": "Zed"}),
        ("start", {}),
        ("leave", {}),
    ],
)
def test_a_resent_room_command_is_acknowledged_and_changes_nothing(kind, fields):
    party = Party()
    first = party.send(0, kind, id="once", **fields)
    version = party.room.version
    assert party.send(0, kind, id="once", **fields) == first
    assert party.room.version == version


@pytest.mark.parametrize(
    ("sent", "undone_by"),
    [
        (("pause", {}), ("resume", {})),
        (("finish", {"agree": True}), ("finish", {"agree": False})),
        (("leave", {}), ("back", {})),
    ],
)
def test_a_late_resend_does_not_undo_what_came_after(sent, undone_by):
    party = Party().start()
    party.send(0, sent[0], id="once", **sent[1])
    party.send(0, undone_by[0], **undone_by[1])
    version = party.match.version
    party.send(0, sent[0], id="once", **sent[1])
    assert party.match.version == version


def test_an_id_is_its_senders_own_and_may_serve_again_for_another_command():
    party = Party()
    for who, text in [(0, "hi"), (1, "hi"), (0, "again"), (0, "hi")]:
        party.send(who, "say", id="1", text=text)
    assert [line.text for line in Message.objects.all()] == ["hi", "hi", "again", "hi"]


def test_a_refused_command_leaves_no_receipt():
    party = Party(1)
    with pytest.raises(Refusal, match="too_few"):
        party.send(0, "start", id="go")
    assert not Receipt.objects.exists()


def test_a_receipt_is_cleared_away_after_a_week(clock):
    Party().send(0, "say", text="hi")
    for days, kept in [(6, 1), (2, 0)]:
        clock.jump(days * 86400)
        cleanup.clean_up()
        assert Receipt.objects.count() == kept


def test_what_a_guest_sent_is_not_repeated_once_they_have_signed_in():
    party = Party()
    party.send(0, "say", id="once", text="hello")
    member = create_member("Zoe")
    members.merge(party.users[0], member)
    party.users[0] = member
    party.send(0, "say", id="once", text="hello")
    assert Message.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_copies_that_arrive_together_count_once():
    party = Party()
    command = protocol.read_frame('{"type": "say", "id": "once", "text": "hello"}')

    def send(_):
        try:
            return protocol.carry_out(party.room_id, party.users[0].id, command).id
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(send, range(4))) == {"once"}
    assert Message.objects.count() == 1


@pytest.mark.django_db(transaction=True)
async def test_a_line_resent_on_a_new_socket_shows_once(dial):
    party = await in_thread(Party, connected=False)
    for _ in range(2):
        socket = await dial(party, 0)
        await socket.until("room")
        assert (await socket.ask("say", id="once", text="back in five"))["type"] == "ack"
        await socket.communicator.disconnect()
    room = await (await dial(party, 1)).until("room")
    assert [line["text"] for line in room["chat"]] == ["back in five"]
