"""The default model: windows and GraPaVec joined, then drawn towards conjuncts and what dictionaries say."""

from collections.abc import Mapping

import numpy as np
from scipy.sparse import csr_array, hstack

from corpus.vectors.reduce import ppmi, product, svd_vectors
from corpus.vectors.space import unit
from corpus.vectors.windows import Window

WINDOW = Window((2, 1), sided=True)
DIMENSIONS = 300

# Each weight is beside 1 for the windows. They were chosen on the tuning half of AWN's words.
_PATTERNS, _CONJUNCTS = 0.3, 0.4
_WITNESSES = {"translations": 1.3, "definitions": 0.6, "roots": 0.2}


def conjunct_counts(conjuncts: np.ndarray, size: int) -> csr_array:
    first, second = conjuncts[:, conjuncts[0] != conjuncts[1]]
    one_way = csr_array((np.ones(len(first), np.float32), (first, second)), (size, size))
    return csr_array(one_way + one_way.T)


def corpus_vectors(
    windows: csr_array, patterns: csr_array, conjuncts: csr_array, dimensions: int, seed: int
) -> np.ndarray:
    contexts = hstack([ppmi(windows, shift=0.5), np.float32(_PATTERNS) * ppmi(patterns)], format="csr")
    vectors = svd_vectors(contexts, dimensions, seed, power=0.3)
    return unit(vectors + _CONJUNCTS * unit(product(ppmi(conjuncts), vectors)))


def with_witnesses(vectors: np.ndarray, witnesses: Mapping[str, csr_array]) -> np.ndarray:
    """A feature, such as an English word, stands at the mean of the words that have it, and draws them."""
    drawn = vectors.copy()
    for name, counts in witnesses.items():
        features = _tf_idf(counts)
        drawn += _WITNESSES[name] * unit(product(features, unit(product(csr_array(features.T), vectors))))
    return unit(drawn)


def _tf_idf(counts: csr_array) -> csr_array:
    """Rows of length 1. A feature that only one word has ties it to nothing, and is dropped."""
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    rarity = np.log((counts.shape[0] + 1) / np.maximum(holders, 1)) * (holders > 1)
    weighted = counts.sqrt() * rarity.astype(np.float32)
    lengths = np.sqrt(weighted.power(2).sum(axis=1))
    return csr_array(weighted * (1 / np.where(lengths > 0, lengths, 1))[:, None])
