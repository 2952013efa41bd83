"""Random text, against which a word's uses are measured."""

import numpy as np

from history.methods.contexts import Contexts
from history.methods.model import CENTURIES, SenseModel

DAMPING = 3.0  # a direction that varies this many times more than the average counts half


class Background:
    def __init__(self, model: SenseModel) -> None:
        self.contexts, self.centuries = Contexts.of(model, model.background), model.background_centuries
        self.mean = self.contexts.mean
        self.vectors = self.contexts.matrix @ self.contexts.vectors - self.mean
        self.drifts = by_century(
            self.vectors.T, self.centuries
        ).T  # each century's mean, less the overall one
        variances, axes = np.linalg.eigh(self.vectors.T @ self.vectors)
        kept = 1 / (1 + variances / (DAMPING * variances.mean() + 1e-9))
        self._filter = ((axes * kept) @ axes.T).astype(np.float32)

    def without_genre(self, vectors: np.ndarray) -> np.ndarray:
        """Damp the directions in which all text varies most: verse or prose, chains of narrators, law."""
        return vectors @ self._filter


def by_century(values: np.ndarray, centuries: np.ndarray) -> np.ndarray:
    members = (centuries[:, None] == np.arange(CENTURIES)).astype(np.float32)
    return values @ members / np.maximum(members.sum(axis=0), 1)
