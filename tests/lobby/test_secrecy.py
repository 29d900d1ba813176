"""Reads everything that one player is sent during a round, and looks for what they may not see."""

import json
import random
import re
from collections import Counter

import msgspec
import pytest

from games.engine.catalogue import GAMES
from games.threads import in_thread
from tests.support.matches import Party
from tests.support.positions import known_to
from tests.support.random_play import random_move
from tests.support.sockets import signed_in

TILE = re.compile(r'"([RBGY](?:\d+|-[a-z]+)|J|billa)"')
SPY = 0


def tiles_in(data):
    return Counter(TILE.findall(json.dumps(data)))


def pages_for(party):
    client = signed_in(party.users[SPY])
    url = party.room.get_absolute_url()
    return [client.get(path).text for path in (url, url + "claim/", "/")]


async def play_a_round(party, sockets, rules):
    """Returns the stored state at each version, and each state by the moves made so far."""
    rng, version, states = random.Random(3), 0, []
    while True:
        states.append(rules.read_state(await in_thread(lambda: party.round.state)))
        if rules.outcome(states[-1]):
            await sockets[SPY].view(version)
            return states
        who = rules.waiting(states[-1]).seats[0]
        await sockets[who].view(version)
        answer = await sockets[who].move(random_move(rules, rules.view(states[-1], who), who, rng))
        version = answer["version"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_player_is_sent_no_other_rack_no_pool_order_and_no_seed(dial, game):
    party, rules = await in_thread(Party, 3, game, connected=False), GAMES[game]
    sockets = [await dial(party, who) for who in range(3)]
    await sockets[0].ask("start")
    pages = await in_thread(pages_for, party)
    states = await play_a_round(party, sockets, rules)
    seed = await in_thread(lambda: party.round.seed)

    frames = sockets[SPY].frames
    for text in [*pages, *map(json.dumps, frames)]:
        assert seed not in text
    assert not any(TILE.search(page) for page in pages)
    assert not tiles_in([frame for frame in frames if frame["type"] != "match"])

    views = [
        frame for frame in frames if frame["type"] == "match" and not frame["round"]["outcome"]
    ]
    assert len(views) >= len(states) - 1
    for view in views:
        log = view["round"].pop("log")
        made = log[-1]["sequence"] if log else 0
        play = view["round"]["play"]
        # These repeat tiles of the player's own.
        repeats = [play.pop(key, None) for key in ("discards", "swipes", "drawn", "picked")]
        assert set(tiles_in(repeats)) <= {*play["hand"], play.get("pouch")}
        assert tiles_in(view) == tiles_in(msgspec.to_builtins(known_to(states[made], SPY)))
        for entry in log:
            around = states[entry["sequence"] - 1 : entry["sequence"] + 1]
            seen = tiles_in([known_to(state, SPY) for state in around])
            assert set(tiles_in(entry)) <= set(seen), entry
