"""Situations with their right answers. `RULE_CASES` names another file of them to run."""

import json
import os
from pathlib import Path

import pytest

from games.engine.catalogue import GAMES
from games.engine.melds import identity
from games.engine.refusal import Refusal
from tests.support.positions import build_state

DATA = Path(__file__).parents[1] / "data"
OTHER_FILE = os.environ.get("RULE_CASES")
FILES = [Path(OTHER_FILE)] if OTHER_FILE else [DATA / "rules.jsonl", DATA / "house-rules.jsonl"]
LINES = [line for file in FILES for line in file.read_text(encoding="utf-8-sig").splitlines()]
CASES = [json.loads(line) for line in LINES if line.strip()]


def play(game, state, move):
    if move["do"] == "timeout":
        return game.timeout(state).state
    return game.apply(state, move["seat"], game.read_move(move)).state


def observed(game, state, key):
    if key == "over":
        outcome = game.outcome(state)
        return outcome and {"winner": outcome.winner, "points": outcome.points}
    if key == "scores":
        outcome = game.outcome(state)
        return outcome and outcome.scores
    if key == "counts":
        return game.view(state, None).counts
    return getattr(state, key)


def comparable(key, value):
    if key == "hands":
        return [sorted(hand) for hand in value]
    if key == "table":
        return sorted(identity(tuple(meld)) for meld in value)
    return list(value) if isinstance(value, tuple) else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_rule_case(case):
    game = GAMES[case["game"]]
    state = build_state(case["game"], case["given"], case.get("rules"))
    accepted = case["moves"][:-1] if case.get("refused") else case["moves"]
    for move in accepted:
        state = play(game, state, move)
    if case.get("refused"):
        with pytest.raises(Refusal):
            play(game, state, case["moves"][-1])
    for key, expected in case["then"].items():
        assert comparable(key, observed(game, state, key)) == comparable(key, expected), key
