"""Where a map's cells lie, and which of them touch."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Lattice:
    """Cells are numbered row by row. In a hexagonal lattice, odd rows are set in by half a cell."""

    columns: int
    rows: int
    hexagonal: bool = True

    def __len__(self) -> int:
        return self.columns * self.rows

    @classmethod
    def fitting(cls, words: int, hexagonal: bool = True) -> "Lattice":
        """The paper's 35 × 26 for some 28,000 words, and the same shape for other numbers."""
        scale = (min(5.4 * words**0.5, words / 3) / (35 * 26)) ** 0.5
        return cls(max(1, round(35 * scale)), max(1, round(26 * scale)), hexagonal)

    @cached_property
    def centres(self) -> np.ndarray:
        """Touching cells are one unit apart."""
        row, column = np.divmod(np.arange(len(self)), self.columns)
        place = (column + row % 2 / 2, row * 3**0.5 / 2) if self.hexagonal else (column, row)
        return np.column_stack(place).astype(np.float32)

    @cached_property
    def squared_distances(self) -> np.ndarray:
        across, down = self._offsets()
        return across**2 + down**2

    def steps(self) -> np.ndarray:
        """The moves between any two cells: the paper's Manhattan distance between indexes."""
        across, down = self._offsets()
        if not self.hexagonal:
            return across + down
        rows = down / (3**0.5 / 2)
        return np.rint(rows + np.maximum(across - rows / 2, 0))

    def touching(self, cell: int) -> np.ndarray:
        distances = np.linalg.norm(self.centres - self.centres[cell], axis=1)
        return np.flatnonzero(np.abs(distances - 1) < 0.01)

    def _offsets(self) -> tuple[np.ndarray, np.ndarray]:
        across, down = (np.abs(axis[:, None] - axis) for axis in self.centres.T)
        return across, down
