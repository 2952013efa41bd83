"""Compiled steps for counting contexts one word at a time.

Visiting all of a word's uses together lets its counts gather in one row that stays in the
processor's cache, which is several times faster than hashing or sorting pairs.
"""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True)
def group_by_word(words: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """A counting sort: word w is found at places[starts[w]:starts[w + 1]]."""
    starts = np.zeros(size + 1, np.int64)
    for word in words:
        if word >= 0:
            starts[word + 1] += 1
    starts = np.cumsum(starts)
    free, places = starts[:-1].copy(), np.empty(starts[-1], np.int32)
    for place, word in enumerate(words):
        if word >= 0:
            places[free[word]] = place
            free[word] += 1
    return starts, places


@njit(cache=True, nogil=True, inline="always")
def tally(row: np.ndarray, columns: np.ndarray, end: int, column: int, weight: float) -> int:
    """Add to the row, listing a column at `end` when it is first met. Returns the list's new end."""
    columns[end] = column  # written every time, since a branch here could not be predicted
    end += row[column] == 0
    row[column] += weight
    return end


@njit(cache=True, nogil=True)
def flush(row: np.ndarray, columns: np.ndarray, values: np.ndarray, start: int, end: int) -> None:
    """Move a finished row into the sparse matrix and leave it empty for the next word."""
    for entry in range(start, end):
        values[entry] = row[columns[entry]]
        row[columns[entry]] = 0


@njit(cache=True, nogil=True)
def with_room(array: np.ndarray, used: int, more: int) -> np.ndarray:
    if used + more < len(array):
        return array
    larger = np.empty(2 * (used + more + 1), array.dtype)
    larger[:used] = array[:used]
    return larger
