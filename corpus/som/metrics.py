"""Find each vector's best matching cell, by any of the paper's three measures."""

import numpy as np
from numba import njit

from corpus.vectors.space import unit
from corpus.vectors.threads import by_blocks

_BLOCK = 1024  # rows whose scores still fit in the processor's cache


def best_cells(vectors: np.ndarray, weights: np.ndarray, metric: str) -> np.ndarray:
    if metric == "manhattan":
        return _nearest_by_manhattan(vectors, weights)
    # The nearest w to x has the largest x·w - |w|²/2, so both measures are one matrix product.
    weights = unit(weights) if metric == "cosine" else weights
    offsets = np.einsum("ij,ij->i", weights, weights) / 2
    cells = np.empty(len(vectors), np.int32)

    def place(block: slice) -> None:
        scores = vectors[block] @ weights.T
        if metric == "euclidean":
            scores -= offsets
        cells[block] = scores.argmax(axis=1)

    by_blocks(len(vectors), place, _BLOCK)
    return cells


def distances(first: np.ndarray, second: np.ndarray, metric: str) -> np.ndarray:
    """From each row of one array to the same row of the other."""
    if metric == "cosine":
        return np.maximum(1 - (unit(first) * unit(second)).sum(axis=-1), 0)
    return np.linalg.norm(first - second, ord=1 if metric == "manhattan" else 2, axis=-1)


@njit(cache=True, nogil=True, fastmath=True)
def _nearest_by_manhattan(vectors: np.ndarray, weights: np.ndarray) -> np.ndarray:
    cells, totals = np.empty(len(vectors), np.int32), np.empty(len(weights), np.float32)
    for row in range(len(vectors)):
        for cell in range(len(weights)):
            total = np.float32(0)
            for axis in range(weights.shape[1]):
                total += abs(vectors[row, axis] - weights[cell, axis])
            totals[cell] = total
        cells[row] = totals.argmin()
    return cells
