"""Join the encoder with the fast methods, by weights fitted on words that neither was taught."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from history.encoder.pairs import Comparison, Context, Headword, Pair, choices
from history.methods.records import Gloss, Sense
from history.methods.scorers import Scorer

_EXAMPLE = 4  # words
_ENOUGH = 20  # pairs


@dataclass(frozen=True, slots=True)
class Weights:
    """Log odds for a unit of each clue. These are the starting values, which few words move little."""

    choosing: tuple[float, ...] = (0.5, 0.5)  # encoder, fast scorer
    verifying: tuple[float, ...] = (0.5, 0.5, -0.5)  # the same, and a bias
    comparing: tuple[float, ...] = (5.0, -2.5)  # `Encoder.likeness`, and a bias
    length: float = 0.0  # added in comparing, for a unit of `wordiness`


def fast_scores(scorer: Scorer, headwords: Iterable[Headword]) -> list[float]:
    """The fast scorer's log odds, in the order of `pairs_of`."""
    return [
        score
        for each in headwords
        for context in chain(*each.senses.values())
        for score in scorer.scores(
            each.word, context.text, [Sense((Gloss(it),)) for it in each.senses]
        ).tolist()
    ]


def chances(clues: np.ndarray, weights: Sequence[float]) -> np.ndarray:
    """The last weight is the bias."""
    return expit(clues @ np.array(weights[:-1]) + weights[-1])


def wordiness(one: Context, other: Context) -> float:
    """How much longer two contexts are than a dictionary's examples, in logarithms."""
    return float(np.mean([np.log(max(len(each.text.split()) / _EXAMPLE, 1)) for each in (one, other)]))


def same_chances(clues: np.ndarray, weights: Weights) -> np.ndarray:
    """The clues are the likeness and the wordiness."""
    return chances(clues, (*weights.comparing[:-1], weights.length, weights.comparing[-1]))


def levelled(weights: Weights, clues: np.ndarray) -> Weights:
    """Long contexts are less alike than short ones, whatever their senses.

    So length gets the weight at which half of these unlabelled pairs of running text share a sense.
    """
    if len(clues) < _ENOUGH or not (longer := clues[:, -1].mean()):
        return weights
    return replace(weights, length=round(float(-np.median(logit(same_chances(clues, weights))) / longer), 4))


def fit(
    pairs: Sequence[Pair], of_pairs: np.ndarray, comparisons: Sequence[Comparison], of_comparisons: np.ndarray
) -> Weights:
    """A pair is as often true as in the dictionaries; two contexts are as likely to share a sense as not."""
    start, truths = Weights(), np.array([pair.true for pair in pairs], bool)
    same = np.array([each.same for each in comparisons], bool)
    evenly = len(same) / 2 / np.bincount(same, minlength=2)[same.astype(int)]
    return Weights(
        _ranking(of_pairs, truths, choices(pairs), start.choosing),
        _logistic(of_pairs, truths, np.ones(len(truths)), start.verifying),
        _logistic(of_comparisons, same, evenly, start.comparing),
    )


def _ranking(
    clues: np.ndarray, truths: np.ndarray, groups: list[list[int]], start: Sequence[float]
) -> tuple[float, ...]:
    rows = np.array([at for group in groups for at in group], int)
    of_row = np.repeat(np.arange(len(groups)), list(map(len, groups)))

    def loss(weights: np.ndarray) -> float:
        odds = np.exp(clues[rows] @ weights)
        return np.log(np.bincount(of_row, odds) / np.bincount(of_row, odds * truths[rows])).sum()

    return _least(loss, start)


def _logistic(
    clues: np.ndarray, truths: np.ndarray, worth: np.ndarray, start: Sequence[float]
) -> tuple[float, ...]:
    signs = np.where(truths, -1, 1)
    return _least(lambda each: worth @ np.logaddexp(0, signs * (clues @ each[:-1] + each[-1])), start)


def _least(loss: Callable[[np.ndarray], float], start: Sequence[float]) -> tuple[float, ...]:
    found = minimize(lambda each: loss(each) + ((each - start) ** 2).sum() / 2, start, method="L-BFGS-B")
    return tuple(found.x.round(4).tolist())
