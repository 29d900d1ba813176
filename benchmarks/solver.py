"""CPU time of the `solve` command beside `rummikub-solver`: `python -m benchmarks.solver`.

The command's time is its whole process's, less that of a run with no positions. So it includes
reading, filling the lookup tables and printing. The peer comes with the `bench` extra. It is a
yardstick for time only, as some of its answers are too low.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, NamedTuple

from benchmarks.hints import print_row
from benchmarks.solver_positions import positions
from games.engine.tiles import JOKER, NUMBER_OF

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
BACK_ENDS = {"GLPK": "GLPK_MI", "HiGHS": "HIGHS"}
RUNS = 9

Position = dict[str, Any]


class Result(NamedTuple):
    seconds: float
    laid: list[int]


def run_solve(file: str, data_dir: str) -> Result:
    before = _childrens_cpu()
    output = subprocess.run(  # noqa: S603 - Our own command.
        [sys.executable, ROOT / "manage.py", "solve", file],
        env=os.environ | {"MELDHALL_DATA_DIR": data_dir},
        capture_output=True,
        check=True,
    ).stdout
    seconds = _childrens_cpu() - before
    return Result(seconds, [json.loads(line)["tiles"] for line in output.splitlines()])


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def peer(back_end: str) -> Callable[[list[Position]], Result]:
    """Only its solving is on the clock: not its rule sets, nor setting a position up."""
    from rummikub_solver import MILPSolver, RuleSet

    # Its model grows with the jokers, so each position gets the smallest that will do.
    rule_sets = [RuleSet(jokers=count, solver_backend=MILPSolver(back_end)) for count in range(5)]
    place = {tile: index for index, tile in enumerate((*NUMBER_OF, JOKER))}

    def set_up(position: Position) -> Callable[[], Any]:
        # Given the table, it would go on to add to it in the opening turn.
        on_table = list(chain.from_iterable(position["table"])) if position["opened"] else []
        rules = rule_sets[(on_table + position["rack"]).count(JOKER)]
        state = rules.new_game()
        state.initial = not position["opened"]
        state.add_table(*(rules.tiles[place[tile]] for tile in on_table))
        state.add_rack(*(rules.tiles[place[tile]] for tile in position["rack"]))
        return partial(rules.solve, state)

    def solve_all(cases: list[Position]) -> Result:
        solvers = [set_up(position) for position in cases]
        began = process_time()
        laid = [len(found.tiles) if (found := solve()) else 0 for solve in solvers]
        return Result(process_time() - began, laid)

    return solve_all


def compare(file: Path, back_ends: dict[str, str], data_dir: str) -> None:
    """Prints a row. The peer does a share between the command's runs, to meet the same load."""
    cases = [json.loads(line) for line in file.read_text().splitlines()]
    peers = {name: peer(back_end) for name, back_end in back_ends.items()}
    times, lower = [], 0
    peer_times: dict[str, float] = defaultdict(float)
    for run in range(RUNS):
        ours = run_solve(str(file), data_dir)
        times.append(ours.seconds - run_solve(os.devnull, data_dir).seconds)
        for name, solve_all in peers.items():
            theirs = solve_all(cases[run::RUNS])
            peer_times[name] += theirs.seconds
            lower += sum(a < b for a, b in zip(ours.laid[run::RUNS], theirs.laid, strict=True))
    lower += sum(
        laid != case.get("max_tiles", laid) for laid, case in zip(ours.laid, cases, strict=True)
    )
    median = statistics.median(times)
    own = f"{1000 * median:,.0f} ms ({1000 * min(times):,.0f} to {1000 * max(times):,.0f})"
    others = [
        f"{1000 * seconds:,.0f} ms, {seconds / median:.1f} times" if seconds else ""
        for seconds in map(peer_times.__getitem__, BACK_ENDS)
    ]
    print_row([file.name, len(cases), own, *others, lower])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    # GLPK aborts the whole process on one position of seed 1.
    parser.add_argument("--seed", type=int, default=2, help="of the positions from play")
    seed = parser.parse_args().seed
    back_ends = BACK_ENDS if find_spec("rummikub_solver") else {}
    if not back_ends:
        sys.stderr.write("Install the `bench` extra to compare with rummikub-solver.\n")
    columns = ["Positions", "Count", "`solve`", *BACK_ENDS, "Answers wrong, or below the peer's"]
    print_row(columns)
    print_row(["---"] * len(columns))
    with TemporaryDirectory() as folder:
        played = Path(folder) / f"seed-{seed}.jsonl"
        played.write_text("".join(json.dumps(position) + "\n" for position in positions(seed)))
        for file in (played, DATA / "solver.jsonl"):
            compare(file, back_ends, folder)
        for name in ("house-solver.jsonl", "hardest-solver.jsonl"):
            compare(DATA / name, {}, folder)


if __name__ == "__main__":
    main()
