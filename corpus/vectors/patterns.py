"""GraPaVec's patterns: sequences of markers and stars, and the search for the frequent ones."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numba import njit

from corpus.vectors.stream import BREAK
from lexicon.errors import BadInput

# A symbol is STAR, or a marker's place in the list of markers counted from 1.
STAR = 0
Pattern = tuple[int, ...]

MAX_LENGTH = 16  # without a limit, one long passage that is often repeated would swamp the rest
MAX_MOVES = 100_000_000  # sequences times symbols: 400 MB


class Skeleton(NamedTuple):
    """A text as symbols, with the words that fill each star. It begins and ends with a BREAK."""

    symbols: np.ndarray
    fillers: np.ndarray
    filled: np.ndarray  # for each filler, the number of its star


def marker_symbols(markers: Iterable[int], size: int) -> np.ndarray:
    """The symbol of each token value. RARE and BREAK, being negative, index its last two places."""
    symbols, rows = np.full(size + 2, STAR, np.int16), list(markers)
    symbols[rows] = np.arange(1, len(rows) + 1)
    symbols[BREAK] = BREAK
    return symbols


@njit(cache=True, nogil=True)
def skeleton(tokens: np.ndarray, symbol_of: np.ndarray, joker_length: int) -> Skeleton:
    """A run too long for a star ends one pattern with its first words and opens another with its last."""
    symbols = np.full(2 * len(tokens) + 3, BREAK, np.int16)
    fillers, filled = np.empty(2 * len(tokens), np.int32), np.empty(2 * len(tokens), np.int32)
    place, stars, count, run = 1, 0, 0, 0
    for end in range(len(tokens) + 1):
        symbol = symbol_of[tokens[end]] if end < len(tokens) else BREAK
        if symbol == STAR:
            run += 1
            continue
        for star in range((run > 0) + (run > joker_length)):
            first = end - joker_length if star else end - run
            symbols[place + star] = STAR
            place += star + 1
            for word in range(first, first + min(run, joker_length)):
                fillers[count], filled[count] = tokens[word], stars
                count += 1
            stars += 1
        symbols[place] = symbol
        place, run = place + 1, 0
    return Skeleton(symbols[:place], fillers[:count], filled[:count])


def is_pattern(sequence: Pattern) -> bool:
    # Stars never touch, so a longer sequence holds a marker too.
    return STAR in sequence and len(sequence) > 1


def frequent_sequences(symbols: np.ndarray, alphabet: int, threshold: int) -> list[Pattern]:
    """Every sequence met `threshold` times, found by lengthening only those that are frequent so far."""
    ends = np.flatnonzero(symbols != BREAK).astype(np.int32)
    nodes = np.zeros(len(ends), np.int32)
    found: list[Pattern] = []
    level: list[Pattern] = [()]
    while level and len(level[0]) < MAX_LENGTH:
        counts = _count_next(symbols, ends, nodes, len(level), alphabet)
        parents, last = np.nonzero(counts >= threshold)
        check_size(len(found) + len(parents), alphabet)
        children = np.full(counts.shape, -1, np.int32)
        children[parents, last] = np.arange(len(parents))
        ends, nodes = _advance(symbols, ends, nodes, children)
        level = [(*level[p], s) for p, s in zip(parents.tolist(), last.tolist(), strict=True)]
        found += level
    return found


def check_size(sequences: int, alphabet: int) -> None:
    if sequences * alphabet > MAX_MOVES:
        raise BadInput("There are too many patterns. Raise the pattern threshold or choose fewer markers.")


@njit(cache=True, nogil=True)
def _count_next(
    symbols: np.ndarray, ends: np.ndarray, nodes: np.ndarray, size: int, alphabet: int
) -> np.ndarray:
    counts = np.zeros((size, alphabet), np.int32)
    for match in range(len(ends)):
        counts[nodes[match], symbols[ends[match]]] += 1
    return counts


@njit(cache=True, nogil=True)
def _advance(
    symbols: np.ndarray, ends: np.ndarray, nodes: np.ndarray, children: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    kept = 0
    for match in range(len(ends)):
        end = ends[match]
        child = children[nodes[match], symbols[end]]
        ends[kept], nodes[kept] = end + 1, child
        kept += (child >= 0) & (symbols[end + 1] != BREAK)
    return ends[:kept], nodes[:kept]
