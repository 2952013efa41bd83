"""A model's vectors, looked up by spelling."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from corpus.vectors.threads import by_blocks
from lexicon.arabic.spelling import clean, compatible, search_key


def unit(vectors: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
    """Each row at length 1. A row of zeros stays as it is, so no cosine is ever NaN."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.divide(vectors, np.where(lengths > 0, lengths, 1), out=out).astype(np.float32, copy=False)


def cosine(first: np.ndarray | None, second: np.ndarray | None) -> float | None:
    """None, never NaN, where a vector is missing or has no direction."""
    if first is None or second is None or not first.any() or not second.any():
        return None
    return float(unit(first) @ unit(second))


def best_first(scores: np.ndarray, count: int) -> np.ndarray:
    """The places of the highest scores along the last axis."""
    count = min(count, scores.shape[-1])
    best = np.argpartition(scores, -count, axis=-1)[..., -count:]
    order = np.argsort(-np.take_along_axis(scores, best, -1), axis=-1, kind="stable")
    return np.take_along_axis(best, order, -1)


def nearest_rows(matrix: np.ndarray, rows: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each of these rows, the nearest other rows and their cosines."""
    count = min(count, len(matrix) - 1)
    found, cosines = np.zeros((len(rows), count), np.int32), np.zeros((len(rows), count), np.float32)

    def search(block: slice) -> None:
        scores = matrix[rows[block]] @ matrix.T
        scores[np.arange(len(scores)), rows[block]] = -np.inf
        found[block] = best_first(scores, count)
        cosines[block] = np.take_along_axis(scores, found[block], 1)

    by_blocks(len(rows) if count else 0, search)
    return found, cosines


class Space:
    """Words, commonest first, with a vector of length 1 (or 0) for each."""

    def __init__(
        self, words: Sequence[str], matrix: np.ndarray, counts: np.ndarray | None = None, scaled: bool = False
    ) -> None:
        self.words = list(words)
        self.matrix = np.asarray(matrix) if scaled else unit(np.asarray(matrix))
        self.counts = np.zeros(len(self.words), np.int64) if counts is None else np.asarray(counts)
        self._exact = {word: row for row, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.words)

    @classmethod
    def open(cls, folder: Path, part: str = "vectors") -> "Space":
        words = json.loads((folder / "words.json").read_bytes())
        matrix = np.load(folder / f"{part}.npy", mmap_mode="r")
        return cls(words, matrix, np.load(folder / "counts.npy"), scaled=True)

    def save(self, folder: Path, part: str = "vectors") -> None:
        (folder / "words.json").write_text(json.dumps(self.words, ensure_ascii=False), encoding="utf-8")
        np.save(folder / "counts.npy", self.counts)
        np.save(folder / f"{part}.npy", self.matrix)

    def row(self, word: str) -> int | None:
        """The row of this very spelling, or else of the commonest vowelling that it may be."""
        if (exact := self._exact.get(word)) is not None:
            return exact
        return next((row for row in self.find(word) if compatible(word, self.words[row])), None)

    def rows(self, words: Iterable[str]) -> np.ndarray:
        """A row for each word, -1 where the model has none."""
        return np.array([-1 if (row := self.row(word)) is None else row for word in words], np.int32)

    def find(self, query: str) -> list[int]:
        """The rows that a forgiving search finds: the exact spelling, then the commonest."""
        exact = self._exact.get(clean(query))
        return sorted(self._by_key.get(search_key(query), ()), key=lambda row: row != exact)

    def vector(self, word: str) -> np.ndarray | None:
        return self.centroid([word])

    def centroid(self, words: Iterable[str]) -> np.ndarray | None:
        """The mean direction of the known words; None when there is no evidence."""
        rows = self.rows(words)
        total = self.matrix[rows[rows >= 0]].sum(axis=0)
        return unit(total) if total.any() else None

    def nearest(self, target: str | np.ndarray, count: int = 10) -> list[tuple[str, float]]:
        """The words nearest to a vector, or to a word other than itself."""
        vector = self.vector(target) if isinstance(target, str) else unit(target)
        if vector is None or not vector.any():
            return []
        own = self.row(target) if isinstance(target, str) else None
        scores = self.matrix @ vector
        rows = [row for row in best_first(scores, count + 1) if row != own and self.matrix[row].any()]
        return [(self.words[row], float(scores[row])) for row in rows[:count]]

    @cached_property
    def _by_key(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, word in enumerate(self.words):
            if key := search_key(word):
                rows[key].append(row)
        return rows
