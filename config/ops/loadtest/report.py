"""What a run prints."""

import math
from collections.abc import Sequence
from typing import Final

from config.command.banner import say
from config.ops.loadtest.measuring import Play

ROW: Final = "{:<40}{:>7}{:>9}{:>12}{:>10}{:>10}"


def heading() -> None:
    say(ROW.format("", "Moves", "Moves/s", "CPU a move", "p50", "p99"))


def row(label: str, play: Play) -> None:
    moves = len(play.latencies)
    times = (play.cpu_a_move, percentile(play.latencies, 50), percentile(play.latencies, 99))
    say(ROW.format(label, moves, f"{moves / play.seconds:.0f}", *map(milliseconds, times)))


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def ratio(cost: float, other: float) -> str:
    # A very short stage can pass between two ticks of the system's CPU clock.
    return f"{cost / other:.2f}" if other else "unknown"
