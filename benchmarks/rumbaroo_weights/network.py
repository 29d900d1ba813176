"""A small network of rectified units with one output, and Adam's way of fitting it."""

from itertools import pairwise

import numpy as np


class Network:
    def __init__(self, sizes: tuple[int, ...], dice: np.random.Generator) -> None:
        self._shapes = [(inputs + 1, outputs) for inputs, outputs in pairwise((*sizes, 1))]
        first = [dice.normal(0, 0.7 / shape[0] ** 0.5, shape).ravel() for shape in self._shapes]
        self.weights = np.concatenate(first).astype(np.float32)
        self._slope, self._spread = np.zeros_like(self.weights), np.ones_like(self.weights) * 1e-4
        self._inputs: list[np.ndarray] = []

    def layers(self) -> list[np.ndarray]:
        """Views of `weights`: a row for each input, and last the biases."""
        ends = np.cumsum([rows * columns for rows, columns in self._shapes])
        parts = np.split(self.weights, ends[:-1])
        return [part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)]

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        values, self._inputs = rows.reshape(-1, rows.shape[-1]), []
        for layer in self.layers():
            self._inputs.append(np.maximum(values, 0) if self._inputs else values)
            values = self._inputs[-1] @ layer[:-1] + layer[-1]
        return values.reshape(rows.shape[:-1])

    def learn(self, errors: np.ndarray, rate: float) -> None:
        """One step against the loss's slope at each output of the last call."""
        back, slopes = errors.reshape(-1, 1).astype(np.float32) / len(errors), []
        for layer, inputs in zip(self.layers()[::-1], self._inputs[::-1], strict=True):
            slopes = [(inputs.T @ back).ravel(), back.sum(axis=0), *slopes]
            if inputs is not self._inputs[0]:
                back = (back @ layer[:-1].T) * (inputs > 0)
        slope = np.concatenate(slopes)
        self._slope += 0.1 * (slope - self._slope) + 1e-20  # Denormal numbers are slow.
        self._spread += 0.005 * (slope**2 - self._spread) + 1e-16
        self.weights -= rate * (self._slope / np.sqrt(self._spread) + 0.01 * self.weights)
