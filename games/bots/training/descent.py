"""Gradient descent for `Layers`."""

from itertools import pairwise

import numpy as np

from games.bots.strong.arrays import Floats
from games.bots.strong.network import Layers

_MOMENTUM = 0.9
_MEMORY = 0.99
_REFRESH_EVERY = 20


def random_layers(rng: np.random.Generator, *widths: int, last_gain: float = 0.1) -> Layers:
    matrices = [
        np.vstack([rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]).astype(np.float32)
        for inputs, outputs in pairwise(widths)
    ]
    matrices[-1] *= last_gain
    return Layers(matrices)


class MatrixDescent:
    """SOAP (Vyas et al., arXiv 2409.11321): Adam, along the principal axes of a matrix's gradients.

    The features overlap heavily, and turning to those axes lets the rare ones be learnt as fast as the common.
    """

    def __init__(self, matrix: Floats) -> None:
        self.matrix = matrix
        self.steps = 0
        self.mean, self.square = np.zeros_like(matrix), np.zeros_like(matrix)
        self.spreads = [np.zeros((side, side), np.float32) for side in matrix.shape]
        self.axes: list[Floats] = []

    def step(self, gradient: Floats, rate: float) -> None:
        self.spreads[0] += (1 - _MEMORY) * (gradient @ gradient.T - self.spreads[0])
        self.spreads[1] += (1 - _MEMORY) * (gradient.T @ gradient - self.spreads[1])
        if self.steps < _REFRESH_EVERY or self.steps % _REFRESH_EVERY == 0:
            self.axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        self.steps += 1
        rows, columns = self.axes
        self.mean += (1 - _MOMENTUM) * (gradient - self.mean)
        self.square += (1 - _MEMORY) * ((rows.T @ gradient @ columns) ** 2 - self.square)
        turned = rows.T @ self.mean @ columns / (np.sqrt(self.square / (1 - _MEMORY**self.steps)) + 1e-8)
        self.matrix -= rate * (rows @ turned @ columns.T)


class Descent:
    def __init__(self, layers: Layers) -> None:
        self.descents = [MatrixDescent(matrix) for matrix in layers.matrices]

    def step(self, values: list[Floats], slope: Floats, rate: float) -> Floats:
        """Lowers a loss, given a run's values and the loss's slope in its outputs. Returns its slope in `added`."""
        for depth, descent in reversed(list(enumerate(self.descents))):
            inputs = values[depth]
            gradient = np.vstack([inputs.T @ slope, np.ones(len(slope), np.float32) @ slope])
            if depth:
                slope = np.dot(slope, descent.matrix[:-1].T)
                slope *= inputs > 0
            descent.step(gradient, rate)
        return slope
