"""Fits Expert's weights afresh for one size of table, and writes them to its folder."""

import argparse
import json
from pathlib import Path

import numpy as np

from benchmarks.rumbaroo_weights.agreement import check_agreement
from benchmarks.rumbaroo_weights.lessons import teach_expert, teach_the_judge
from benchmarks.rumbaroo_weights.network import Network
from benchmarks.rumbaroo_weights.rounds import FEATURES, FIRST, JUDGED, SECOND, Model
from games.engine.rivals.rumbaroo.estimate import weights_file

FIRST_SEED = 100_000
"""The arena's figures use the seeds from 0."""
ROUNDS_A_LESSON = 500
EXPLORING = 0.03
RATE = 0.002
REMEMBERED, REVISED = 20, 2
"""Each lesson also goes over a few of the last ones, since rounds cost more than learning."""
JUDGES_LAYERS = (64, 32)


def fit(model: Model, seats: int, steady: int, settling: int) -> Network:
    dice = np.random.default_rng(0)
    expert = Network((FEATURES, FIRST, SECOND), dice)
    judge = Network((JUDGED, *JUDGES_LAYERS), dice)
    recent: list[np.ndarray] = []
    for lesson in range(steady + settling):
        playing = 3 if seats == 4 and lesson % 8 == 3 else seats  # One network serves both.
        first = FIRST_SEED + lesson * ROUNDS_A_LESSON
        wins, examples = model.play(
            expert, playing, range(first, first + ROUNDS_A_LESSON), EXPLORING
        )
        rate = RATE * min(1, (steady + settling - lesson) / settling)
        recent = [*recent, examples][-REMEMBERED:]
        for place in (*dice.integers(len(recent), size=REVISED), -1):
            teach_the_judge(judge, recent[place], seats, rate, dice)
            teach_expert(expert, judge, recent[place], seats, rate, dice)
        print(
            f"Lesson {lesson + 1}: won {wins} of {ROUNDS_A_LESSON} at {playing} seats", flush=True
        )
    return expert


def write(expert: Network, seats: int) -> None:
    layers = [layer.astype(float).round(4).tolist() for layer in expert.layers()]
    text = json.dumps(layers, separators=(",", ":")).replace("],", "],\n")
    Path(str(weights_file(seats))).write_text(text + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, choices=(2, 4), default=2)
    parser.add_argument("--steady", type=int, default=160, help="lessons at the full rate")
    parser.add_argument("--settling", type=int, default=100, help="lessons as the rate falls")
    options = parser.parse_args()
    model = Model()
    check_agreement(model.library)
    write(fit(model, options.seats, options.steady, options.settling), options.seats)


if __name__ == "__main__":
    main()
