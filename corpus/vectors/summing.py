"""Sparse counts kept in files, and added up a band of rows at a time."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from corpus.index.arrays import load_arrays, replace_arrays, starts_of
from corpus.vectors.tally import flush, tally


def keep_counts(path: Path, counts: csr_array) -> None:
    arrays = {"values": counts.data, "columns": counts.indices, "ends": counts.indptr}
    replace_arrays(path, arrays | {"shape": np.array(counts.shape)})


def kept_counts(path: Path) -> csr_array:
    kept = load_arrays(path)
    return csr_array((kept["values"], kept["columns"], kept["ends"]), shape=tuple(kept["shape"]))


def bands(path: Path, count: int) -> list[int]:
    """The bounds of runs of rows that hold equal shares of these counts."""
    ends = load_arrays(path)["ends"]
    cuts = np.searchsorted(ends, np.arange(count) * (int(ends[-1]) / count))
    return sorted({*cuts.tolist(), len(ends) - 1})


def summed_band(paths: Sequence[Path], first: int, last: int) -> csr_array:
    """SciPy adds two matrices at a time, and so copies the total for each one."""
    parts = [load_arrays(path) for path in paths]
    entries = [slice(part["ends"][first], part["ends"][last]) for part in parts]
    values, columns = (
        np.concatenate([part[name][own] for part, own in zip(parts, entries, strict=True)])
        for name in ("values", "columns")
    )
    ends = starts_of(np.concatenate([np.diff(part["ends"][first : last + 1]) for part in parts]))
    shape = (last - first, int(parts[0]["shape"][1]))
    return csr_array(_sum_rows(values, columns, ends, *shape), shape=shape)


@njit(cache=True, nogil=True)
def _sum_rows(
    values: np.ndarray, columns: np.ndarray, ends: np.ndarray, height: int, width: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The matrices stand one below another, each of this height."""
    row, sum_ends, end = np.zeros(width, np.float32), np.zeros(height + 1, np.int32), 0
    sum_columns, sums = np.empty(len(values) + 1, np.int32), np.empty(len(values), np.float32)
    for word in range(height):
        for stacked in range(word, len(ends) - 1, height):
            for entry in range(ends[stacked], ends[stacked + 1]):
                end = tally(row, sum_columns, end, columns[entry], values[entry])
        flush(row, sum_columns, sums, sum_ends[word], end)
        sum_ends[word + 1] = end
    return sums[:end], sum_columns[:end], sum_ends
