"""Expert's chance of winning once its turn is over: a small neural network over what it counts.

`benchmarks/rumbaroo_weights` fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import compress
from math import tanh
from operator import mul
from typing import TypeAlias

from games.engine.rivals.rumbaroo.features import hand_features, pile_features, race_features
from games.engine.rivals.rumbaroo.position import Hand, Position
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.view import View

Rows: TypeAlias = list[list[float]]
"""For each input, its weight in each unit."""


def weights_file(seats: int) -> Traversable:
    """A missed turn is worth far more head to head, so that has weights of its own."""
    return files(__package__) / ("head_to_head.json" if seats == 2 else "crowd.json")


@cache
def layers_for(seats: int) -> list[Rows]:
    """The last row of a layer holds its biases."""
    layers: list[Rows] = json.loads(weights_file(seats).read_text())
    return layers


class Estimate:
    """Lasts for one move. Its positions share hands and races, so each is summed only once."""

    def __init__(self, view: View, unseen: Unseen) -> None:
        self._view, self._unseen = view, unseen
        self._first, *self._later = layers_for(len(view.counts))
        self._hands: dict[Hand, tuple[list[float], int]] = {}
        self._parts: dict[tuple[float, ...], list[float]] = {}

    def chance(self, position: Position) -> float:
        of_the_hand, pile_starts = self._hand(position.hand)
        pile = pile_features(position, self._unseen)
        race = race_features(position, self._view, self._unseen)
        parts = (
            of_the_hand,
            self._part(pile, pile_starts),
            self._part(race, pile_starts + len(pile)),
        )
        units = list(map(sum, zip(*parts, self._first[-1], strict=True)))
        for layer in self._later:
            units = _weighted_sums([max(0, unit) for unit in units] + [1], layer)
        return (1 + tanh(units[0] / 2)) / 2  # From log odds.

    def _hand(self, hand: Hand) -> tuple[list[float], int]:
        if hand not in self._hands:
            features = hand_features(hand, self._unseen)
            self._hands[hand] = _weighted_sums(features, self._first), len(features)
        return self._hands[hand]

    def _part(self, features: list[float], first_row: int) -> list[float]:
        key = (first_row, *features)
        if key not in self._parts:
            self._parts[key] = _weighted_sums(features, self._first[first_row:])
        return self._parts[key]


def _weighted_sums(inputs: Sequence[float], rows: Rows) -> list[float]:
    """Most inputs are 0, and are left out."""
    values = [float(value) for value in inputs if value]
    columns = zip(*compress(rows, inputs), strict=True)
    return [sum(map(mul, values, column)) for column in columns] or [0.0] * len(rows[0])
