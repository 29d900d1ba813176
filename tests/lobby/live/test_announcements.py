import json

import pytest

from games.live import broadcast
from games.live.database_threads import in_thread
from lobby.models import Message
from lobby.moderation import announcing, rooms
from lobby.room_state import read_news
from tests.support.matches import Party


def party_after(spoken, announced):
    party = Party(connected=False)
    authors = [None] * announced + [party.users[n % 2] for n in range(spoken)]
    Message.objects.bulk_create(Message(room=party.room, author=one, text="Hi") for one in authors)
    return party


async def hears_what_a_reader_would(socket, party):
    view = await socket.until("room", where=lambda room: "noon" in str(room["notices"]))
    assert view == json.loads(await in_thread(lambda: read_news(party.room.id)["view"]))


@pytest.mark.parametrize(
    ("spoken", "announced", "renders"), [(0, 0, 0), (54, 5, 0), (55, 5, 1), (0, 29, 0), (0, 30, 1)]
)
async def test_a_room_is_rendered_only_if_its_chat_is_full(
    dial, monkeypatch, spoken, announced, renders
):
    party = await in_thread(party_after, spoken, announced)
    socket = await dial(party, 0)
    await socket.until("room")
    rendered = []
    monkeypatch.setattr(announcing, "read_news", lambda pk: rendered.append(pk) or read_news(pk))
    await in_thread(rooms.announce_to_all, "Restart at noon")
    await hears_what_a_reader_would(socket, party)
    assert len(rendered) == renders


async def test_a_socket_that_missed_a_change_reads_the_whole_view(dial, monkeypatch):
    party = await in_thread(party_after, 0, 0)
    socket = await dial(party, 0)
    await socket.until("room")
    with monkeypatch.context() as patch:
        patch.setattr(broadcast, "publish", lambda *_: None)
        await in_thread(party.send, 0, "say", text="Lost on the way")
    await in_thread(rooms.announce_to_all, "Restart at noon")
    await hears_what_a_reader_would(socket, party)
