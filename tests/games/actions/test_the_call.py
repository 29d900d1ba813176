"""The call on its own: known at once, good for its turn, and no trouble to anything else."""

import msgspec
import pytest

from games.engine.refusal import Refusal
from games.play import rounds
from games.replays.frames import frames_of
from tests.support.matches import Party
from tests.support.positions import table, tiles

pytestmark = pytest.mark.django_db

CALL = {"do": "call"}


def sit(hands, pool="G1 G2 G3", **given):
    position = {"hands": table(hands), "pile": ["R5"], "pool": tiles(pool), **given}
    return Party(2, "big-red").start(position, turn_seconds=60)


def kinds(party, seat=0):
    log = party.view(seat)["round"]["log"]
    return [[line["kind"] for line in entry["lines"]] for entry in log]


def test_it_is_heard_once_and_restarts_no_clock(clock):
    party = sit("R1 Y1 | B1 B2")
    clock.run(10, party)
    before = party.view()
    party.move(0, CALL)
    party.move(0, CALL)
    assert kinds(party, 1) == [["called"]]
    assert party.view()["clock"] == before["clock"]
    assert party.view()["round"]["play"] == before["round"]["play"] | {"called": True}
    party.move(0, {"do": "discard", "tile": "R1", "call": True})
    assert kinds(party) == [["called"], ["discarded"]]
    assert not party.view()["round"]["play"]["called"]


@pytest.mark.parametrize("first", [{"do": "draw"}, {"do": "discard", "tile": "R-mob"}])
def test_it_is_the_movers_alone_at_any_point_of_the_turn(first):
    party = sit("R-mob Y1 | B1 B2", pool="R9 G1")
    party.move(0, first)
    with pytest.raises(Refusal, match="not_your_turn"):
        party.move(1, CALL)
    party.move(0, CALL)
    assert party.view()["round"]["play"]["called"]


def test_it_can_follow_a_pick_and_stands_when_the_mob_runs_out(clock):
    party = sit("R-mob Y1 | B1 B2")
    party.move(0, {"do": "discard", "tile": "R-mob"})
    party.move(0, {"do": "give", "tile": "Y1"})
    clock.run(15, party)
    party.move(0, CALL)
    clock.run(5, party)
    assert party.view()["round"]["play"]["hand"] == ["B2"]
    assert kinds(party)[-1] == ["timed_out", "gave", "gave"]


def test_it_breaks_no_run_of_passes_and_is_no_missed_chance():
    party = sit("R1 R2 R3 Y9 | B1 B2", pool="", turn=1)
    party.move(1, {"do": "draw"})
    party.move(0, CALL)
    party.move(0, {"do": "draw"})
    assert party.view()["round"]["outcome"]["winner"] == 1
    assert [bool(frame.chance) for frame in frames_of(party.round)] == [False, False, True, False]


def test_a_round_with_one_replays_from_its_seed():
    party = Party(2, "joey").start()
    party.move(party.view()["round"]["waiting"][0], CALL)
    assert msgspec.json.decode(msgspec.json.encode(rounds.replay(party.round))) == party.round.state


def test_a_stand_in_keeps_the_call_and_its_lines_say_whose_they_are(clock, rivals):
    party = sit("R1 Y2 | B1 B2")
    party.move(0, CALL)
    party.send(0, "leave")
    clock.run(2, party)
    rivals.play()
    own, stand_ins = party.view(1)["round"]["log"]
    assert own["lines"] == [{"kind": "called", "seat": 0}]
    assert stand_ins["lines"] == [
        {"kind": "discarded", "seat": 0, "tiles": ["R1"], "by_rival": True}
    ]
