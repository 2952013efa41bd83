"""People's decisions, laid over the index as it is read: marked passages and corrected analyses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from corpus.index.arrays import locate
from corpus.index.vocabulary import Lemma


class Mark(NamedTuple):
    """The characters from `start` to `end` are QUOTED or ADDED."""

    text_id: int
    start: int
    end: int
    flag: int


class Correction(NamedTuple):
    """The right lemma for a spelling everywhere or, with a text and an offset, for one word."""

    lemma: Lemma
    spelling: str = ""
    text_id: int | None = None
    offset: int = 0


class Stretches:
    """A set of positions, given as ranges that may overlap."""

    def __init__(self, starts: np.ndarray, ends: np.ndarray) -> None:
        order = np.argsort(starts)
        starts, reach = starts[order], np.maximum.accumulate(ends[order])
        opens = np.ones(len(starts), bool)
        opens[1:] = starts[1:] > reach[:-1]
        self.edges = np.column_stack([starts[opens], reach[np.roll(opens, -1)]]).ravel()

    def hold(self, positions: np.ndarray) -> np.ndarray:
        """Which of the sorted positions are in the set."""
        if len(positions) <= len(self.edges):
            return (np.searchsorted(self.edges, positions, "right") & 1).astype(bool)
        runs = np.diff(np.searchsorted(positions, self.edges), prepend=0, append=len(positions))
        return np.repeat(np.arange(len(runs)) & 1 > 0, runs)

    def outside(self, positions: np.ndarray) -> np.ndarray:
        held = self.hold(positions)
        return positions[~held] if held.any() else positions

    def below(self, positions: np.ndarray) -> np.ndarray:
        """How many of the set's positions come before each of these."""
        if not len(self.edges):
            return np.zeros(len(positions), np.int64)
        covered = np.cumsum(np.diff(self.edges, prepend=self.edges[0]) * (np.arange(len(self.edges)) & 1))
        return np.interp(positions, self.edges, covered).round().astype(np.int64)


class Replacements:
    """Lemma ids by key, which is a spelling's id or a position."""

    def __init__(self, keys: Sequence[int] | np.ndarray, lemmas: Sequence[int]) -> None:
        pairs = sorted({int(key): lemma for key, lemma in zip(keys, lemmas, strict=True) if key >= 0}.items())
        self.keys, self.lemmas = np.array(pairs, np.int64).reshape(-1, 2).T

    def __bool__(self) -> bool:
        return len(self.keys) > 0

    def apply(self, keys: np.ndarray, lemmas: np.ndarray) -> None:
        found, places = locate(self.keys, keys)
        lemmas[found] = self.lemmas[places]

    def leading_to(self, lemmas: np.ndarray) -> np.ndarray:
        return self.keys[np.isin(self.lemmas, lemmas)] if self else self.keys
