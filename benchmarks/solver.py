"""CPU time of the solver beside `rummikub-solver`: `python -m benchmarks.solver`.

The peer comes with the `bench` extra. It is a yardstick for time only, as some of its answers
are too low.
"""

import json
import statistics
import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from time import process_time
from typing import Any

from games.engine.solver import best_lay
from games.engine.tile_rummy import OPENING
from games.engine.tiles import JOKER, NUMBER_OF

POSITIONS = Path(__file__).parents[1] / "tests" / "data" / "solver.jsonl"
BACK_ENDS = {"HiGHS": "HIGHS", "GLPK": "GLPK_MI"}

Position = dict[str, Any]
# Sets a position up, off the clock. The result solves it and counts the tiles laid.
Contestant = Callable[[Position], Callable[[], int]]


def ours(position: Position) -> Callable[[], int]:
    table = tuple(map(tuple, position["table"]))
    opening = 0 if position["opened"] else OPENING
    return lambda: len(best_lay(table, position["rack"], opening=opening).laid)


def peer(back_end: str) -> Contestant:
    from rummikub_solver import MILPSolver, RuleSet

    # Its model grows with the jokers, so each position gets the smallest that will do.
    rule_sets = [RuleSet(jokers=count, solver_backend=MILPSolver(back_end)) for count in range(5)]
    place = {tile: index for index, tile in enumerate((*NUMBER_OF, JOKER))}

    def set_up(position: Position) -> Callable[[], int]:
        # Given the table, it would go on to add to it in the opening turn.
        on_table = list(chain.from_iterable(position["table"])) if position["opened"] else []
        rules = rule_sets[(on_table + position["rack"]).count(JOKER)]
        state = rules.new_game()
        state.initial = not position["opened"]
        state.add_table(*(rules.tiles[place[tile]] for tile in on_table))
        state.add_rack(*(rules.tiles[place[tile]] for tile in position["rack"]))
        return lambda: len(found.tiles) if (found := rules.solve(state)) else 0

    return set_up


def measure(contestant: Contestant, positions: list[Position]) -> tuple[list[float], int]:
    """The milliseconds for each position, and how many answers were exact."""
    times, exact = [], 0
    for position in positions:
        solve = contestant(position)
        start = process_time()
        laid = solve()
        times.append(1000 * (process_time() - start))
        exact += laid == position["max_tiles"]
    return times, exact


def main() -> None:
    positions = [json.loads(line) for line in POSITIONS.read_text().splitlines()]
    results = {"Meldhall": measure(ours, positions)}
    try:
        for name, back_end in BACK_ENDS.items():
            results[name] = measure(peer(back_end), positions)
    except ImportError:
        sys.stderr.write("Install the `bench` extra to compare with rummikub-solver.\n")
    our_total = sum(results["Meldhall"][0])
    sys.stdout.write("solver    total ms  median     p99   worst   ratio  exact\n")
    for name, (times, exact) in results.items():
        p99 = statistics.quantiles(times, n=100)[-1]
        figures = (statistics.median(times), p99, max(times), sum(times) / our_total)
        columns = "".join(f"{figure:8.2f}" for figure in figures)
        sys.stdout.write(f"{name:10}{sum(times):8.0f}{columns}  {exact}/{len(positions)}\n")


if __name__ == "__main__":
    main()
