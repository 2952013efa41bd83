"""A trained map of words, as it is kept and shown."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from corpus.som.lattice import Lattice
from corpus.vectors.space import Space

if TYPE_CHECKING:
    from corpus.som.training import Som


@dataclass(frozen=True, eq=False)
class WordMap:
    """It names its words, so it outlives the vectors that it was trained on."""

    lattice: Lattice
    contents: list[list[str]]  # of each cell, its main words first
    ridges: list[float]

    @classmethod
    def of(cls, som: "Som", space: Space, rows: np.ndarray, vectors: np.ndarray) -> "WordMap":
        """A main word is common, and near the middle of its cell."""
        cells = som.place(vectors)
        errors = som.errors(vectors, cells)
        standing = np.log1p(space.counts[rows]) - 1.5 * errors / (errors.std() or 1)
        contents: list[list[str]] = [[] for _ in range(len(som.lattice))]
        for place in np.argsort(-standing, kind="stable").tolist():
            contents[cells[place]].append(space.words[rows[place]])
        return cls(som.lattice, contents, [round(ridge, 5) for ridge in som.ridges().tolist()])

    @classmethod
    def open(cls, folder: Path) -> "WordMap":
        kept = json.loads((folder / "map.json").read_bytes())
        return cls(Lattice(**kept["lattice"]), kept["contents"], kept["ridges"])

    def save(self, folder: Path) -> None:
        (folder / "map.json").write_text(json.dumps(asdict(self), ensure_ascii=False), encoding="utf-8")

    @cached_property
    def cells(self) -> dict[str, int]:
        return {word: cell for cell, words in enumerate(self.contents) for word in words}
