"""Share a word's uses among its senses, by expectation-maximisation.

Each round learns what the senses' uses look like and how common each sense is in each century and text.
A text is always judged by what was learnt from other texts, so that it cannot confirm its own mistakes.
"""

import numpy as np

from history.methods.background import Background
from history.methods.contexts import Contexts
from history.methods.model import CENTURIES, REACH
from history.methods.occurrences import Occurrences

GLOSS = 0.85  # log odds for a standard deviation of fit
TOPIC = 6.0
COLLOCATION = 0.4
ROUNDS = 2
TEXT_PRIOR = 6.0  # uses that a text needs before its own habits count as much as its century's
CENTURY_PRIOR = 8.0
CONFIRMED = 25.0  # a confirmed use, against a guessed one
UNNAMED = 1.25  # the fit of every use to a sense that has no gloss
OTHER = 0.01  # the standing chance that a use is of none of the senses

_FOLDS = 3
_SHARE_STEPS = 4
_FEW = 8.0  # senses and collocations with fewer uses than this are drawn towards the average
_STEPS = np.abs(np.subtract.outer(np.arange(CENTURIES), np.arange(CENTURIES)))
_NEIGHBOURING = (0.35**_STEPS).astype(np.float32)
_NEIGHBOURING[0], _NEIGHBOURING[1:, 0] = 1, 0  # the undated may be of any century, and inform none


class Mixture:
    def __init__(
        self,
        found: Occurrences,
        contexts: Contexts,
        background: Background,
        confirmed: np.ndarray,
        worth: np.ndarray,
    ) -> None:
        """`confirmed` is each use's sense, or -1; `worth` is its weight as evidence."""
        self._found, self._contexts, self._background = found, contexts, background
        self._confirmed = np.flatnonzero(confirmed >= 0)
        self._verdicts, self._worth = confirmed[self._confirmed], worth
        self._text_centuries = found.centuries[found.text_starts]
        self._in_century = (self._text_centuries[:, None] == np.arange(CENTURIES)).astype(np.float32)
        self._folds = np.repeat(np.arange(len(found.text_starts)) % _FOLDS, found.text_sizes)
        self._teaches = (self._folds != np.arange(_FOLDS)[:, None]) * worth
        self._teaches[:, self._confirmed] = CONFIRMED
        self._slots = [
            np.unique(column, return_inverse=True)[1]
            for column in (found.windows[:, REACH - 1], found.windows[:, REACH + 1], found.uses.lemmas)
        ]

    def fit(self, fits: np.ndarray, alive: np.ndarray) -> np.ndarray:
        """The probability of each sense for each use. What a column lacks of 1 is the chance of none."""
        newborn = alive.min(axis=1) < 0.01 * alive.max(axis=1)
        if not newborn.any() or newborn.all():
            return self._fit(fits, alive)
        # An old sense that no gloss names would hand all its late uses to the new one, so it gets a place.
        unnamed = np.ones_like(fits[:1])
        beliefs = self._fit(np.vstack([fits, UNNAMED * unnamed]), np.vstack([alive, unnamed * alive.max()]))
        old = beliefs[:-1] * ~newborn[:, None]
        return beliefs[:-1] + beliefs[-1] * old / (beliefs[:-1].sum(axis=0) + 1e-6)

    def _fit(self, fits: np.ndarray, alive: np.ndarray) -> np.ndarray:
        beliefs = self._settle(GLOSS * fits, alive)
        for _ in range(ROUNDS if len(fits) > 1 else 0):
            beliefs = self._settle(GLOSS * fits + self._learnt(beliefs), alive)
        return beliefs

    def _settle(self, scores: np.ndarray, alive: np.ndarray) -> np.ndarray:
        likelihoods = np.exp(np.clip(scores - scores.max(axis=0), -30, 0)) * alive
        other = OTHER * np.exp(-np.clip(scores.max(axis=0), -2, 30))
        beliefs = self._beliefs(likelihoods, other)
        for _ in range(_SHARE_STEPS):
            beliefs = self._beliefs(likelihoods * self._priors(beliefs), other)
        return beliefs

    def _beliefs(self, joint: np.ndarray, other: np.ndarray) -> np.ndarray:
        beliefs = joint / (joint.sum(axis=0) + other + 1e-30)
        beliefs[:, self._confirmed] = 0
        beliefs[self._verdicts, self._confirmed] = 1
        return beliefs

    def _priors(self, beliefs: np.ndarray) -> np.ndarray:
        starts, sizes = self._found.text_starts, self._found.text_sizes
        worth = np.add.reduceat(beliefs * self._worth, starts, axis=1) @ self._in_century
        shares = worth @ _NEIGHBOURING.T + CENTURY_PRIOR / len(beliefs)
        shares = TEXT_PRIOR * (shares / shares.sum(axis=0))[:, self._text_centuries]
        in_text = np.add.reduceat(beliefs, starts, axis=1) + shares
        scale = (1 / (sizes - 1 + TEXT_PRIOR)).astype(np.float32)
        return np.maximum(np.repeat(in_text * scale, sizes, axis=1) - beliefs * np.repeat(scale, sizes), 1e-4)

    def _learnt(self, beliefs: np.ndarray) -> np.ndarray:
        lessons = self._teaches[:, None] * beliefs  # folds by senses by uses
        topics = TOPIC * self._topics(lessons)
        return topics + COLLOCATION * sum(self._collocations(lessons, slot) for slot in self._slots)

    def _topics(self, lessons: np.ndarray) -> np.ndarray:
        """Nearness to each sense's mean context, as a linear discriminant."""
        contexts, found, flat = self._contexts, self._found, lessons.reshape(-1, lessons.shape[2])
        # Without its century's style taken off, every late use would look like the late sense.
        drifts = self._background.drifts
        by_century = np.add.reduceat(flat, found.text_starts, axis=1) @ self._in_century
        sums = (flat @ contexts.matrix @ contexts.vectors - by_century @ drifts).reshape(
            *lessons.shape[:2], -1
        )
        mass = lessons.sum(axis=2, keepdims=True)
        centre = sums.sum(axis=1, keepdims=True) / (mass.sum(axis=1, keepdims=True) + 1e-6)
        means = (sums - mass * centre) / (mass + _FEW)
        axes = self._background.without_genre(means)
        offsets = (axes * (centre + means / 2)).sum(axis=2, keepdims=True) + axes @ drifts.T
        scores = contexts.summed(axes.reshape(len(flat), -1) @ contexts.vectors.T).reshape(lessons.shape)
        return (scores[self._folds, :, np.arange(len(found))] - offsets[self._folds, :, found.centuries]).T

    def _collocations(self, lessons: np.ndarray, slot: np.ndarray) -> np.ndarray:
        """Log odds from the very word that stands in one place: a collocation keeps to one sense."""
        counts = np.array([[np.bincount(slot, each) for each in fold] for fold in lessons], np.float32)
        mass = counts.sum(axis=2, keepdims=True) + 0.5
        shares = mass / mass.sum(axis=1, keepdims=True)
        odds = np.log((counts / shares + _FEW / 2) / (counts.sum(axis=1, keepdims=True) + _FEW / 2))
        return odds[self._folds, :, slot].T
