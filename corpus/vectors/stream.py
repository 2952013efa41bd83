"""The corpus as one array: a word's rank by frequency, RARE, or BREAK."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

BREAK = -1  # punctuation, or the end of a text
RARE = -2  # a word that is too rare to get a vector

SHARD_TOKENS = 3_000_000


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words that get a vector, commonest first."""

    words: list[str]
    counts: np.ndarray
    # For lemmas only. The part of speech is empty where no lexicon knows the word.
    pos: Sequence[str] = ()
    roots: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.words)


@dataclass(frozen=True, slots=True)
class Stream:
    tokens: np.ndarray
    vocabulary: Vocabulary
    length: int  # in words, the rare ones included
    conjuncts: np.ndarray  # two rows: the words on either side of each "and" or "or"


def shard_bounds(tokens: np.ndarray, size: int = SHARD_TOKENS) -> list[tuple[int, int]]:
    """Even ranges that end at breaks. They depend on the text alone, never on the number of workers."""
    shards = max(1, -(-len(tokens) // size))
    cuts = {_next_break(tokens, len(tokens) * shard // shards) for shard in range(1, shards)}
    return list(pairwise([0, *sorted(cuts - {0, len(tokens)}), len(tokens)]))


def _next_break(tokens: np.ndarray, position: int) -> int:
    for start in range(position, len(tokens), 4096):
        if len(found := np.flatnonzero(tokens[start : start + 4096] == BREAK)):
            return start + int(found[0])
    return len(tokens)
