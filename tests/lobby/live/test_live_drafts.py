import pytest

from games.live import drafts
from games.live.database_threads import in_thread
from lobby.live import consumer
from tests.support.matches import Party
from tests.support.positions import table

POSITION = {"hands": table("R4 B9 | G1"), "table": table("R1 R2 R3"), "pool": ["Y1"]}


@pytest.fixture
async def sockets(dial, monkeypatch):
    """The mover's and an onlooker's, on a consumer that can no longer reach the database."""
    party = await in_thread(Party, connected=False)
    await in_thread(party.start, POSITION)
    pair = [await dial(party, 0), await dial(party, 1)]
    for socket in pair:
        await socket.view()
    with monkeypatch.context() as patch:
        patch.setattr(consumer, "in_thread", None)
        yield pair


async def show(socket, melds, **fields):
    draft = {"type": "draft", "match": socket.latest["match"]["id"], "round": 1, "turn": 1}
    await socket.communicator.send_json_to({**draft, "table": table(melds), "in_use": 0, **fields})


async def test_a_flood_of_drafts_is_thinned_and_the_last_one_arrives(sockets, monkeypatch):
    monkeypatch.setattr(drafts, "INTERVAL_SECONDS", 1)
    mover, onlooker = sockets
    for _ in range(40):
        await show(mover, "R1 | R2 R3")
    await show(mover, "R1 R2 | R3", in_use=2, note="not relayed")
    last = await onlooker.until("draft", where=lambda draft: draft["in_use"])
    assert (last["seat"], last["table"], "note" in last) == (0, [["R1", "R2"], ["R3"]], False)
    assert sum(frame["type"] == "draft" for frame in onlooker.frames) < 10


async def test_a_draft_must_be_the_movers_and_hold_only_the_tables_tiles(sockets):
    for who, melds, fields, code in [
        (1, "R1 | R2 R3", {}, "stale"),
        (0, "R1 | R2 R3", {"turn": 2}, "stale"),
        (0, "R1 R2 R3 R4", {}, "bad_draft"),
        (0, "R1 R2", {}, "bad_draft"),
        (0, "R1 R2 R3", {"in_use": 3}, "bad_draft"),
        (0, "", {"table": [["R1", "R2", "R3"], []]}, "bad_draft"),
    ]:
        await show(sockets[who], melds, **fields)
        assert (await sockets[who].until("refused"))["code"] == code
    await show(sockets[0], "R3 | R1 R2")
    assert (await sockets[1].until("draft"))["table"] == [["R3"], ["R1", "R2"]]
