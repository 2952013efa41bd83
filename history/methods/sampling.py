"""Bound the work on any word and any corpus: sparse centuries are read whole, and full ones in part."""

from collections.abc import Iterator

import numpy as np

from corpus.index.arrays import ranges, starts_of
from corpus.index.corpus import Corpus, Shard
from corpus.index.texts import Texts

MOST_USES, MOST_TOKENS = 30_000, 40_000_000
_EARLIEST = 50  # one part in this many goes to the earliest uses, among which the first will be
_STRETCH, _STRETCHES_A_SHARD = 1000, 1000


def sample_uses(
    texts: Texts, positions: np.ndarray, kept: np.ndarray, most: int
) -> tuple[np.ndarray, np.ndarray]:
    """About `most` of the sorted positions, with those in `kept`, and how many uses each stands for."""
    if len(positions) <= most:
        return positions, np.ones(len(positions), np.float32)
    counts = texts.counts(positions)
    earliest = texts.in_order(positions, texts.oldest_first, slice(most // _EARLIEST))
    near = np.searchsorted(positions, kept).clip(max=len(positions) - 1)
    fixed = np.union1d(earliest, near[positions[near] == kept])
    rows, places = _evenly(texts, counts, most)
    chosen = np.union1d(fixed, starts_of(counts)[rows] + places)
    return positions[chosen], _standing_for(texts, counts, positions[chosen], ~np.isin(chosen, fixed))


def sample_shards(corpus: Corpus, most: int = MOST_TOKENS) -> Iterator[Shard]:
    """The whole corpus if it has no more than `most` words, and else that many in stretches."""
    texts = corpus.texts
    sizes = (texts.ends - texts.starts) * texts.live
    if sizes.sum() <= most:
        yield from corpus.shards()
        return
    rows, places = _evenly(texts, -(-sizes // _STRETCH), most // _STRETCH)
    starts = np.sort(texts.starts[rows] + places * _STRETCH)
    ends = np.minimum(starts + _STRETCH, texts.ends[np.sort(rows)])
    for at in range(0, len(starts), _STRETCHES_A_SHARD):
        part = slice(at, at + _STRETCHES_A_SHARD)
        yield Shard(corpus, ranges(starts[part], ends[part]))


def _evenly(texts: Texts, counts: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    """Of so many things in each text, `most`: the text of each, and its place there."""
    order = np.argsort(texts.centuries, kind="stable")
    reached = starts_of(counts[order])
    bounds = reached[np.append(np.unique(texts.centuries[order], return_index=True)[1], len(order))]
    sizes = np.diff(bounds)
    spaced = zip(bounds[:-1], sizes, _quotas(sizes, most), strict=True)
    ranks = np.concatenate(
        [start + np.arange(quota) * size // max(quota, 1) for start, size, quota in spaced]
    )
    places = np.searchsorted(reached, ranks, "right") - 1
    return order[places], ranks - reached[places]


def _quotas(sizes: np.ndarray, most: int) -> np.ndarray:
    """Equal parts, with what a small century cannot use going to the larger."""
    ascending = np.sort(sizes)
    levels = (most - starts_of(ascending)[:-1]) // np.arange(len(sizes), 0, -1)
    return np.minimum(sizes, levels.max())


def _standing_for(texts: Texts, counts: np.ndarray, positions: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    """Those that were drawn share out the rest of their century, so that each century's total is exact."""
    _, of_texts = np.unique(texts.centuries, return_inverse=True)
    totals, centuries = np.bincount(of_texts, counts), of_texts[texts.rows_at(positions)]
    fixed, free = (np.bincount(centuries[each], minlength=len(totals)) for each in (~drawn, drawn))
    return np.where(drawn, ((totals - fixed) / np.maximum(free, 1))[centuries], 1)
