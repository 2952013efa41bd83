"""Sparse counts of words by named features, kept beside a model to explain it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_ARRAYS = ("ends", "columns", "counts", "lifts")


@dataclass(frozen=True, slots=True)
class Shared:
    name: str
    counts: list[float]  # for each of the words asked about


@dataclass(frozen=True, slots=True)
class Table:
    """A lift is the logarithm of how much commoner a feature is with a word than with all words."""

    names: Sequence[str]
    ends: np.ndarray
    columns: np.ndarray
    counts: np.ndarray
    lifts: np.ndarray

    @classmethod
    def of(cls, matrix: "csr_array", names: Sequence[str], least: float = 0) -> "Table":
        """Without the entries that are below `least`."""
        kept = np.flatnonzero(matrix.data >= least)
        ends, columns, counts = np.searchsorted(kept, matrix.indptr), matrix.indices[kept], matrix.data[kept]
        of_words, of_features = matrix.sum(axis=1), matrix.sum(axis=0)
        expected = np.repeat(of_words / max(of_words.sum(), 1), np.diff(ends)) * of_features[columns]
        return cls(
            names, ends, columns.astype(np.int32), counts, np.log(counts / expected).astype(np.float16)
        )

    @classmethod
    def open(cls, folder: Path, name: str) -> "Table | None":
        if not (names := folder / f"{name}.json").exists():
            return None
        arrays = (np.asarray(np.load(folder / f"{name}.{array}.npy", mmap_mode="r")) for array in _ARRAYS)
        return cls(json.loads(names.read_bytes()), *arrays)

    def save(self, folder: Path, name: str) -> None:
        (folder / f"{name}.json").write_text(
            json.dumps(list(self.names), ensure_ascii=False), encoding="utf-8"
        )
        for array in _ARRAYS:
            np.save(folder / f"{name}.{array}.npy", getattr(self, array))

    def features(self, row: int) -> dict[str, float]:
        entries = slice(self.ends[row], self.ends[row + 1])
        names = (self.names[column] for column in self.columns[entries].tolist())
        return dict(zip(names, self.counts[entries].tolist(), strict=True))

    def count(self, row: int, column: int) -> float:
        entries = slice(self.ends[row], self.ends[row + 1])
        return float(self.counts[entries][self.columns[entries] == column].sum())

    def shared(self, rows: Sequence[int], count: int) -> list[Shared]:
        """The features that are most typical of several of these words at once."""
        sums, squares = np.zeros((2, len(self.names)))
        for row in rows:
            entries = slice(self.ends[row], self.ends[row + 1])
            typical = np.maximum(self.lifts[entries], 0) * np.log1p(self.counts[entries])
            sums[self.columns[entries]] += typical
            squares[self.columns[entries]] += typical.astype(np.float64) ** 2
        # The sum over all pairs of words of the product of their scores: nought unless two have it.
        scores = sums**2 - squares
        best = [
            column for column in np.argsort(-scores, kind="stable")[:count].tolist() if scores[column] > 1e-6
        ]
        return [Shared(self.names[column], [self.count(row, column) for row in rows]) for column in best]
