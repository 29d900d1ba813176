import msgspec
import pytest

from games.actions import hints
from games.engine.refusal import Refusal
from games.models import Round
from games.replays import frames
from games.replays.frames import frames_of
from tests.support.matches import Party
from tests.support.positions import build_state, table, tiles

pytestmark = pytest.mark.django_db

POSITION = {"hands": [tiles("R1 B7"), tiles("G1")], "table": table("R11 R12 R13"), "pool": ["Y5"]}


def party_with(rules):
    party = Party(1, rivals=1).start()
    state = msgspec.to_builtins(build_state("tile-rummy", POSITION, rules))
    Round.objects.filter(pk=party.round.pk).update(state=state, dealt=state)
    return party


def hint(party):
    return party.send(0, "hint", round=1, turn=1).hint


@pytest.mark.parametrize(("high_one", "laid"), [(False, ()), (True, ("R1",))])
def test_a_hint_and_the_review_follow_the_rules_in_force(high_one, laid):
    party = party_with({"high_one": high_one})
    assert hint(party).tiles == laid
    party.move(0, {"do": "draw"})
    chance = frames_of(party.round)[0].chance
    assert (chance.tiles if chance else ()) == laid


def test_only_one_long_search_runs_at_a_time_and_asking_again_is_free(monkeypatch):
    party = party_with({"high_one": True})
    with hints._thinking:
        assert hint(party).tiles == ("R1",), "a short search waits for nobody"
        monkeypatch.setattr(hints, "GLANCE", 1)
        with pytest.raises(Refusal, match="busy"):
            hint(party)
    assert hint(party).tiles == ("R1",)
    assert party.view()["seats"][0]["hints"] == 1


def test_a_review_that_has_spent_its_effort_gives_each_turn_a_glance(monkeypatch):
    party = party_with({"high_one": True})
    party.move(0, {"do": "draw"})
    monkeypatch.setattr(frames, "EFFORT_A_ROUND", 0)
    assert frames_of(party.round)[0].chance.tiles == ("R1",)
    monkeypatch.setattr(frames, "GLANCE", 1)
    assert frames_of(party.round)[0].chance is None
