import json
from uuid import uuid4

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import User
from games import actions
from games.live.database_threads import in_thread
from lobby import limits
from lobby.limits import source_of
from lobby.live import protocol
from tests.support.matches import Party

POSITION = {"hands": [["R1", "R2", "R3"], ["B13"]], "pool": ["Y1", "Y2"]}


@pytest.fixture
async def party(transactional_db):
    made = await in_thread(Party, 2, "big-red", connected=False)
    return await in_thread(made.start, POSITION)


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "source"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "192.0.2.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (2, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "192.0.2.1", "unknown", "192.0.2.1"),
        (0, "2001:db8::1:2", "", "2001:db8::/64"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_a_forwarded_address_counts_only_from_our_own_proxies(
    settings, proxies, peer, forwarded, source
):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    assert source_of(peer, forwarded) == source


@pytest.mark.django_db
def test_twenty_people_behind_a_router_play_and_a_flood_is_turned_away(monkeypatch):
    router, elsewhere = uuid4().hex, uuid4().hex
    monkeypatch.setattr(limits, "HOUR", 10**9)

    def new_room(source):
        return Client(REMOTE_ADDR=source).post("/rooms/", {"game": "joey"})

    assert {new_room(router).status_code for _ in range(20)} == {302}
    monkeypatch.setitem(limits.AN_HOUR_FROM_A_SOURCE, "guests", 20)
    refused = new_room(router)
    assert (refused.status_code, User.objects.count()) == (429, 20)
    assert int(refused["Retry-After"]) > 0
    assert new_room(elsewhere).status_code == 302


async def test_a_flood_of_frames_is_refused_and_costs_the_others_nothing(dial, party, monkeypatch):
    flooder, other = await dial(party, 1), await dial(party, 0)
    await other.view()
    monkeypatch.setattr(limits, "FRAMES_A_SECOND", 0)
    for _ in range(101):
        await flooder.communicator.send_json_to({"type": "ping"})
    assert (await flooder.until("refused"))["code"] == "too_fast"
    assert sum(frame["type"] == "pong" for frame in flooder.frames) == 100
    assert (await other.move({"do": "draw"}))["type"] == "ack"


async def test_a_socket_too_many_is_closed_until_another_has_gone(dial, party, settings):
    settings.SOCKETS_PER_SOURCE = 2
    first, _, third = [await dial(party, 0) for _ in range(3)]
    assert (await third.until("close"))["code"] == 4429
    for socket in (first, third):
        await socket.communicator.disconnect()
    await (await dial(party, 0)).until("welcome")


async def test_a_fault_of_ours_is_logged_with_its_room_and_round(dial, party, monkeypatch, caplog):
    socket = await dial(party, 0)
    view = await socket.view()
    monkeypatch.setattr(actions.playing, "_move", None)
    assert (await socket.move({"do": "draw"}))["code"] == "failed"
    assert f"Room {party.room_id} (match {view['id']}, round 1)" in caplog.text


def test_brackets_inside_a_string_are_not_nesting():
    assert protocol.read_frame(json.dumps({"type": "say", "id": "a", "text": '\\"' + "[" * 99}))


def arbitrary_frames(view):
    """Anything at all, and commands of the right type with anything in their fields."""
    leaves = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
    anything = st.recursive(
        leaves | st.sampled_from(["R1", "J", "B13", "R-dingo", "\0", "\ud800"]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
        max_leaves=6,
    )

    def with_any(names, **fixed):
        fixed = {name: st.just(value) for name, value in fixed.items()}
        return st.fixed_dictionaries(fixed, optional=dict.fromkeys(names, anything))

    here = {"id": "x", "match": view["id"]}
    moves = st.one_of(
        with_any(["tile", "table", "at", "steal", "call"], do=kind)
        for kind in ("lay", "discard", "swipe", "give", "keep")
    )
    others = [
        "configure",
        "seat_rival",
        "remove",
        "answer_claim",
        "report",
        "ready",
        "draft",
        "sit",
    ]
    fields = ["game", "target", "player", "claim", "agree", "message", "round", "turn", "table"]
    commands = st.one_of(
        moves.map(lambda move: {**here, "type": "move", "round": 1, "turn": 1, "move": move}),
        st.one_of(with_any(fields, type=kind, **here) for kind in others),
        anything,
    )
    frames = []

    @settings(derandomize=True, max_examples=400, deadline=None, database=None)
    @given(commands.map(json.dumps) | st.text())
    def collect(frame):
        frames.append(frame)

    collect()
    return frames


async def test_arbitrary_frames_crash_nothing_and_change_nothing(dial, party):
    socket = await dial(party, 0)
    view = await socket.view()

    def stored():
        return party.round.state, party.match.version, party.room.version

    before, codes = await in_thread(stored), set()
    for frame in await in_thread(arbitrary_frames, view):
        await socket.communicator.send_input({"type": "websocket.receive", "text": frame})
        answer = await socket.until("refused", "ack", "close")
        assert answer["type"] != "close", frame
        assert answer.get("code") not in {"failed", "unavailable"}, frame
        codes.add(answer.get("code"))
    assert {"malformed", "not_now", "started"} <= codes
    assert await in_thread(stored) == before
