"""Word translation probabilities from parallel text, by IBM Model 1 in both directions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from synsets.methods.sparse import Array, Matrix, expand, matrix, numbered, ones, rows_of

ROUNDS = 5
MAX_WORDS = 80  # Longer sentences cost the most and say the least.
_UNALIGNED = 0.02  # The weight of the empty word, which absorbs what has no counterpart.


class Alignment(NamedTuple):
    arabic: str
    english: str
    given_english: float  # p(arabic | english)
    given_arabic: float  # p(english | arabic)
    links: float  # How often the two are expected to translate each other.


def align(sentences: Sequence[tuple[Sequence[str], Sequence[str]]], least: float = 0.02) -> list[Alignment]:
    """The pairs seen together twice or more to which both directions give at least `least`."""
    usable = [pair for pair in sentences if all(0 < len(side) <= MAX_WORDS for side in pair)]
    if not usable:
        return []
    (arabic, arabic_words), (english, english_words) = (_bags(side) for side in zip(*usable, strict=True))
    arabic_token, english_token = _token_pairs(arabic, english)
    keys = arabic.indices[arabic_token].astype(np.int64) * len(english_words) + english.indices[english_token]
    pairs, pair_of, together = np.unique(keys, return_inverse=True, return_counts=True)
    first, second = np.divmod(pairs, len(english_words))
    given_english, links = _model_one(pair_of, arabic_token, second)
    given_arabic, reverse_links = _model_one(pair_of, english_token, first)
    links = np.minimum(links, reverse_links)
    return [
        Alignment(
            arabic_words[first[i]], english_words[second[i]], given_english[i], given_arabic[i], links[i]
        )
        for i in np.flatnonzero((np.minimum(given_english, given_arabic) >= least) & (together > 1))
    ]


def _bags(sentences: Sequence[Sequence[str]]) -> tuple[Matrix, list[str]]:
    words = numbered(word for sentence in sentences for word in sentence)
    rows = np.repeat(np.arange(len(sentences)), [len(sentence) for sentence in sentences])
    columns = [words[word] for sentence in sentences for word in sentence]
    return ones(matrix(rows, columns, 1, (len(sentences), len(words)))), list(words)


def _token_pairs(arabic: Matrix, english: Matrix) -> tuple[Array, Array]:
    """Each Arabic token with each English token of its sentence."""
    tokens = matrix(rows_of(english), np.arange(english.nnz), 1, (english.shape[0], english.nnz))
    return expand(tokens, rows_of(arabic))[:2]


def _model_one(pair_of: Array, produced_token: Array, given_word: Array) -> tuple[Array, Array]:
    probability = np.ones(len(given_word))
    for _ in range(ROUNDS):
        weights = probability[pair_of]
        weights /= (np.bincount(produced_token, weights) + _UNALIGNED)[produced_token]
        links = np.bincount(pair_of, weights)
        probability = links / np.bincount(given_word, links)[given_word]
    return probability, links
