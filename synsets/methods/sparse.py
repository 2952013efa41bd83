"""The few sparse-matrix operations from which graphs and features are built."""

from collections.abc import Hashable, Iterable
from typing import Any, TypeAlias, TypeVar

import numba
import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array, vstack

Array = NDArray[Any]
Matrix: TypeAlias = csr_array
Item = TypeVar("Item", bound=Hashable)
_BLOCK = 4000


def numbered(items: Iterable[Item]) -> dict[Item, int]:
    """Each distinct item with its number, in order of first appearance."""
    return {item: number for number, item in enumerate(dict.fromkeys(items))}


def codes(items: Iterable[Item]) -> Array:
    """An integer for each item, equal for equal items."""
    seen: dict[Item, int] = {}
    return np.array([seen.setdefault(item, len(seen)) for item in items], np.int32)


def matrix(rows: ArrayLike, columns: ArrayLike, values: ArrayLike, shape: tuple[int, int]) -> Matrix:
    """Values given for the same cell add up."""
    places = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    return csr_array((np.broadcast_to(np.asarray(values, np.float32), len(places[0])), places), shape=shape)


def from_cells(cells: dict[tuple[int, int], float], shape: tuple[int, int]) -> Matrix:
    places = np.array(list(cells), np.int32).reshape(-1, 2)
    return matrix(places[:, 0], places[:, 1], list(cells.values()), shape)


def transposed(source: Matrix) -> Matrix:
    return source.T.tocsr()


def rows_of(source: Matrix) -> Array:
    """The row of each stored value."""
    return np.repeat(np.arange(source.shape[0], dtype=np.int32), np.diff(source.indptr))


def with_values(source: Matrix, values: ArrayLike) -> Matrix:
    """The same cells holding other values; those that become zero are dropped."""
    data = np.broadcast_to(values, source.nnz).astype(np.float32)
    result = csr_array((data, source.indices.copy(), source.indptr.copy()), shape=source.shape)
    result.eliminate_zeros()
    return result


def ones(source: Matrix) -> Matrix:
    return with_values(source, 1)


def shares(source: Matrix) -> Matrix:
    """Each row scaled to add up to one."""
    return with_values(source, source.data / source.sum(axis=1)[rows_of(source)])


def tf_idf(counts: Matrix, frequency: Array, documents: int) -> Matrix:
    """Rows of length one, in which a column counts for less the more documents have it."""
    weights = with_values(
        counts, np.sqrt(counts.data) * np.log((documents + 2) / (frequency[counts.indices] + 1))
    )
    return with_values(weights, weights.data / np.sqrt(weights.power(2).sum(axis=1))[rows_of(weights)])


def strongest(source: Matrix, count: int) -> Matrix:
    """Only the `count` largest values of each row."""
    return with_values(source, source.data * (ranks(source.indptr, source.data) < count))


def strongest_product(left: Matrix, right: Matrix, count: int) -> Matrix:
    """`strongest(left @ right, count)`, without ever holding the whole product."""
    starts = range(0, max(left.shape[0], 1), _BLOCK)
    return vstack([strongest(left[start : start + _BLOCK] @ right, count) for start in starts], "csr")


def identity(size: int) -> Matrix:
    return matrix(np.arange(size), np.arange(size), 1, (size, size))


def expand(source: Matrix, rows: Array) -> tuple[Array, Array, Array]:
    """Every cell of the given rows: the place in `rows` that it came from, its column and its value."""
    chosen = source[rows]
    return rows_of(chosen), chosen.indices, chosen.data


def pick(source: Matrix, rows: Array, columns: Array) -> Array:
    """The value of each of these cells."""
    source.sum_duplicates()  # Sorts each row, once, so that SciPy searches by halves.
    return source[rows, columns] if len(rows) else np.empty(0, source.dtype)


@numba.njit(cache=True, nogil=True)
def ranks(bounds: Array, values: Array) -> Array:
    """Each value's place, largest first, within its stretch between two bounds."""
    places = np.empty(len(values), np.int32)
    for stretch in range(len(bounds) - 1):
        start = bounds[stretch]
        for place, cell in enumerate(np.argsort(-values[start : bounds[stretch + 1]], kind="mergesort")):
            places[start + cell] = place
    return places


def meet(left: Matrix, right: Matrix, rows: Array, others: Array) -> tuple[Array, Array, Array]:
    """For each row of `left` and its row of `right`: their products' sum, largest, and the largest's column.

    This reads chosen cells of `left @ right.T` without building it. It is quickest with `rows` sorted.
    """
    return _meet(*_parts(left), *_parts(right), rows.astype(np.int32), others.astype(np.int32), left.shape[1])


def _parts(source: Matrix) -> tuple[Array, Array, Array]:
    # One set of types, so that the loop is compiled once.
    indptr, indices = source.indptr.astype(np.int32, copy=False), source.indices.astype(np.int32, copy=False)
    return indptr, indices, source.data.astype(np.float32, copy=False)


@numba.njit(cache=True, nogil=True)
def _meet(
    bounds: Array,
    columns: Array,
    values: Array,
    other_bounds: Array,
    other_columns: Array,
    other_values: Array,
    rows: Array,
    others: Array,
    width: int,
) -> tuple[Array, Array, Array]:
    total, best = np.zeros(len(rows), np.float32), np.zeros(len(rows), np.float32)
    through, dense = np.full(len(rows), -1, np.int32), np.zeros(width, np.float32)
    for pair, row in enumerate(rows):
        if pair == 0 or row != rows[pair - 1]:
            for cell in range(bounds[row], bounds[row + 1]):
                dense[columns[cell]] = values[cell]
        for cell in range(other_bounds[others[pair]], other_bounds[others[pair] + 1]):
            product = dense[other_columns[cell]] * other_values[cell]
            total[pair] += product
            if product > best[pair]:
                best[pair], through[pair] = product, other_columns[cell]
        if pair + 1 < len(rows) and row != rows[pair + 1]:
            for cell in range(bounds[row], bounds[row + 1]):
                dense[columns[cell]] = 0
    return total, best, through
