"""Declaring, reading and storing house rules, and the corners of scoring by them."""

import msgspec
import pytest

from games.engine.catalogue import GAMES
from games.engine.chance import shuffle
from games.engine.refusal import Refusal
from games.engine.scoring import ends_match
from games.engine.tile_rummy import LARGE_BAG, Draw, Lay
from games.engine.tile_rummy_rules import STANDARD
from tests.support.positions import build_state, table, tiles

GAME = GAMES["tile-rummy"]
SEED = bytes(32)
CLUB = {"joker": 50, "unopened": 100, "scoring": "plus-minus"}


def blocked(hands, opened, rules):
    state = build_state(GAME.key, {"hands": table(hands), "opened": opened}, rules)
    for seat in range(len(opened)):
        state = GAME.apply(state, seat, Draw()).state
    return state.outcome


def test_the_declared_standard_is_what_a_round_defaults_to():
    declared = {rule.name: rule.standard for rule in GAME.house_rules}
    assert declared == msgspec.to_builtins(STANDARD)
    assert GAME.read_rules(declared) == GAME.read_rules(None) == {}
    assert GAME.deal(SEED, 2, 0, declared) == GAME.deal(SEED, 2, 0)


@pytest.mark.parametrize("rule", GAME.house_rules, ids=lambda rule: rule.name)
def test_every_choice_is_worded_and_reaches_the_view(rule):
    for option in rule.options:
        view = GAME.view(GAME.deal(SEED, 2, 0, {rule.name: option.value}), None)
        assert getattr(view.rules, rule.name) == option.value
        assert view.opening == view.rules.opening
        assert bool(option.summary) == (option.value != rule.standard)


def test_the_presets():
    assert {each.key: (GAME.read_rules(each.rules), each.settings) for each in GAME.presets} == {
        "standard": ({}, {}),
        "box": ({"scoring": "plus-minus"}, {}),
        "club": (CLUB, {"turn_seconds": 60, "rounds": 3}),
        "family": ({"opening": 25, "high_one": True}, {"turn_seconds": None}),
    }


@pytest.mark.parametrize(
    ("key", "name", "value"),
    [
        ("tile-rummy", "opening", 35),
        ("tile-rummy", "opening", False),
        ("tile-rummy", "opening", "30"),
        ("tile-rummy", "high_one", 1),
        ("tile-rummy", "joker", None),
        ("tile-rummy", "scoring", ["winner"]),
        ("tile-rummy", "100%s", 1),
        ("joey", "opening", 30),
    ],
)
def test_an_unknown_or_impossible_rule_is_refused_by_name(key, name, value):
    with pytest.raises(Refusal, match=f"bad_rule: .*{name}"):
        GAMES[key].read_rules({name: value})
    with pytest.raises(Refusal, match="bad_rule"):
        GAMES[key].deal(SEED, 2, 0, {name: value})


@pytest.mark.parametrize("chosen", ["club", [], 0])
def test_rules_of_the_wrong_shape_are_refused(chosen):
    with pytest.raises(Refusal, match="bad_rule"):
        GAME.read_rules(chosen)


@pytest.mark.parametrize("seats", [5, 6])
def test_five_or_six_are_dealt_from_three_copies_and_four_jokers(seats):
    listed = [f"{c}{n}" for c in "RBGY" for n in range(1, 14) for _ in range(3)] + ["J"] * 4
    state = GAME.deal(SEED, seats, 0)
    assert list(LARGE_BAG) == listed
    assert [len(hand) for hand in state.hands] == [14] * seats
    assert sum((*state.hands, state.pool), ()) == shuffle(SEED, LARGE_BAG)


def test_without_an_opening_everyone_has_opened_from_the_deal():
    state = GAME.deal(SEED, 3, 0, {"opening": 0})
    assert state.opened == (True, True, True)
    assert GAME.laying(state, 0).opening == 0


def test_a_lay_is_told_the_rules_in_force():
    laying = GAME.laying(GAME.deal(SEED, 2, 0, {"opening": 40, "high_one": True}), 0)
    assert (laying.opening, laying.high_one) == (40, True)


@pytest.mark.parametrize("after", ["R9 J J | J J R9", "J J R9 | R9 J J"])
def test_an_opening_is_worth_its_own_meld_and_not_a_lookalike_on_the_table(after):
    def opening(standing):
        given = {"hands": table("R9 J J B1 | G1"), "table": table(standing), "opened": [False] * 2}
        return GAME.apply(build_state(GAME.key, given), 0, Lay(table(after)))

    assert opening("J J R9").events[0].line.count == 30
    with pytest.raises(Refusal, match="worth 27"):
        opening("R9 J J")


@pytest.mark.parametrize(
    ("hands", "opened", "values", "scores"),
    [
        ("R1 | R9 J | B13", [False, True, True], (100, 59, 13), (-87, -46, 133)),
        ("R1 | J J R5", [False, False], (100, 105), (5, -5)),
        ("R1 | R2 | J J R5", [False, False, True], (100, 100, 105), (0, 0, 0)),
    ],
)
def test_an_unopened_hand_counts_at_least_100_in_a_blocked_round(hands, opened, values, scores):
    outcome = blocked(hands, opened, CLUB)
    assert (outcome.values, outcome.scores) == (values, scores)


def test_going_out_with_the_opening_itself_counts_nothing():
    given = {"hands": table("R10 R11 R12 | G1"), "opened": [False, False]}
    state = GAME.apply(build_state(GAME.key, given, CLUB), 0, Lay((tiles("R10 R11 R12"),))).state
    assert (state.outcome.values, state.outcome.scores) == ((0, 100), (100, -100))


def test_a_round_stored_without_rules_or_scores_reads_as_it_is_played_today():
    state = build_state(GAME.key, {"hands": table("R10 R11 R12 | G1 J")})
    state = GAME.apply(state, 0, Lay(table("R10 R11 R12"))).state
    stored = msgspec.to_builtins(state)
    del stored["rules"], stored["outcome"]["scores"]
    assert GAME.read_state(stored) == state
    assert GAME.read_state(stored).outcome.gains == (31, 0)


def test_a_fixed_number_of_rounds_is_played_out_whatever_the_totals():
    assert not ends_match([900, -900], None, rounds=3, played=2)
    assert ends_match([0, 0], None, rounds=3, played=3)
    assert not ends_match([60, -160, 99], 100, played=9)
