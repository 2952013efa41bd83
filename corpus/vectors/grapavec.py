"""GraPaVec (Lebboss et al. 2017): count the patterns in which each word fills a star."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from corpus.vectors.patterns import STAR, Pattern, Skeleton, check_size, is_pattern
from corpus.vectors.stream import BREAK
from corpus.vectors.tally import flush, group_by_word, tally, with_room


@dataclass(frozen=True, slots=True)
class PatternCounts:
    """Words by slots. A slot is one star of one pattern: the pattern, and the star's place in it."""

    slots: list[tuple[Pattern, int]]
    matrix: csr_array

    def by_pattern(self) -> tuple[list[Pattern], csr_array]:
        """The published vectors, which do not tell a pattern's stars apart."""
        numbers: dict[Pattern, int] = {}
        columns = np.array([numbers.setdefault(p, len(numbers)) for p, _ in self.slots], np.int32)
        merge = csr_array(
            (np.ones(len(columns), np.float32), columns, np.arange(len(columns) + 1, dtype=np.int32)),
            shape=(len(columns), len(numbers)),
        )
        return list(numbers), self.matrix @ merge


class Trie(NamedTuple):
    """Node 0 is the empty sequence; node i + 1 is sequence i."""

    children: np.ndarray
    parents: np.ndarray
    lengths: np.ndarray
    first_slots: np.ndarray


def build_trie(sequences: Sequence[Pattern], alphabet: int) -> Trie:
    """The sequences must come shortest first and include every part of each, as frequent ones do."""
    check_size(len(sequences), alphabet)
    nodes = {sequence: node for node, sequence in enumerate([(), *sequences])}
    parents = np.array([nodes[sequence[:-1]] for sequence in nodes], np.int32)
    # The spare last column is where BREAK, being -1, leads nowhere.
    children = np.zeros((len(nodes), alphabet + 1), np.int32)
    children[parents[1:], [sequence[-1] for sequence in sequences]] = np.arange(1, len(nodes))
    stars = [sequence.count(STAR) * is_pattern(sequence) for sequence in nodes]
    lengths = np.array([len(sequence) for sequence in nodes], np.int32)
    return Trie(children, parents, lengths, np.cumsum([0, *stars]).astype(np.int32))


def slots_of(sequences: Sequence[Pattern]) -> list[tuple[Pattern, int]]:
    patterns = filter(is_pattern, sequences)
    return [(p, place) for p in patterns for place, symbol in enumerate(p) if symbol == STAR]


def sequence_frequencies(symbols: np.ndarray, trie: Trie) -> np.ndarray:
    frequencies = np.bincount(_longest_matches(symbols, trie.children), minlength=len(trie.parents))
    for length in range(trie.lengths.max(), 1, -1):
        nodes = np.flatnonzero(trie.lengths == length)
        np.add.at(frequencies, trie.parents[nodes], frequencies[nodes])
    return frequencies[1:]


def count_slots(text: Skeleton, trie: Trie, size: int) -> csr_array:
    counted = _count(text, trie, _longest_matches(text.symbols, trie.children), size)
    return csr_array(counted, shape=(size, trie.first_slots[-1]))


@njit(cache=True, nogil=True)
def _longest_matches(symbols: np.ndarray, children: np.ndarray) -> np.ndarray:
    longest = np.zeros(len(symbols), np.int32)
    for start in range(len(symbols)):
        node, end = 0, start
        while symbols[end] != BREAK and children[node, symbols[end]]:
            node, end = children[node, symbols[end]], end + 1
        longest[start] = node
    return longest


@njit(cache=True, nogil=True)
def _slots_by_star(symbols: np.ndarray, trie: Trie, longest: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The slots that each star fills, listed once for all the words in it."""
    slots, ends, end = np.empty(4 * len(symbols), np.int32), np.zeros(len(symbols) + 1, np.int64), 0
    for place in range(len(symbols)):
        if symbols[place] == STAR:
            if end + trie.lengths[-1] ** 2 >= len(slots):
                slots = with_room(slots, end, trie.lengths[-1] ** 2)
            start, stars_before = place, 0
            # Once a match stops short of this star, so does every match that starts earlier.
            while trie.lengths[longest[start]] > place - start:
                node = longest[start]
                for _ in range(trie.lengths[node] - max(place - start, 1)):
                    slots[end] = trie.first_slots[node] + stars_before
                    node, end = trie.parents[node], end + 1
                start -= 1
                stars_before += symbols[start] == STAR
        ends[place + 1] = end
    return slots, ends


@njit(cache=True, nogil=True)
def _count(
    text: Skeleton, trie: Trie, longest: np.ndarray, size: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    slots, slot_ends = _slots_by_star(text.symbols, trie, longest)
    starts, places = group_by_word(text.fillers, size)
    row, ends = np.zeros(trie.first_slots[-1], np.float32), np.zeros(size + 1, np.int32)
    columns, values, end = np.empty(2 * len(longest), np.int32), np.empty(2 * len(longest), np.float32), 0
    for word in range(size):
        columns, values = with_room(columns, end, len(row)), with_room(values, end, len(row))
        # Gathered first, so that the processor can wait for many of these scattered reads at once.
        stars = text.filled[places[starts[word] : starts[word + 1]]]
        firsts, lasts = slot_ends[stars], slot_ends[stars + 1]
        for use in range(len(stars)):
            for entry in range(firsts[use], lasts[use]):
                end = tally(row, columns, end, slots[entry], 1)
        flush(row, columns, values, ends[word], end)
        ends[word + 1] = end
    return values[:end], columns[:end], ends
