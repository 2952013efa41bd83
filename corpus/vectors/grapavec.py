"""GraPaVec (Lebboss et al. 2017): count the patterns in which each word fills a star."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from corpus.vectors.patterns import MAX_LENGTH, STAR, Pattern, Skeleton, check_size, is_pattern
from corpus.vectors.tally import flush, group_by_word, tally, with_room

_LANES = 8


@dataclass(frozen=True, slots=True)
class PatternCounts:
    """Words by slots. A slot is one star of one pattern: the pattern, and the star's place in it."""

    slots: list[tuple[Pattern, int]]
    matrix: csr_array

    def by_pattern(self) -> tuple[list[Pattern], csr_array]:
        """The published vectors, which do not tell a pattern's stars apart. Repeated entries add up."""
        numbers: dict[Pattern, int] = {}
        columns = np.array([numbers.setdefault(p, len(numbers)) for p, _ in self.slots], np.int32)
        merged = (self.matrix.data, columns[self.matrix.indices], self.matrix.indptr)
        return list(numbers), csr_array(merged, shape=(self.matrix.shape[0], len(numbers)))


class Automaton(NamedTuple):
    """Aho and Corasick's: after each symbol, its state is the longest of the sequences that end there.

    State 0 is the empty sequence, and state i + 1 is sequence i.
    """

    moves: np.ndarray
    suffixes: np.ndarray  # the state of a sequence less its first symbol
    lengths: np.ndarray
    slot_ends: np.ndarray  # one past the slot of a sequence's last star


def build_automaton(sequences: Sequence[Pattern], alphabet: int) -> Automaton:
    """The sequences must come shortest first and include every part of each, as frequent ones do."""
    check_size(len(sequences), alphabet)
    states = {sequence: state for state, sequence in enumerate([(), *sequences])}
    facts = [
        (states[s[:-1]], states[s[1:]], len(s), s[-1] if s else 0, s.count(STAR) * is_pattern(s))
        for s in states
    ]
    prefixes, suffixes, lengths, lasts, stars = np.array(facts, np.int32).T.copy()
    # The spare last column is where BREAK, being -1, leads back to the start.
    moves = np.zeros((len(states), alphabet + 1), np.int32)
    for length in range(1, lengths.max() + 1):
        level = np.flatnonzero(lengths == length)
        moves[prefixes[level], lasts[level]] = level
        moves[level] = moves[suffixes[level]]
    return Automaton(moves, suffixes, lengths, np.cumsum(stars, dtype=np.int32))


def slots_of(sequences: Sequence[Pattern]) -> list[tuple[Pattern, int]]:
    patterns = filter(is_pattern, sequences)
    return [(p, place) for p in patterns for place, symbol in enumerate(p) if symbol == STAR]


def sequence_frequencies(text: Skeleton, automaton: Automaton) -> np.ndarray:
    frequencies = np.bincount(_states(text.symbols, automaton.moves), minlength=len(automaton.lengths))
    for length in range(automaton.lengths.max(), 1, -1):
        level = np.flatnonzero(automaton.lengths == length)
        np.add.at(frequencies, automaton.suffixes[level], frequencies[level])
    return frequencies[1:]


def count_slots(text: Skeleton, automaton: Automaton, size: int) -> csr_array:
    stars = np.flatnonzero(text.symbols == STAR)
    slots, ends = _list_slots(text.symbols, stars, _states(text.symbols, automaton.moves), automaton)
    width = automaton.slot_ends[-1]
    return csr_array(_count_fillers(text.fillers, text.filled, slots, ends, size, width), shape=(size, width))


@njit(cache=True, nogil=True)
def _states(symbols: np.ndarray, moves: np.ndarray) -> np.ndarray:
    """Each move waits on memory for the one before, so several stretches of the text advance together.

    A lane starts without its past. The lane before it runs on far enough to put its first states right.
    """
    states, lanes, stretch = (
        np.empty(len(symbols), np.int32),
        np.zeros(_LANES, np.int32),
        len(symbols) // _LANES + 1,
    )
    for step in range(stretch + MAX_LENGTH):
        for lane in range(_LANES):
            place = lane * stretch + step
            if place < len(symbols):
                lanes[lane] = states[place] = moves[lanes[lane], symbols[place]]
    return states


@njit(cache=True, nogil=True)
def _list_slots(
    symbols: np.ndarray, stars: np.ndarray, states: np.ndarray, automaton: Automaton
) -> tuple[np.ndarray, np.ndarray]:
    """The slots that each star fills, listed once for all the words in it."""
    suffixes, lengths, slot_ends = automaton.suffixes, automaton.lengths, automaton.slot_ends
    room = 0
    for reached in states:
        room += lengths[reached] ** 2
    # An upper bound, of which only the pages that are written take up memory.
    slots, ends, end = np.empty(room, np.int32), np.zeros(len(stars) + 1, np.uint32), 0
    for star, place in enumerate(stars):
        after, stars_from_here = 0, 1
        # Once a match starts after this star, so does every match that ends later.
        while lengths[states[place + after]] > after:
            state = states[place + after]
            for _ in range(lengths[state] - max(after, 1)):
                slots[end] = slot_ends[state] - stars_from_here
                state, end = suffixes[state], end + 1
            after += 1
            stars_from_here += symbols[place + after] == STAR
        ends[star + 1] = end
    return slots, ends


@njit(cache=True, nogil=True)
def _count_fillers(
    fillers: np.ndarray, filled: np.ndarray, slots: np.ndarray, slot_ends: np.ndarray, size: int, width: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    starts, places = group_by_word(fillers, size)
    row, ends = np.zeros(width, np.float32), np.zeros(size + 1, np.int32)
    columns, values, end = np.empty(2 * len(fillers), np.int32), np.empty(2 * len(fillers), np.float32), 0
    # Gathered first, so that the processor can wait for many of these scattered reads at once.
    stars = filled[places]
    firsts, lasts = slot_ends[stars], slot_ends[1:][stars]
    for word in range(size):
        columns, values = with_room(columns, end, width), with_room(values, end, width)
        for use in range(starts[word], starts[word + 1]):
            for entry in range(firsts[use], lasts[use]):
                end = tally(row, columns, end, slots[entry], 1)
        flush(row, columns, values, ends[word], end)
        ends[word + 1] = end
    return values[:end], columns[:end], ends
