"""Count the words that stand near each word."""

from dataclasses import dataclass

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from corpus.vectors.stream import BREAK
from corpus.vectors.tally import flush, group_by_word, tally, with_room


@dataclass(frozen=True, slots=True)
class Window:
    """The weight of a word at each distance. A sided window counts words before and after apart."""

    weights: tuple[float, ...]
    sided: bool = False
    crosses_breaks: bool = False


def count_windows(tokens: np.ndarray, size: int, window: Window) -> csr_array:
    """Words by contexts. In a sided window, column `size + w` is w standing after the word."""
    weights = np.array(window.weights, np.float32)
    after = size if window.sided else 0
    counted = _count(np.asarray(tokens), size, weights, after, window.crosses_breaks)
    return csr_array(counted, shape=(size, size + after))


@njit(cache=True, nogil=True)
def _count(
    tokens: np.ndarray, size: int, weights: np.ndarray, after: int, crosses_breaks: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    starts, places = group_by_word(tokens, size)
    row, ends = np.zeros(size + after, np.float32), np.zeros(size + 1, np.int32)
    columns, values, end = np.empty(len(tokens), np.int32), np.empty(len(tokens), np.float32), 0
    for word in range(size):
        columns, values = with_room(columns, end, len(row)), with_room(values, end, len(row))
        for place in places[starts[word] : starts[word + 1]]:
            for step, shift, room in ((-1, 0, np.int64(place)), (1, after, len(tokens) - 1 - place)):
                for distance in range(min(len(weights), room)):
                    context = tokens[place + step * (distance + 1)]
                    if context >= 0:
                        end = tally(row, columns, end, context + shift, weights[distance])
                    elif context == BREAK and not crosses_breaks:
                        break
        flush(row, columns, values, ends[word], end)
        ends[word + 1] = end
    return values[:end], columns[:end], ends
