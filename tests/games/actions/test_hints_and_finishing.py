import msgspec
import pytest

from games.actions import hints
from games.engine.refusal import Refusal
from tests.support.matches import Party
from tests.support.positions import table, tiles

pytestmark = pytest.mark.django_db

POSITION = {"hands": [tiles("R6 R9 B1"), tiles("G1")], "table": table("R4 R5 R6 R7 R8")}


def hint(party, who=0):
    return party.send(who, "hint", round=1, turn=1).hint


@pytest.mark.parametrize("game", ["tile-rummy", "joey"])
def test_against_rivals_a_hint_is_a_lay_that_the_rules_accept(game):
    party = Party(1, game, rivals=1).start(POSITION)
    given = hint(party)
    assert sorted(given.tiles) == ["R6", "R9"]
    party.move(0, {"do": "lay", "table": given.table, "call": True})
    assert party.view()["round"]["play"]["hand"] == ["B1"]


def test_a_hint_keeps_the_opening_rule():
    assert hint(Party(1, rivals=1).start({**POSITION, "opened": [False, True]})).tiles == ()


def test_among_friends_hints_need_the_hosts_leave_and_each_turns_is_seen_once():
    with pytest.raises(Refusal, match="no_hints"):
        hint(Party(2, rivals=1).start())
    party = Party().start(POSITION, hints=True)
    with pytest.raises(Refusal, match="not_now"):
        hint(party, who=1)
    hint(party)
    hint(party)
    assert [seat["hints"] for seat in party.view(1)["seats"]] == [1, 0]


def test_a_hint_without_steps_is_answered_as_it_always_was():
    party = Party(1, "big-red", rivals=1).start(POSITION)
    answer = msgspec.to_builtins(party.send(0, "hint", round=1, turn=1))
    assert answer.keys() == {"type", "id", "hint"}
    assert answer["hint"] == {"tiles": ("R9", "R6"), "table": table("R6 R7 R8 R9 | R4 R5 R6")}


def test_a_hint_in_steps_is_for_any_move_of_ones_own_and_counts_once():
    party = Party(2, "big-red").start({**POSITION, "croc": 3}, hints=True)
    with pytest.raises(Refusal, match="not_now"):
        hint(party)
    with pytest.raises(Refusal, match="not_now"):
        party.send(1, "hint", round=1, turn=1, steps=True)
    for _ in range(2):
        answer = party.send(0, "hint", round=1, turn=1, steps=True)
        assert (answer.hint, answer.advice.suggestion.reason) == (None, "no_croc")
    assert [seat["hints"] for seat in party.view()["seats"]] == [1, 0]


def test_a_hint_in_steps_makes_do_with_a_glance_beside_a_long_search(monkeypatch):
    party = Party(1, rivals=1).start(POSITION)
    with hints._thinking:
        assert party.send(0, "hint", round=1, turn=1, steps=True).advice.melds == (0,)
        monkeypatch.setattr(hints, "GLANCE", 1)
        with pytest.raises(Refusal, match="busy"):
            party.send(0, "hint", round=1, turn=1, steps=True)


def test_the_leader_wins_once_everyone_agrees_to_finish():
    party = Party(3).start()
    party.match.seats.filter(number=1).update(total=40)
    party.send(0, "finish", agree=True)
    party.send(1, "finish", agree=False)
    party.send(1, "finish", agree=True)
    party.send(2, "leave")
    party.send(0, "finish", agree=True)
    assert party.match.is_playing, "Ben's offer lapsed when Cy left"
    party.send(1, "finish", agree=True)
    assert (party.match.status, party.match.winner) == ("finished", 1)
    assert party.round.ended_at
    assert not party.round.scores.exists()


def test_finishing_with_no_leader_is_a_draw():
    party = Party(1, rivals=1).start()
    party.match.seats.update(total=20)
    party.send(0, "finish", agree=True)
    assert (party.match.status, party.match.winner) == ("finished", None)
    assert party.match.seats.first().result == "tied"
