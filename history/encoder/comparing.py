"""Whether two passages share a sense: the chance that their clues stand for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from history.encoder.joining import logistic
from history.encoder.pairs import Context

# The first three clues make one score: the targets' likeness, the likeness of their fits to the word's
# glosses, and a shared neighbour. After them come the wordiness, and the concord on its written senses.
_SHARES = np.array([1, 0.5, 0.35])
_SCORED, _WORDINESS, _CONCORD = slice(3), 3, 4
_WITH_CONCORD = np.array([0.6, 2.2])  # the weights of the other clues' log odds and of the concord
_EXAMPLE, _PLENTY = 4, 11  # words: past the second, more of them make two uses no more alike
_SENTENCE = 0.8  # the wordiness of about nine words
_ENOUGH, _ENOUGH_SENTENCES = 20, 200  # pairs


@dataclass(frozen=True, slots=True)
class Scale:
    """Turns rows of clues into chances. These values serve until it is fitted."""

    means: tuple[float, ...] = (0.5, -0.05, 0.1)
    deviations: tuple[float, ...] = (0.2, 0.02, 0.3)
    odds: tuple[float, ...] = (0.7, 0, 0)  # for a unit of the score and of wordiness, and a bias

    def chances(self, clues: np.ndarray) -> np.ndarray:
        odds, concord = self._terms(clues) @ self.odds[:-1] + self.odds[-1], clues[:, _CONCORD]
        return expit(np.where(np.isnan(concord), odds, _WITH_CONCORD @ [odds, concord]))

    @classmethod
    def fitted(cls, clues: np.ndarray, same: np.ndarray) -> "Scale":
        """Each answer counts as much as the other, among short examples and among sentences."""
        scale, scored = cls(), np.ma.masked_invalid(clues[:, _SCORED])
        if len(scored) >= _ENOUGH:
            means, deviations = scored.mean(axis=0).filled(0), scored.std(axis=0).filled(0)
            scale = cls(tuple(means.tolist()), tuple(np.where(deviations > 1e-6, deviations, 1).tolist()))
        long = (clues[:, _WORDINESS] > _SENTENCE).astype(int)
        evenly = np.bincount(long)[long] / 2 / np.bincount(2 * long + same)[2 * long + same]
        # Among short examples alone, length tells of a dictionary's habits, and gets no weight.
        terms = scale._terms(clues) * [1, long.sum() >= _ENOUGH_SENTENCES]
        return replace(scale, odds=logistic(terms, same, evenly, scale.odds))

    def _terms(self, clues: np.ndarray) -> np.ndarray:
        """A clue that is not a number is missing, and says nothing."""
        scores = np.nan_to_num((clues[:, _SCORED] - self.means) / self.deviations) @ _SHARES
        return np.column_stack([scores, clues[:, _WORDINESS]])


def wordiness(contexts: Sequence[Context]) -> float:
    """How much longer they are than a dictionary's examples, in logarithms."""
    lengths = np.clip([len(each.text.split()) for each in contexts], _EXAMPLE, _PLENTY)
    return float(np.log(lengths / _EXAMPLE).mean())
