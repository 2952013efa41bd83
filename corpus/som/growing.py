"""A map that finds its own size, after Fritzke's Growing Grid."""

import numpy as np

from corpus.som.lattice import Lattice
from corpus.som.limits import MAX_CELLS
from corpus.som.training import FINAL_RADIUS, Som, Training, batch_epoch, train
from corpus.vectors.threads import one_blas_thread
from corpus.vectors.trained import Progress

_LEAST_GAIN = 0.01  # of the error on held-out words, for a step that adds about half as many cells again
_SETTLING_RADII = (1.2, 0.8, 0.5, FINAL_RADIUS, FINAL_RADIUS)


@one_blas_thread()
def grow(vectors: np.ndarray, hexagonal: bool, how: Training, progress: Progress = lambda *_: None) -> Som:
    """Add rows and columns where the error is, for as long as words the map has not seen fit it better."""
    shuffled = vectors[np.random.default_rng(how.seed).permutation(len(vectors))]
    held_out, seen = np.split(shuffled, [len(vectors) // 5])
    best = som = train(seen, Lattice(2, 2, hexagonal), how)
    limit, failures = min(MAX_CELLS, len(vectors) // 3), 0
    # One failure is forgiven: a small map often needs two steps before it can part two clusters.
    while failures < 2 and len((som := _enlarged(som, seen)).lattice) <= limit:
        progress(len(som.lattice), limit)
        som = _settled(som, seen)
        wanted = best.quantisation_error(held_out) * (1 - _LEAST_GAIN) ** (failures + 1)
        best, failures = (som, 0) if som.quantisation_error(held_out) < wanted else (best, failures + 1)
    return _settled(best, vectors)


def _settled(som: Som, vectors: np.ndarray) -> Som:
    for radius in _SETTLING_RADII:
        som = batch_epoch(som, vectors, radius)
    return som


def _enlarged(som: Som, vectors: np.ndarray) -> Som:
    cells, shape = som.place(vectors), (som.lattice.rows, som.lattice.columns)
    errors = np.bincount(cells, som.errors(vectors, cells), len(som.lattice)).reshape(shape)
    grid = _with_new_lines(som.weights.reshape(*shape, -1), errors.sum(axis=1))
    grid = _with_new_lines(grid.swapaxes(0, 1), errors.sum(axis=0)).swapaxes(0, 1)
    lattice = Lattice(grid.shape[1], grid.shape[0], som.lattice.hexagonal)
    return Som(lattice, np.ascontiguousarray(grid).reshape(len(lattice), -1), som.metric)


def _with_new_lines(grid: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """Put a line midway between the neighbouring lines that have the most error."""
    gaps = np.argsort(-(errors[:-1] + errors[1:]), kind="stable")[: max(1, round(len(grid) / 4.5))]
    return np.insert(grid, gaps + 1, (grid[gaps] + grid[gaps + 1]) / 2, axis=0)
