"""The melds that a hint disturbs on the solver's cases, beside the first best lay found.

python -m benchmarks.hints
"""

import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from games.engine.advice import advice_on_lay
from games.engine.solver import Solution, best_lay
from games.engine.solver.positions import Position, read_position
from games.engine.solver.tidiest import TIDYING, tidiest_lay

CASES: Final = Path(__file__).parents[1] / "tests/data/solver.jsonl"
COLUMNS: Final = (
    "Lay",
    "Tiles laid",
    "Melds disturbed",
    "Mean for a lay",
    "Most",
    "Movements",
    "Median time",
    "Worst time",
)


def measure(
    name: str, solve: Callable[..., Solution], positions: Sequence[Position]
) -> tuple[list[Solution], list[int]]:
    """Prints a row. Returns each lay, and how many melds it disturbs."""
    lays, advice, times = [], [], []
    for position in positions:
        opening = 0 if position.opened else position.rules.opening
        began = time.process_time()
        lays.append(solve(position.table, position.rack, opening=opening))
        advice.append(advice_on_lay(position.table, position.rack, lays[-1].table))
        times.append(1000 * (time.process_time() - began))
    disturbed = [len(each.melds) for each in advice]
    cells = (
        name,
        f"{sum(len(each.tiles) for each in advice):,}",
        f"{sum(disturbed):,}",
        f"{statistics.mean(len(each.melds) for each in advice if each.tiles):.2f}",
        max(disturbed),
        f"{sum(len(each.movements) for each in advice):,}",
        f"{statistics.median(times):.1f} ms",
        f"{max(times):.0f} ms",
    )
    print_row(cells)
    return lays, disturbed


def print_row(cells: Sequence[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def main() -> None:
    positions = [read_position(line) for line in CASES.read_text().splitlines()]
    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))
    firsts, by_first = measure("The first best lay", best_lay, positions)
    hints, by_hint = measure("A hint", tidiest_lay, positions)
    tidier = sum(hint < first for hint, first in zip(by_hint, by_first, strict=True))
    proved = sum(
        hint.effort_spent - first.effort_spent <= TIDYING
        for hint, first in zip(hints, firsts, strict=True)
    )
    print(f"\nOf {len(positions)} hints, {tidier} are tidier, and {proved} are proved the tidiest.")


if __name__ == "__main__":
    main()
