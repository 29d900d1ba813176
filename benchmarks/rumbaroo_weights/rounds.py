"""Builds the C++ model of a round, and plays seeded rounds in it."""

import ctypes
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.rumbaroo_weights.network import Network

# These four follow `model/features.h` and `model/expert.h`.
FEATURES, JUDGED = 112, 82
FIRST, SECOND = 32, 16
EXAMPLE = np.dtype(
    [
        *((name, "i4") for name in ("round", "turn", "winner", "explored", "made")),
        ("seen", "f4", FEATURES),
        ("judged", "f4", (4, JUDGED)),
    ]
)
EXAMPLES_A_ROUND = 200
COMPILER = ("g++", "-std=c++20", "-O3", "-march=native", "-fopenmp-simd", "-shared", "-fPIC")


class Model:
    def __init__(self) -> None:
        sources = sorted((Path(__file__).parent / "model").glob("*.cpp"))
        with TemporaryDirectory() as folder:
            subprocess.run([*COMPILER, *sources, "-o", f"{folder}/play.so"], check=True)  # noqa: S603
            self.library = ctypes.CDLL(f"{folder}/play.so")

    def play(
        self, expert: Network, seats: int, seeds: range, exploring: float
    ) -> tuple[int, np.ndarray]:
        """Expert's wins, and an `EXAMPLE` for each move that it compared."""
        examples = np.empty(EXAMPLES_A_ROUND * len(seeds), EXAMPLE)
        noted = ctypes.c_int(len(examples))
        wins = self.library.play(
            expert.weights.ctypes,
            seats,
            seeds.start,
            len(seeds),
            ctypes.c_float(exploring),
            examples.ctypes,
            ctypes.byref(noted),
        )
        return wins, examples[: noted.value]
