"""Join the encoder with the fast scorer, by weights fitted on words that neither was taught."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from history.encoder.pairs import Headword, Pair, choices
from history.methods.records import Gloss, Sense
from history.methods.scorers import Scorer

# The tuning words come from the books that taught the encoder, where it does better than anywhere else.
_AWAY = 0.5


@dataclass(frozen=True, slots=True)
class Weights:
    """Log odds for a unit of each clue. These are the starting values, which few words move little."""

    choosing: tuple[float, ...] = (0.5, 0.5)  # encoder, fast scorer
    verifying: tuple[float, ...] = (0.5, 0.5, -0.5)  # the same, and a bias

    @classmethod
    def fitted(cls, pairs: Sequence[Pair], clues: np.ndarray) -> "Weights":
        """A pair is as often true as in the dictionaries."""
        start, truths = cls(), np.array([pair.true for pair in pairs], bool)
        choosing = _ranking(clues, truths, choices(pairs), start.choosing)
        verifying = logistic(clues, truths, np.ones(len(truths)), start.verifying)
        return cls(*((_AWAY * encoder, *rest) for encoder, *rest in (choosing, verifying)))


def fast_scores(scorer: Scorer, headwords: Iterable[Headword]) -> list[float]:
    """The fast scorer's log odds, in the order of `pairs_of`."""
    return [
        float(score)
        for each in headwords
        for context in chain(*each.senses.values())
        for score in scorer.scores(each.word, context.text, [Sense((Gloss(it),)) for it in each.senses])
    ]


def chances(clues: np.ndarray, weights: Sequence[float]) -> np.ndarray:
    """The last weight is the bias."""
    return expit(clues @ np.array(weights[:-1]) + weights[-1])


def logistic(
    clues: np.ndarray, truths: np.ndarray, worth: np.ndarray, start: Sequence[float]
) -> tuple[float, ...]:
    """Drawn towards `start`. The last weight is the bias."""
    signs = np.where(truths, -1, 1)
    return _least(lambda each: worth @ np.logaddexp(0, signs * (clues @ each[:-1] + each[-1])), start)


def _ranking(
    clues: np.ndarray, truths: np.ndarray, groups: list[list[int]], start: Sequence[float]
) -> tuple[float, ...]:
    rows = np.array([at for group in groups for at in group], int)
    of_row = np.repeat(np.arange(len(groups)), list(map(len, groups)))

    def loss(weights: np.ndarray) -> float:
        odds = np.exp(clues[rows] @ weights)
        return np.log(np.bincount(of_row, odds) / np.bincount(of_row, odds * truths[rows])).sum()

    return _least(loss, start)


def _least(loss: Callable[[np.ndarray], float], start: Sequence[float]) -> tuple[float, ...]:
    found = minimize(lambda each: loss(each) + ((each - start) ** 2).sum() / 2, start, method="L-BFGS-B")
    return tuple(found.x.round(4).tolist())
