"""CPU time of the solver beside `rummikub-solver`: `python -m benchmarks.solver`.

The peer comes with the `bench` extra. It is a yardstick for time only, as some of its answers
are too low. Positions with house rules are timed without it.
"""

import json
import statistics
import sys
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path
from time import perf_counter, process_time
from typing import Any, NamedTuple

from games.engine.solver import best_lay
from games.engine.tile_rummy import OPENING
from games.engine.tiles import JOKER, NUMBER_OF

DATA = Path(__file__).parents[1] / "tests" / "data"
OWN_FILES = {"House": "house-solver.jsonl", "Hardest": "hardest-solver.jsonl"}
BACK_ENDS = {"HiGHS": "HIGHS", "GLPK": "GLPK_MI"}

Position = dict[str, Any]
# Sets a position up, off the clock. The result solves it and counts the tiles laid.
Contestant = Callable[[Position], Callable[[], int]]


def ours(position: Position) -> Callable[[], int]:
    table = tuple(map(tuple, position["table"]))
    rules = position.get("rules", {})
    opening = 0 if position["opened"] else rules.get("opening", OPENING)
    solve = partial(best_lay, opening=opening, high_one=rules.get("high_one", False), effort=None)
    return lambda: len(solve(table, position["rack"]).laid)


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


class Result(NamedTuple):
    """Milliseconds for each position, and how many answers were exact."""

    cpu: list[float]
    clock: list[float]
    exact: int


def measure(contestant: Contestant, file_name: str) -> Result:
    cpu, clock, exact = [], [], 0
    for position in map(json.loads, (DATA / file_name).read_text().splitlines()):
        solve = contestant(position)
        cpu_start, clock_start = process_time(), perf_counter()
        laid = solve()
        cpu.append(1000 * (process_time() - cpu_start))
        clock.append(1000 * (perf_counter() - clock_start))
        exact += laid == position["max_tiles"]
    return Result(cpu, clock, exact)


def main() -> None:
    results = {"Meldhall": measure(ours, "solver.jsonl")}
    try:
        for name, back_end in BACK_ENDS.items():
            results[name] = measure(peer(back_end), "solver.jsonl")
    except ImportError:
        sys.stderr.write("Install the `bench` extra to compare with rummikub-solver.\n")
    results |= {name: measure(ours, file_name) for name, file_name in OWN_FILES.items()}
    our_total = sum(results["Meldhall"].cpu)
    headings = ("CPU ms", "median", "p99", "worst", "clock ms", "worst", "ratio", "exact")
    sys.stdout.write(" " * 10 + "".join(f"{heading:>10}" for heading in headings) + "\n")
    for name, (cpu, clock, exact) in results.items():
        p99 = statistics.quantiles(cpu, n=100, method="inclusive")[-1]
        figures = (sum(cpu), statistics.median(cpu), p99, max(cpu), sum(clock), max(clock))
        columns = "".join(f"{figure:10.2f}" for figure in figures)
        ratio = "" if name in OWN_FILES else f"{sum(cpu) / our_total:.2f}"
        sys.stdout.write(f"{name:10}{columns}{ratio:>10}{f'{exact}/{len(cpu)}':>10}\n")


if __name__ == "__main__":
    main()
