import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command

from games.engine.catalogue import GAMES
from games.engine.solver.positions import BadPosition, read_position
from games.engine.tile_rummy import Lay
from tests.support.positions import build_state

pytestmark = pytest.mark.pure

GAME = GAMES["tile-rummy"]
CASES = Path(__file__).parents[2] / "data" / "house-solver.jsonl"


@pytest.fixture
def solve(tmp_path):
    def run(rack, rules, *options, table=(), **fields):
        path = tmp_path / "position.json"
        path.write_text(json.dumps({"table": table, "rack": rack, "rules": rules, **fields}))
        return answers_for(path, *options)[0]

    return run


def answers_for(path, *options):
    output = io.StringIO()
    call_command("solve", str(path), *options, stdout=output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


def test_every_known_position_is_answered_exactly_with_a_lay_that_the_engine_accepts():
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    for case, answer in zip(cases, answers_for(CASES), strict=True):
        assert (answer["id"], answer["tiles"]) == (case["id"], case["max_tiles"])
        if not answer["tiles"]:
            assert answer["table"] == case["table"]
            continue
        hands, opened = [case["rack"], ["G1"]], [case["opened"], True]
        given = {"hands": hands, "table": case["table"], "opened": opened}
        table = tuple(map(tuple, answer["table"]))
        after = GAME.apply(build_state(GAME.key, given, case["rules"]), 0, Lay(table)).state
        assert after.table == table
        assert len(after.hands[0]) == len(case["rack"]) - case["max_tiles"]


@pytest.mark.parametrize(
    ("rack", "rules", "laid"),
    [
        ("R12 R13 R1", {"opening": 25, "high_one": True}, 3),
        ("R12 R13 R1", {"opening": 30, "high_one": True}, 0),
        ("R12 R13 R1", {"opening": 25}, 0),
        ("R1 J J", {"opening": 25, "high_one": True}, 3),
        ("R1 J J", {"opening": 25}, 0),
        ("R10 R11 R12 J B1 G1 Y1 R1", {"opening": 50, "high_one": True}, 8),
        ("R11 R12 R13 J B1 G1 Y1", {"opening": 50, "high_one": True}, 0),
        ("R1 R2 R3", {"opening": 0}, 3),
    ],
)
def test_an_opening_is_worth_its_best_reading(solve, rack, rules, laid):
    assert solve(rack, rules, opened=False)["tiles"] == laid


def test_with_no_opening_a_position_need_not_say_whether_it_has_opened(solve):
    assert solve("R4", {"opening": 0}, table="R1 R2 R3")["tiles"] == 1


def test_a_run_with_both_1s_is_split(solve):
    run = [f"R{number}" for number in range(1, 14)]
    answer = solve("R1", {"high_one": True}, table=[run], opened=True)
    assert answer["table"] == [run[:11], ["R12", "R13", "R1"]]


def test_loose_table_tiles_are_melded_under_the_rules(solve):
    loose = ["R1", "R13", "R12", "B1", "B2", "B3"]
    assert solve("R11", {"high_one": True}, table=loose, opened=True)["tiles"] == 1


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rules": {"wrap": True}}, "no house rule called “wrap”. The rules are opening, high_one"),
        ({"rules": {"opening": 35}}, "“opening” must be one of: 30, 0, 25, 40, 50"),
        ({"rules": {"high_one": 1}}, "“high_one” must be one of: false, true"),
        ({"rules": ["high_one"]}, "each house rule by its name"),
        ({"rules": {}, "rack": "R1 R1 R1 R1"}, "4 copies of R1; there are only 3"),
        ({"rack": "R1 R1 R1"}, 'For five or six players, add "rules"'),
        ({"rules": {}, "table": "R12 R13 R1"}, "go on from 13 to 1"),
        ({"rules": {"high_one": True}, "table": "R13 R1 R2"}, "go on after 13 and 1"),
        ({"rules": {"opening": 50}, "opened": None}, "first 50 points"),
    ],
)
def test_a_refusal_names_its_cause(changes, reason):
    with pytest.raises(BadPosition, match=reason):
        read_position(json.dumps({"table": [], "rack": [], "opened": True} | changes))
