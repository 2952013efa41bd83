"""Train a self-organising map: in batches by default, or word by word as Lebboss et al. do."""

from dataclasses import dataclass

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from corpus.som.lattice import Lattice
from corpus.som.metrics import best_cells, distances
from corpus.vectors.space import unit
from corpus.vectors.threads import one_blas_thread
from corpus.vectors.trained import Progress

FINAL_RADIUS = 0.35  # small enough that each cell ends near the mean of its own words
_WORDS_PER_REACH = (
    200  # a sample with this many words within one radius orders the map as well as all of them
)
_LEARNING_RATE = 0.5


@dataclass(frozen=True, slots=True)
class Training:
    metric: str = "cosine"  # or "euclidean", "manhattan"
    start: str = "centred"  # or "random"
    rule: str = "batch"  # or "online"
    epochs: int = 20
    seed: int = 0


@dataclass(frozen=True, slots=True)
class Som:
    lattice: Lattice
    weights: np.ndarray
    metric: str

    def place(self, vectors: np.ndarray) -> np.ndarray:
        return best_cells(vectors, self.weights, self.metric)

    def errors(self, vectors: np.ndarray, cells: np.ndarray) -> np.ndarray:
        return distances(vectors, self.weights[cells], self.metric)

    def quantisation_error(self, vectors: np.ndarray) -> float:
        return float(self.errors(vectors, self.place(vectors)).mean())

    def ridges(self) -> np.ndarray:
        """Each cell's mean distance to the cells it touches: the U-matrix."""
        around = (self.weights[self.lattice.touching(cell)] for cell in range(len(self.lattice)))
        gaps = (distances(own, others, self.metric) for own, others in zip(self.weights, around, strict=True))
        return np.array([gap.sum() / max(len(gap), 1) for gap in gaps], np.float32)


@one_blas_thread()
def train(vectors: np.ndarray, lattice: Lattice, how: Training, progress: Progress = lambda *_: None) -> Som:
    random = np.random.default_rng(how.seed)
    som = Som(lattice, _first_weights(vectors, lattice, how.start, random), how.metric)
    widest = max(lattice.columns, lattice.rows, 2) / 2
    if how.rule == "online":
        return _train_online(som, vectors, widest, how.epochs, random, progress)
    for epoch, radius in enumerate(np.geomspace(FINAL_RADIUS, widest / 2, how.epochs)[::-1]):
        progress(epoch, how.epochs)
        som = batch_epoch(som, _sample(vectors, len(lattice), radius, random), radius)
    return som


def batch_epoch(som: Som, vectors: np.ndarray, radius: float) -> Som:
    """Move every cell to the mean of all vectors, each weighted by how near its cell is."""
    cells, size = som.place(vectors), len(som.lattice)
    owned = csr_array((np.ones(len(cells), np.float32), (cells, np.arange(len(cells)))), (size, len(cells)))
    # The floor keeps subnormal numbers, which are very slow, out of the product.
    pull = np.exp(np.maximum(som.lattice.squared_distances / np.float32(-2 * radius**2), -50))
    mass = pull @ np.bincount(cells, minlength=size).astype(np.float32)
    return Som(som.lattice, pull @ (owned @ vectors) / mass[:, None], som.metric)


def _sample(vectors: np.ndarray, cells: int, radius: float, random: np.random.Generator) -> np.ndarray:
    wanted = max(int(_WORDS_PER_REACH * cells / (2 * np.pi * radius**2)), 1000)
    if radius < 1 or wanted >= len(vectors):
        return vectors
    return vectors[random.choice(len(vectors), wanted, replace=False)]


def _first_weights(
    vectors: np.ndarray, lattice: Lattice, start: str, random: np.random.Generator
) -> np.ndarray:
    if start == "random":
        return vectors[random.integers(len(vectors), size=len(lattice))]
    # Cells exactly at the centre would tie for ever, so they lean a little along the data's two main axes.
    centre = vectors.mean(axis=0)
    spread = vectors[random.integers(len(vectors), size=2000)] - centre
    axes = np.linalg.eigh(spread.T @ spread)[1].T[::-1][:2]
    places = (lattice.centres - lattice.centres.mean(axis=0)) / max(lattice.columns, lattice.rows)
    return (centre + places[:, : len(axes)] @ axes * spread.std() / 10).astype(np.float32)


def _train_online(
    som: Som, vectors: np.ndarray, widest: float, epochs: int, random: np.random.Generator, progress: Progress
) -> Som:
    """Equations 3 to 6, with the ratio in equation 6 turned over so that the radius shrinks to 1."""
    steps = som.lattice.steps()
    for epoch in range(epochs):
        progress(epoch, epochs)
        radius = widest * (1 / widest) ** (epoch / epochs)
        rates = (_LEARNING_RATE * (1 - epoch / epochs) * np.exp(-steps / (2 * radius**2))).astype(np.float32)
        for row in random.permutation(len(vectors)):
            _learn(som.weights, vectors[row], rates[som.place(vectors[row : row + 1])[0]])
    return Som(som.lattice, unit(som.weights) if som.metric == "cosine" else som.weights, som.metric)


@njit(cache=True, nogil=True, fastmath=True)
def _learn(weights: np.ndarray, vector: np.ndarray, rates: np.ndarray) -> None:
    for cell in range(len(weights)):
        for axis in range(len(vector)):
            weights[cell, axis] += rates[cell] * (vector[axis] - weights[cell, axis])
