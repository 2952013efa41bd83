"""How much more often two words stand together than chance would have it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Cooccurrence:
    """Words by contexts, in compressed rows, with the totals of each row and column."""

    counts: np.ndarray
    columns: np.ndarray
    ends: np.ndarray
    row_totals: np.ndarray
    column_totals: np.ndarray

    @cached_property
    def _column_shares(self) -> np.ndarray:
        return self.column_totals / max(float(self.column_totals.sum()), 1)

    def lift(self, rows: np.ndarray, columns: np.ndarray, doubt: float) -> np.ndarray:
        """Observed over expected for distinct columns. `doubt`, added to both, draws rare pairs towards 1."""
        places = np.full(len(self.column_totals), -1, np.intp)
        places[columns] = np.arange(len(columns))
        observed = np.zeros((len(rows), len(columns) + 1), np.float32)  # the last column takes the unwanted
        for line, start, end in zip(observed, self.ends[rows], self.ends[rows + 1], strict=True):
            line[places.take(self.columns[start:end])] = self.counts[start:end]
        expected = np.outer(self.row_totals[rows], self._column_shares[columns])
        return (observed[:, :-1] + doubt) / (expected + doubt)
