import json
from pathlib import Path

import pytest

from games.engine.catalogue import GAMES
from games.engine.solver import best_lay
from games.engine.tile_rummy import OPENING, Lay
from tests.support.positions import build_state

GAME = GAMES["tile-rummy"]
POSITIONS = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "data" / "solver.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["id"])
def test_a_known_position_is_answered_exactly_with_a_legal_lay(position):
    before, rack, opened = (
        tuple(map(tuple, position["table"])),
        position["rack"],
        position["opened"],
    )
    solution = best_lay(before, rack, opening=0 if opened else OPENING)
    assert len(solution.laid) == position["max_tiles"]
    if not solution.laid:
        assert solution.table == before
        return
    given = {"hands": [rack, ["G1"]], "table": before, "opened": [opened, True]}
    after = GAME.apply(build_state(GAME.key, given), 0, Lay(solution.table)).state
    assert after.table == solution.table
    assert sorted(after.hands[0] + solution.laid) == sorted(rack)
