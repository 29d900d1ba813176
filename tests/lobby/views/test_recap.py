import json
import random
from types import SimpleNamespace
from uuid import uuid4

import msgspec
import pytest

from games.actions.locked_match import locked_match
from games.engine.catalogue import fullest_games
from games.live import recap
from games.live.match_view import render_views
from games.models import Round
from games.models.pace import DAY
from games.play import rounds
from games.play.reading import read_match
from tests.support.matches import Party
from tests.support.positions import tiles
from tests.support.random_play import random_move
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

NEARLY_OUT = {"hands": [tiles("R10 R11 R12"), tiles("G1 Y5 B9")], "pool": tiles("Y1 Y3 G13 B2")}
DRAW = {"do": "draw"}


def recap_of(party, who, **query):
    return signed_in(party.users[who]).get(f"/matches/{party.match.id}/recap/", query).json()


def look(party, who, version, **fields):
    path = f"/matches/{party.match.id}/seen/"
    return signed_in(party.users[who]).post(path, {"version": version, **fields})


def moments(found):
    """Each frame's round, and how many moves had been made in it."""
    views = [frame["round"] for frame in found["frames"]]
    return [(view["number"], view["log"][-1]["sequence"] if view["log"] else 0) for view in views]


def draw(party, times=1):
    for _ in range(times):
        party.move(party.view()["round"]["waiting"][0], DRAW)


def shorten_the_pool(played):
    state = {**played.dealt, "pool": played.dealt["pool"][:12]}
    Round.objects.filter(pk=played.pk).update(state=state, dealt=state)


def play_at_random(snapshot, rng):
    rules, state = snapshot.match.rules, snapshot.state
    if rng.random() < 0.05:
        rounds.record(snapshot, rules.timeout(state))
        return
    seat = rng.choice(snapshot.waiting.seats)
    move = rules.read_move(random_move(rules, rules.view(state, seat), seat, rng))
    step = rules.apply(state, seat, move)
    # As by a stand-in, so that no move counts as a look.
    rounds.record(snapshot, step, seat, move, uuid4().hex, by_rival=True)


@pytest.mark.parametrize("game", fullest_games())
def test_a_recap_holds_only_what_its_viewer_could_see_then(game, monkeypatch):
    """Every frame is held to the view that the socket sent at that moment."""
    rng = random.Random(game)
    monkeypatch.setattr(rounds, "secrets", SimpleNamespace(token_bytes=rng.randbytes))
    party = Party(3, game).start(turn_seconds=DAY, rounds=8)
    viewers, sent, checked, since = [0, 1, 2, None], {}, set(), 0
    match_id = party.match.id
    while (now := read_match(match_id)).round.number < 3:
        if now.round.move_count == 0:
            shorten_the_pool(now.round)
            now = read_match(match_id)
        for who, text in zip(viewers, render_views(now, viewers), strict=True):
            sent[who, now.round.number, now.round.move_count] = json.loads(text)["round"]
        if now.match.version - since >= 10 or now.round.move_count == 0:
            for who, seat in zip(viewers, [*now.seats, None], strict=True):
                text = msgspec.json.encode(recap.recap_for(now.match, seat, since)).decode()
                assert now.round.seed not in text
                found = json.loads(text)
                for frame, moment in zip(found["frames"], moments(found), strict=True):
                    check_frame(frame, sent.get((who, *moment)), who)
                    checked.add((who, *moment))
            since = now.match.version
        with locked_match(match_id) as snapshot:
            play_at_random(snapshot, rng)
    # Those that were never sent are the round's last, one for each viewer.
    assert len(checked - sent.keys()) == len(viewers)
    assert len(checked) > 15 * len(viewers)


def check_frame(frame, then, who):
    view = frame["round"]
    if view["outcome"] is None:
        assert view == {**then, "log": then["log"][-1:] if frame["is_move"] else then["log"]}
    else:
        is_shown = who is not None
        assert (bool(view["seed"]), any(view["outcome"]["hands"])) == (is_shown, is_shown)


def test_it_starts_where_the_player_last_looked_or_moved():
    party = Party(3).start(turn_seconds=DAY)
    first = party.view()["round"]["waiting"][0]
    assert recap_of(party, first)["frames"] == []
    draw(party, 3)
    found = recap_of(party, first)
    assert moments(found) == [(1, 1), (1, 2), (1, 3)]
    look(party, first, found["frames"][1]["version"])
    look(party, first, 0)
    assert moments(recap_of(party, first)) == [(1, 2), (1, 3)]
    look(party, first, 10**9)
    assert recap_of(party, first)["frames"] == []
    draw(party, 2)
    assert moments(recap_of(party, first)) == [(1, 4), (1, 5)]


def test_a_rounds_result_waits_for_its_winner_too():
    party = Party().start(NEARLY_OUT, turn_seconds=DAY, target=200)
    party.move(0, {"do": "lay", "table": [tiles("R10 R11 R12")]})
    for who in (0, 1):
        found = recap_of(party, who)
        assert moments(found) == [(1, 0), (1, 1), (2, 0)]
        before, result, deal = found["frames"]
        assert before["scores"] == [0, 0]
        assert result["scores"] == deal["scores"] == [one["score"] for one in party.view()["seats"]]
        assert sorted(result["round"]["outcome"]["hands"][1]) == ["B9", "G1", "Y5"]
        assert result["round"]["seed"] == Round.objects.get(number=1).seed
        look(party, who, result["version"])
        assert recap_of(party, who)["frames"] == []


def test_a_long_absence_is_cut_to_its_latest_moves(monkeypatch):
    monkeypatch.setattr(recap, "MOST_MOVES_A_ROUND", 3)
    party = Party().start(turn_seconds=DAY)
    watcher = party.watch("Wyn")
    draw(party, 6)
    assert recap_of(party, watcher) == {"frames": [], "is_cut": False}
    found = recap_of(party, watcher, version=0)
    assert (moments(found), found["is_cut"]) == ([(1, 3), (1, 4), (1, 5), (1, 6)], True)


def test_strangers_live_matches_and_bad_versions_are_refused(client):
    party, live = Party().start(turn_seconds=DAY), Party().start()
    own, stranger = signed_in(party.users[0]), signed_in(live.users[0])
    for visitor, match_id in [
        (client, party.match.id),
        (stranger, party.match.id),
        (stranger, live.match.id),
        (own, uuid4()),
    ]:
        assert visitor.get(f"/matches/{match_id}/recap/").status_code == 404
        assert visitor.post(f"/matches/{match_id}/seen/", {"version": 1}).status_code == 404
    assert look(party, party.watch("Wyn"), 1).status_code == 404
    for version in ("", "-1", "x", "9" * 30):
        assert own.get(f"/matches/{party.match.id}/recap/?version={version}").status_code == 400
        assert look(party, 0, version).status_code == 400
