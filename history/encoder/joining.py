"""Join the encoder with the fast methods, by weights fitted on words that neither was taught."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from history.encoder.pairs import Comparison, Context, Pair, choices
from history.methods.pairs import Comparer
from history.methods.records import Gloss, Sense
from history.methods.scorers import Scorer
from history.methods.wording import Reader

_EXAMPLE = 4  # words
_ENOUGH = 20  # pairs


@dataclass(frozen=True, slots=True)
class Weights:
    """Log odds for a unit of each clue. These are the starting values, which few words move little."""

    choosing: tuple[float, ...] = (0.5, 0.5)  # encoder, fast scorer
    verifying: tuple[float, ...] = (0.5, 0.5, -0.5)  # the same, and a bias
    # The three cosines of `Encoder.likeness`, the fast comparer, and a bias.
    comparing: tuple[float, ...] = (3.0, 1.0, 3.0, 0.5, -4.5)
    length: float = 0.0  # added in comparing, for a unit of `wordiness`


@dataclass(frozen=True, slots=True)
class FastScores:
    """The fast methods' log odds, for some pairs and some comparisons."""

    pairs: list[float]
    comparisons: list[float]

    @classmethod
    def of(cls, reader: Reader, pairs: Sequence[Pair], comparisons: Sequence[Comparison]) -> "FastScores":
        scorer, comparer = Scorer(reader), Comparer(reader)
        return cls(
            [
                float(scorer.scores(each.word, each.context.text, [Sense((Gloss(each.gloss),))])[0])
                for each in pairs
            ],
            [
                odds_of(comparer.probability(each.word, each.one.text, each.other.text))
                for each in comparisons
            ],
        )


def odds_of(probability: float) -> float:
    return float(logit(np.clip(probability, 1e-6, 1 - 1e-6)))


def chances(clues: np.ndarray, weights: Sequence[float]) -> np.ndarray:
    """The last weight is the bias."""
    return expit(clues @ np.array(weights[:-1]) + weights[-1])


def wordiness(one: Context, other: Context) -> float:
    """How much longer two contexts are than a dictionary's examples, in logarithms."""
    return float(np.mean([np.log(max(len(each.text.split()) / _EXAMPLE, 1)) for each in (one, other)]))


def same_chances(clues: np.ndarray, weights: Weights) -> np.ndarray:
    """The last clue is the wordiness."""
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
