"""Reads all that a player and a spectator are sent in a round, for what they may not see."""

import json
import random
import re
from collections import Counter

import msgspec
import pytest

from games.engine.catalogue import GAMES
from games.live.database_threads import in_thread
from tests.support.matches import Party
from tests.support.positions import known_to
from tests.support.random_play import random_move
from tests.support.sockets import signed_in

TILE = re.compile(r'"([RBGY](?:\d+|-[a-z]+)|J|billa)"')


def tiles_in(data):
    return Counter(TILE.findall(json.dumps(data)))


def pages_for(party, who):
    client = signed_in(party.users[who])
    url = party.room.get_absolute_url()
    return [client.get(path).text for path in (url, url + "claim/", "/")]


async def play_a_round(party, sockets, rules):
    """Returns the stored state before the first move and after each."""
    rng, version, states = random.Random(3), 0, []
    while True:
        states.append(rules.read_state(await in_thread(lambda: party.round.state)))
        if rules.outcome(states[-1]):
            for socket in sockets:
                await socket.view(version)
            return states
        who = rules.waiting(states[-1]).seats[0]
        await sockets[who].view(version)
        answer = await sockets[who].move(random_move(rules, rules.view(states[-1], who), who, rng))
        version = answer["version"]


@pytest.mark.parametrize("game", GAMES)
async def test_nobody_is_sent_another_rack_the_pools_order_or_the_seed(dial, game):
    party, rules = await in_thread(Party, 3, game, connected=False), GAMES[game]
    sockets = [await dial(party, who) for who in range(3)]
    await sockets[0].ask("start")
    sockets.append(await dial(party, await in_thread(party.watch, "Eve")))
    await sockets[3].view()
    pages = [page for who in (0, 3) for page in await in_thread(pages_for, party, who)]
    states = await play_a_round(party, sockets, rules)
    seed = await in_thread(lambda: party.round.seed)

    assert not any(TILE.search(page) or seed in page for page in pages)
    # A player is shown the hands and the seed when the round is over, and a spectator never.
    during = [frame for frame in sockets[0].frames if not frame.get("round", {}).get("outcome")]
    for seat, frames in [(0, during), (None, sockets[3].frames)]:
        assert seed not in json.dumps(frames)
        assert not tiles_in([frame for frame in frames if frame["type"] != "match"])
        views = [frame for frame in frames if frame["type"] == "match"]
        assert len(views) >= len(states) - 1
        for view in views:
            check_view(view, seat, states)


def check_view(view, seat, states):
    log, play = view["round"].pop("log"), view["round"]["play"]
    made = log[-1]["sequence"] if log else 0
    # These repeat tiles of the player's own.
    repeats = [play.pop(key, None) for key in ("discards", "swipes", "drawn", "picked")]
    assert set(tiles_in(repeats)) <= {*play["hand"], play.get("pouch")}
    assert tiles_in(view) == tiles_in(msgspec.to_builtins(known_to(states[made], seat)))
    for entry in log:
        around = states[entry["sequence"] - 1 : entry["sequence"] + 1]
        seen = tiles_in([known_to(state, seat) for state in around])
        assert set(tiles_in(entry)) <= set(seen), entry
