"""The geometry of a line chart, in percentages, so that its text keeps its size at any width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

MOST_STEPS_UP: Final = 4
MOST_STEPS_ACROSS: Final = 6
MOST_MARKERS: Final = 16
MARKERS: Final = (
    "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "M-4.5-4.5h9v9h-9z",
    "M0-6 6 5H-6z",
    "M0-6.5 6.5 0 0 6.5-6.5 0z",
    "M0 6 6-5H-6z",
    "M-2.5-6.5h5v4h4v5h-4v4h-5v-4h-4v-5h4z",
)


@dataclass(frozen=True)
class Tick:
    value: int
    at: str


@dataclass(frozen=True)
class Line:
    number: int
    """Picks its colour, dashes and marker."""
    points: list[tuple[str, str]]

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def marker(self) -> str:
        return MARKERS[self.number % len(MARKERS)]

    @property
    def marked(self) -> list[tuple[str, str]]:
        return self.points[:: -math.ceil(len(self.points) / MOST_MARKERS)]


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    across: list[Tick]
    up: list[Tick]
    goal: Tick | None


def line_chart(
    series: Sequence[Sequence[int]],
    first: int = 0,
    goal: int | None = None,
    span: Sequence[int] = (),
) -> Chart:
    """Each series has a value for `first`, `first + 1` and so on, and at least two.

    The axis reaches the values in `span`, whether or not a line does.
    """
    values = [value for line in (*series, span) for value in line] + ([goal] if goal else [])
    step = _round_step(max(values) - min(values), MOST_STEPS_UP)
    low = min(values) // step * step
    high = max(math.ceil(max(values) / step) * step, low + step)
    steps = len(series[0]) - 1

    # Strings, since a template would write a float with the reader's decimal comma.
    def x(index: int) -> str:
        return f"{100 * index / steps:.2f}"

    def y(value: int) -> str:
        return f"{100 * (high - value) / (high - low):.2f}"

    stride = _round_step(steps, MOST_STEPS_ACROSS)
    return Chart(
        lines=[
            Line(number, [(x(index), y(value)) for index, value in enumerate(line)])
            for number, line in enumerate(series)
        ],
        across=[
            Tick(first + index, x(index)) for index in range(-first % stride, steps + 1, stride)
        ],
        up=[Tick(value, y(value)) for value in range(low, high + 1, step)],
        goal=Tick(goal, y(goal)) if goal else None,
    )


def _round_step(span: int, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers `span` in so many steps."""
    scale = 1
    while True:
        for step in (scale, 2 * scale, 5 * scale):
            if step * most_steps >= span:
                return step
        scale *= 10
