"""Refits Expert's weights for one size of table, and writes them to its `weights.json`."""

import argparse
import json
from pathlib import Path

from benchmarks.rumbaroo_weights.judge import fit_the_judge, watch
from benchmarks.rumbaroo_weights.pupil import Turn, fit_expert, play
from games.engine.rivals.rumbaroo.estimate import WEIGHTS, WEIGHTS_FILE, weights_key

# The arena's figures use the seeds from 0.
JUDGES_SEED, EXPERTS_SEED = 100_000, 200_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, choices=(2, 4), default=2)
    parser.add_argument("--watch", type=int, default=5000, help="rounds that the judge learns from")
    parser.add_argument(
        "--play", type=int, nargs="+", default=[300, 600], help="Expert's rounds before each refit"
    )
    options = parser.parse_args()
    seats, key = options.seats, weights_key(options.seats)
    judge = fit_the_judge([watch(seats, JUDGES_SEED + count) for count in range(options.watch)])
    weights, first = WEIGHTS[key] | judge, EXPERTS_SEED
    turns: list[Turn] = []
    for size in options.play:
        rounds = [play(seats, seed, weights) for seed in range(first, first + size)]
        print(f"Won {sum(won for _, won in rounds)} of {size}", flush=True)
        turns += [turn for played, _ in rounds for turn in played]
        weights, first = fit_expert(turns, judge), first + size
    Path(str(WEIGHTS_FILE)).write_text(json.dumps(WEIGHTS | {key: weights}, indent=2) + "\n")


if __name__ == "__main__":
    main()
