"""Whether two passages share a sense: three clues in one score, and the chance that the score stands for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from history.encoder.joining import logistic
from history.encoder.pairs import Context

# The targets' likeness, the likeness of their fits to the word's glosses, and a shared neighbour.
_SHARES = np.array([1, 0.5, 0.35])
_EXAMPLE = 4  # words
_ENOUGH = 20  # pairs


@dataclass(frozen=True, slots=True)
class Scale:
    """Turns rows of the three clues and the wordiness into chances. These values serve until it is fitted."""

    means: tuple[float, ...] = (0.5, -0.05, 0.1)
    deviations: tuple[float, ...] = (0.2, 0.02, 0.3)
    odds: tuple[float, ...] = (0.7, 0)  # for a unit of the score, and a bias
    length: float = 0  # for a unit of wordiness

    def chances(self, clues: np.ndarray) -> np.ndarray:
        return expit(self._log_odds(clues))

    @classmethod
    def fitted(cls, examples: np.ndarray, same: np.ndarray, running: np.ndarray) -> "Scale":
        """To labelled pairs of short examples, each answer as likely as the other, and to unlabelled text."""
        scale, both = cls(), np.ma.masked_invalid(np.concatenate([examples, running])[:, :-1])
        if len(both) >= _ENOUGH:
            means, deviations = both.mean(axis=0).filled(0), both.std(axis=0).filled(0)
            scale = cls(tuple(means.tolist()), tuple(np.where(deviations > 1e-6, deviations, 1).tolist()))
        evenly = len(same) / 2 / np.bincount(same, minlength=2)[same.astype(int)]
        return replace(
            scale, odds=logistic(scale._scores(examples)[:, None], same, evenly, scale.odds)
        )._levelled(running)

    def _levelled(self, running: np.ndarray) -> "Scale":
        """Long contexts are less alike, so length gets the weight at which half of these share a sense."""
        if len(running) < _ENOUGH or not (longer := running[:, -1].mean()):
            return self
        return replace(self, length=float(-np.median(self._log_odds(running)) / longer))

    def _scores(self, clues: np.ndarray) -> np.ndarray:
        """A clue that is not a number is missing, and says nothing."""
        return np.nan_to_num((clues[:, :-1] - self.means) / self.deviations) @ _SHARES

    def _log_odds(self, clues: np.ndarray) -> np.ndarray:
        return self.odds[0] * self._scores(clues) + self.odds[1] + self.length * clues[:, -1]


def wordiness(contexts: Sequence[Context]) -> float:
    """How much longer they are than a dictionary's examples, in logarithms."""
    return float(np.mean([np.log(max(len(each.text.split()) / _EXAMPLE, 1)) for each in contexts]))
