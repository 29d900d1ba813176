"""A club night with same deals, from every side, while one table is done and the other is not."""

import json
import re
from functools import partial
from types import SimpleNamespace

import pytest

from games.actions import call_time
from games.engine.refusal import Refusal
from games.live.database_threads import in_thread
from games.models import Round
from lobby.actions import rooms
from lobby.events import actions, results
from lobby.models import EventTable
from tests.support.members import create_member
from tests.support.sockets import signed_in

A_TILE = re.compile(r'"([RBGY]\d{1,2}|J)"')


def start_night():
    organiser = create_member("Olga")
    settings = {"name": "Friday", "game": "tile-rummy", "table_size": 2, "same_deals": True}
    event = actions.create(organiser, {**settings, "target": 100, "stage_count": 2})
    for name in ("Ana", "Ben", "Cy", "Dee"):
        actions.join(event.id, create_member(name))
    actions.start_stage(event.id, organiser.id, 1)
    tables = [
        SimpleNamespace(
            id=table.id,
            room=table.room,
            match=table.match,
            dealt=Round.objects.get(match=table.match),
            users=[seat.user for seat in table.match.seats.all()],
        )
        for table in EventTable.objects.all()
    ]
    return event, organiser, tables


def pages_for(user, event, done):
    match, room = f"/matches/{done.match.id}/", f"/r/{done.room.code}/"
    ours = [f"/e/{event.code}/{page}" for page in ("", "screen/", "standings.csv")]
    others = [f"{match}{page}" for page in ("", "rounds/1/", "rounds/1/deal/", "review/")]
    client = signed_in(user)
    answers = {path: client.get(path) for path in [*ours, *others, room, "/account/data/"]}
    assert [answers[path].status_code for path in ours] == [200] * len(ours)
    return "\n".join(answer.text for answer in answers.values())


async def test_no_frame_page_or_export_reveals_a_deal_in_play(dial):
    event, organiser, (done, behind) = await in_thread(start_night)
    assert done.dealt.dealt == behind.dealt.dealt
    secrets = (done.dealt.seed, done.match.deal_key)
    finisher, player = await dial(done, 0), await dial(behind, 0)
    await finisher.view()
    await player.view()
    await in_thread(call_time, done.match.id)
    await in_thread(results.serve, done.id)
    await finisher.until("match", where=lambda view: view["status"] == "finished")
    await player.move({"do": "draw"})

    hands, pool = behind.dealt.dealt["hands"], behind.dealt.dealt["pool"]
    assert set(A_TILE.findall(json.dumps(player.frames))) <= {*hands[0], pool[0]}
    assert set(A_TILE.findall(json.dumps(finisher.frames))) == {*hands[0], *hands[1]}
    frames, pages = json.dumps([finisher.frames, player.frames]), ""
    for outsider, table in [(organiser, behind), (behind.users[0], done), (done.users[0], behind)]:
        with pytest.raises(Refusal):
            await in_thread(partial(rooms.join, table.room.id, outsider, "", watching=True))
        stranger = await dial(table, outsider)
        assert (await stranger.until("close", "match"))["type"] == "close"
        pages += await in_thread(pages_for, outsider, event, done)
    for hand in hands:
        assert not re.search(r"\W+".join(hand), pages)
    assert not any(secret in frames + pages for secret in secrets)

    await in_thread(call_time, behind.match.id)
    opened = await in_thread(pages_for, done.users[0], event, done)
    assert [secret in opened for secret in secrets] == [True, False]
    assert re.search(r"\W+".join(hands[1]), opened)
