"""A word's rate per million words in each century or region, with an interval that allows for burstiness."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from corpus.index.arrays import distinct
from corpus.index.corpus import Corpus
from corpus.index.texts import NO_CENTURY, Texts

MILLION = 1_000_000
THIN_WORDS = 100_000
THIN_TEXTS = 3
_Z = 1.96


@dataclass(frozen=True, slots=True)
class Rate:
    """`low` and `high` bound a 95% interval. `texts` counts those that use the word."""

    count: int
    texts: int
    words: int
    per_million: float
    low: float
    high: float
    thin: bool


def by_century(corpus: Corpus, positions: np.ndarray) -> dict[int, Rate]:
    return century_rates(corpus.texts, corpus.texts.counts(corpus.own(positions)))


def century_rates(texts: Texts, counts: np.ndarray) -> dict[int, Rate]:
    """From each text's count: every century that has texts, in order. Nought is the time before the Hijra."""
    rates = _by_group(texts, counts, texts.centuries)
    return {century: rate for century, rate in rates.items() if century != NO_CENTURY}


def region_rates(texts: Texts, counts: np.ndarray) -> dict[str, Rate]:
    rates = _by_group(texts, counts, texts.regions)
    return {texts.region_names[code]: rate for code, rate in rates.items() if code}


def _by_group(texts: Texts, counts: np.ndarray, groups: np.ndarray) -> dict[int, Rate]:
    members = ((group, groups == group) for group in distinct(groups[texts.words > 0]).tolist())
    return {group: rate_of(counts[rows], texts.words[rows]) for group, rows in members}


def rate_of(counts: np.ndarray, words: np.ndarray) -> Rate:
    """From the count and the size of each text."""
    counts, words = counts[words > 0], words[words > 0]
    count, size = int(counts.sum()), int(words.sum())
    spread = _overdispersion(counts, words)
    scale = MILLION / max(size, 1)
    low, high = (bound * spread * scale for bound in _poisson_interval(count / spread))
    thin = size < THIN_WORDS or len(words) < THIN_TEXTS
    return Rate(count, int(np.count_nonzero(counts)), size, count * scale, low, high, thin)


def _overdispersion(counts: np.ndarray, words: np.ndarray) -> float:
    """The variance between texts over Poisson's: a hundred uses in one book are weak evidence."""
    if len(counts) < 2 or not counts.any():
        return 1.0
    residuals = counts - counts.sum() * (words / words.sum())
    return max(1.0, float((residuals**2).sum() * len(counts) / (len(counts) - 1) / counts.sum()))


def _poisson_interval(count: float) -> tuple[float, float]:
    """Byar's approximation, which takes fractions of a count and needs no SciPy in a page."""
    low = count * (1 - 1 / (9 * count) - _Z / (3 * sqrt(count))) ** 3 if count else 0.0
    above = count + 1
    return max(low, 0.0), above * (1 - 1 / (9 * above) + _Z / (3 * sqrt(above))) ** 3
