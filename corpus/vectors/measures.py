"""Measure vectors and maps against sets of synonyms."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from corpus.vectors.space import nearest_rows

PAPER_SYNSETS = 900


def synonyms_of(synsets: Iterable[Collection[int]]) -> dict[int, set[int]]:
    synonyms: dict[int, set[int]] = defaultdict(set)
    for synset in synsets:
        for one, other in combinations(set(synset), 2):
            synonyms[one].add(other)
            synonyms[other].add(one)
    return dict(synonyms)


def ten_nearest(matrix: np.ndarray, rows: Collection[int]) -> dict[int, set[int]]:
    """A word with no vector has no neighbours, and so counts as a miss."""
    asked = np.array(sorted(rows), np.int64)
    found, cosines = nearest_rows(matrix, asked, 10)
    return {
        int(row): set(near[near_by > 0].tolist())
        for row, near, near_by in zip(asked, found, cosines, strict=True)
    }


def share_with_synonym(nearest: Mapping[int, set[int]], synonyms: Mapping[int, set[int]]) -> float:
    return sum(bool(nearest[row] & wanted) for row, wanted in synonyms.items()) / max(len(synonyms), 1)


@dataclass(frozen=True, slots=True)
class MapScores:
    pairwise_f: float
    paper_f: float
    cells_in_use: int


def score_map(cell_of: Mapping[int, int], cells: int, synsets: Sequence[Collection[int]]) -> MapScores:
    """`cell_of` lacks the words that have no vector."""
    return MapScores(
        pairwise_f(cell_of, synsets), paper_f(cell_of, cells, synsets), len(set(cell_of.values()))
    )


def pairwise_f(cell_of: Mapping[int, int], synsets: Sequence[Collection[int]]) -> float:
    """Over pairs of the synsets' words: sharing a cell, against sharing a synset."""
    synonyms = synonyms_of(synsets)
    placed = {word: cell_of[word] for word in synonyms if word in cell_of}
    right = sum(placed.get(other) == cell for word, cell in placed.items() for other in synonyms[word])
    together = sum(size * (size - 1) for size in Counter(placed.values()).values())
    return 2 * right / max(together + sum(map(len, synonyms.values())), 1)


def paper_f(cell_of: Mapping[int, int], cells: int, synsets: Sequence[Collection[int]]) -> float:
    """Synsets with two words in one cell, over the synsets (recall) and over the cells (precision)."""
    sample = paper_sample(synsets)
    placed = ([cell_of[word] for word in synset if word in cell_of] for synset in sample)
    retrieved = sum(len(set(places)) < len(places) for places in placed)
    return 2 * retrieved / (len(sample) + cells)


def paper_sample(synsets: Sequence[Collection[int]]) -> list[frozenset[int]]:
    """As in the paper, 900 synsets that are neither single words nor parts of others; here by lot."""
    eligible = _outermost(synsets)
    return [eligible[place] for place in np.random.default_rng(0).permutation(len(eligible))[:PAPER_SYNSETS]]


def _outermost(synsets: Sequence[Collection[int]]) -> list[frozenset[int]]:
    distinct = list(dict.fromkeys(frozenset(synset) for synset in synsets if len(set(synset)) > 1))
    holding = defaultdict(list)
    for synset in distinct:
        for word in synset:
            holding[word].append(synset)
    return [synset for synset in distinct if not any(synset < other for other in holding[min(synset)])]
