"""Many windows of text as one sparse matrix, so that a table of word scores is applied in one product."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from history.methods.model import REACH, SenseModel

_DISTANCES = np.abs(np.arange(-REACH, REACH + 1))
_NEARNESS = ((_DISTANCES > 0) / (1 + 0.25 * (_DISTANCES - 1))).astype(np.float32)


@dataclass(frozen=True)
class Contexts:
    """`matrix` has a row of length 1 for each window, and a column for each of `words`."""

    model: SenseModel
    words: np.ndarray
    matrix: csr_array

    @classmethod
    def of(cls, model: SenseModel, windows: np.ndarray) -> "Contexts":
        # A word repeated beside itself, as in a list or a definition, says nothing of its sense.
        weights = model.weights[windows] * _NEARNESS * (windows != windows[:, REACH, None])
        weights /= np.sqrt(np.einsum("ij,ij->i", weights, weights) + 0.1)[:, None]
        kept = weights > 0.02
        rows, present = windows[kept], np.zeros(len(model.weights), bool)
        present[rows] = True
        columns = (np.cumsum(present, dtype=np.int32) - 1)[rows]
        ends = np.append(0, np.cumsum(kept.sum(axis=1))).astype(np.int32)
        words = np.flatnonzero(present)
        return cls(model, words, csr_array((weights[kept], columns, ends), shape=(len(windows), len(words))))

    @cached_property
    def vectors(self) -> np.ndarray:
        return self.model.vectors[self.words]

    @cached_property
    def mean(self) -> np.ndarray:
        return self.matrix.sum(axis=0) @ self.vectors / max(self.matrix.shape[0], 1)

    def summed(self, tables: np.ndarray) -> np.ndarray:
        """Each table's score for each window, given its score for each of `words`."""
        return np.ascontiguousarray((self.matrix @ tables.T).T)
