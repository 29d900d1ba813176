import json
import random
import re
from itertools import pairwise

import msgspec
import pytest

from accounts.guests import create_guest
from games.engine import tile_rummy
from games.engine.catalogue import GAMES
from games.models import Match
from games.play.state_diff import changes_between, with_changes
from games.replays.frames import frames_of
from tests.support.matches import Party
from tests.support.positions import table, tiles
from tests.support.random_play import play_round, random_move
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

DRAW = {"do": "draw"}
MISSED = {
    "hands": [tiles("R3 R7"), tiles("R8 R9 B1")],
    "table": table("R4 R5 R6"),
    "pool": tiles("R2 Y1"),
}


@pytest.fixture
def party():
    """Ana draws when she could go out; Ben draws when he cannot lay; then Ana goes out."""
    party = Party().start(MISSED, target=500)
    party.move(0, DRAW)
    party.move(1, DRAW)
    party.move(0, {"do": "lay", "table": table("R2 R3 R4 R5 R6 R7")})
    return party


@pytest.mark.parametrize("game", GAMES)
def test_stored_changes_rebuild_every_state(game):
    def stored(value):
        return json.loads(msgspec.json.encode(value))

    states = play_round(GAMES[game], 3, number=0).states
    rebuilt = stored(states[0])
    for before, after in pairwise(states):
        rebuilt = with_changes(rebuilt, stored(changes_between(before, after)))
        assert rebuilt == stored(after)


def test_a_replay_shows_what_was_played_even_if_the_rules_change(party, monkeypatch):
    monkeypatch.setattr(tile_rummy.TileRummy, "_play", None)
    frames = frames_of(party.round)
    assert [frame.hands[0] for frame in frames] == [tiles("R3 R7"), *[tiles("R3 R7 R2")] * 2, ()]
    assert [line.kind for frame in frames for line in frame.lines] == ["drew", "drew", "laid"]


def test_the_review_marks_only_turns_where_more_could_have_gone_down(party):
    missed, *others = [frame.chance for frame in frames_of(party.round)]
    assert (missed.seat, missed.played, missed.goes_out) == (0, 0, True)
    assert missed.table == table("R3 R4 R5 R6 R7")
    assert others == [None] * 3


def test_a_real_round_of_rumbaroo_replays_to_its_end():
    party, rules, rng = Party(2, "big-red").start(target=None), GAMES["big-red"], random.Random(1)
    while not rules.outcome(state := rules.read_state(party.round.state)):
        who = rules.waiting(state).seats[0]
        party.move(who, random_move(rules, rules.view(state, who), who, rng))
    frames = frames_of(party.round)
    assert frames[-1].hands == state.outcome.hands
    assert all(len(frame.chance.tiles) > frame.chance.played for frame in frames if frame.chance)


@pytest.mark.parametrize("page", ["", "deal/"])
def test_who_may_see_a_round(client, party, page):
    for who in (0, 1):
        party.send(who, "ready", round=1)
    over, running = (f"/matches/{party.match.id}/rounds/{number}/{page}" for number in (1, 2))
    player, stranger = signed_in(party.users[1]), signed_in(create_guest("Eve"))

    def statuses(path):
        return [someone.get(path).status_code for someone in (player, stranger, client)]

    assert statuses(over) == statuses(over + "?key=") == [200, 404, 404]
    Match.objects.update(share_key="secret")
    assert statuses(over + "?key=wrong") == [200, 404, 404]
    assert statuses(over + "?key=secret") == [200, 200, 200]
    assert statuses(running + "?key=secret") == [404, 404, 404]
    assert party.round.seed not in player.get(over).text


def test_the_seeds_hash_comes_with_the_deal_and_the_seed_with_the_end(party):
    ended = party.view()["round"]
    assert ended["seed"] == party.round.seed
    for who in (0, 1):
        party.send(who, "ready", round=1)
    dealt = party.view()["round"]
    assert dealt["seed"] is None
    assert re.fullmatch("[0-9a-f]{64}", dealt["seed_hash"])
    assert dealt["seed_hash"] != ended["seed_hash"]
