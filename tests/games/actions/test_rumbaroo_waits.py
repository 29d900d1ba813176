"""The sweep ends each of Rumbaroo's waits, and an outage in the middle of one resumes it."""

import pytest

from games.engine.refusal import Refusal
from tests.support.matches import Party
from tests.support.positions import tiles

pytestmark = pytest.mark.django_db

POSITION = {
    "hands": [tiles("R-croc R-mob Y1 Y2"), tiles("B1 J B4")],
    "pile": ["R5"],
    "pool": tiles("R9 G1 G2 G3"),
}


@pytest.mark.parametrize(
    ("move", "seconds", "counts", "next_seat"),
    [
        pytest.param(None, 50, [5, 3], 1, id="a turn"),
        pytest.param({"do": "draw"}, 50, [5, 3], 1, id="a drawn tile"),
        pytest.param({"do": "discard", "tile": "R-croc"}, 60, [3, 6], 0, id="a Croc"),
        pytest.param({"do": "discard", "tile": "R-mob"}, 20, [3, 3], 1, id="a Mob"),
    ],
)
def test_a_wait_survives_an_outage_and_then_ends_on_time(clock, move, seconds, counts, next_seat):
    party = Party(2, "big-red").start(POSITION, turn_seconds=60)
    clock.run(10, party)
    if move:
        party.move(0, move)
    waiting = party.view()["round"]
    clock.run(5, party)
    clock.jump(30)
    clock.run(seconds - 6, party)
    assert party.view()["round"] == waiting
    clock.run(1, party)
    after = party.view()["round"]
    assert (after["play"]["counts"], after["waiting"]) == (counts, [next_seat])


def test_one_pick_does_not_restart_the_mobs_clock(clock):
    party = Party(2, "wallaby").start(POSITION, turn_seconds=60)
    party.move(0, {"do": "discard", "tile": "R-mob"})
    clock.run(15, party)
    party.move(0, {"do": "give", "tile": "Y1"})
    clock.run(5, party)
    assert party.view()["round"]["play"]["hand"] == ["R-croc", "Y2", "J"]


def test_without_a_timer_the_mob_has_none_but_still_waits_for_no_leaver(clock, rivals):
    party = Party(2, "wallaby").start(POSITION, turn_seconds=None)
    party.move(0, {"do": "discard", "tile": "R-mob"})
    party.move(0, {"do": "give", "tile": "Y1"})
    clock.run(60, party)
    assert party.view()["round"]["play"]["mob"]
    party.send(1, "leave")
    clock.run(1, party)
    rivals.play()
    assert not party.view()["round"]["play"]["mob"]


def test_the_host_picks_a_level_of_this_game_and_one_of_its_lengths():
    party = Party(2, "joey")
    for setting in ({"game": "tile-rummy"}, {"game": "emu"}, {"target": 100}):
        with pytest.raises(Refusal, match="bad_setting"):
            party.send(0, "configure", **setting)
    assert (party.start(game="big-red").match.game, party.match.target) == ("big-red", 300)
