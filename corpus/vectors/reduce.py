"""From counts to dense vectors: positive pointwise mutual information, then a truncated SVD."""

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from corpus.vectors.space import unit
from corpus.vectors.threads import by_blocks, one_blas_thread


def ppmi(counts: csr_array, smoothing: float = 0.75, shift: float = 0.0, least: float = 0.0) -> csr_array:
    """Rows of length 1. Smoothing keeps rare contexts from dominating (Levy et al. 2015)."""
    contexts = np.bincount(counts.indices, counts.data, counts.shape[1]) ** smoothing
    surprise = np.log(max(contexts.sum(), 1) / np.maximum(contexts, 1e-9)) - shift
    weighted = _ppmi(counts.data, counts.indices, counts.indptr, surprise.astype(np.float32), least)
    return csr_array(weighted, shape=counts.shape)


@njit(cache=True, nogil=True, fastmath=True)
def _ppmi(
    counts: np.ndarray, columns: np.ndarray, ends: np.ndarray, surprise: np.ndarray, least: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    values, kept = np.empty(len(counts), np.float32), np.empty(len(counts), np.int32)
    kept_ends, end = np.zeros(len(ends), np.int32), 0
    for row in range(len(ends) - 1):
        total = counts[ends[row] : ends[row + 1]].sum()
        for entry in range(ends[row], ends[row + 1]):
            values[end] = np.log(counts[entry] / total) + surprise[columns[entry]]
            kept[end] = columns[entry]
            end += (values[end] > 0) & (counts[entry] >= least)
        written = values[kept_ends[row] : end]
        written /= np.sqrt((written * written).sum())
        kept_ends[row + 1] = end
    return values[:end].copy(), kept[:end].copy(), kept_ends


@one_blas_thread()
def svd_vectors(
    matrix: csr_array, dimensions: int, seed: int, power: float = 0.5, passes: int = 2
) -> np.ndarray:
    """Rows of U times the singular values to a power, by randomised subspace iteration (Halko et al. 2011).

    scikit-learn's `randomized_svd` spends most of its time in sparse products that are several
    times slower than `_product`.
    """
    transposed = csr_array(matrix.T)
    basis = np.random.default_rng(seed).standard_normal((matrix.shape[0], dimensions), np.float32)
    for _ in range(passes):
        basis = _orthonormal(product(matrix, product(transposed, basis)))
    projected = product(transposed, basis)
    squares, axes = _principal_axes(projected)
    # One more product is half a further pass: it is U times the singular values squared.
    scale = squares ** (power / 2 - 1)
    return unit(product(matrix, projected) @ (axes * scale).astype(np.float32))


def _principal_axes(tall: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Squared singular values and right singular vectors, largest first, less those due to rounding."""
    blocks = (tall[start : start + 8192].astype(np.float64) for start in range(0, len(tall), 8192))
    squares, axes = np.linalg.eigh(sum((b.T @ b for b in blocks), np.zeros((tall.shape[1],) * 2)))
    real = np.flatnonzero(squares > squares.max(initial=0) * 1e-11)[::-1]
    return squares[real], axes[:, real]


def _orthonormal(tall: np.ndarray) -> np.ndarray:
    squares, axes = _principal_axes(tall)
    return tall @ (axes / np.sqrt(squares)).astype(np.float32)


def dense_vectors(counts: csr_array) -> np.ndarray:
    """The counts themselves, each row at length 1."""
    vectors = np.empty(counts.shape, np.float32)
    by_blocks(len(vectors), lambda rows: unit(counts[rows].toarray(), out=vectors[rows]))
    return vectors


def product(sparse: csr_array, dense: np.ndarray) -> np.ndarray:
    dense, result = np.ascontiguousarray(dense), np.zeros((sparse.shape[0], dense.shape[1]), np.float32)
    by_blocks(
        len(result),
        lambda rows: _product(sparse.data, sparse.indices, sparse.indptr[rows.start :], dense, result[rows]),
    )
    return result


@njit(cache=True, nogil=True, fastmath=True)
def _product(
    values: np.ndarray, columns: np.ndarray, ends: np.ndarray, dense: np.ndarray, result: np.ndarray
) -> None:
    for row in range(len(result)):
        total, spare = result[row], ends[row + 1] - (ends[row + 1] - ends[row]) % 4
        # Four rows at a time keep four reads from memory in flight.
        for at in range(ends[row], spare, 4):
            a, b, c, d = (
                dense[columns[at]],
                dense[columns[at + 1]],
                dense[columns[at + 2]],
                dense[columns[at + 3]],
            )
            wa, wb, wc, wd = values[at], values[at + 1], values[at + 2], values[at + 3]
            for axis in range(len(total)):
                total[axis] += wa * a[axis] + wb * b[axis] + wc * c[axis] + wd * d[axis]
        for at in range(spare, ends[row + 1]):
            a, wa = dense[columns[at]], values[at]
            for axis in range(len(total)):
                total[axis] += wa * a[axis]
