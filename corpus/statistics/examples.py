"""Choose a few uses that read well on their own, from early, middle and late texts."""

import numpy as np

from corpus.index.corpus import Corpus
from corpus.index.flags import HEADING, SENTENCE, VERSE
from corpus.index.texts import UNDATED

_CANDIDATES = 90
_WIDTH = 6


def good_examples(corpus: Corpus, positions: np.ndarray, count: int = 3) -> np.ndarray:
    """Sorted positions, each from a different text."""
    texts = corpus.texts
    step = max(len(positions) // (20 * _CANDIDATES), 1)
    by_date = positions[::step][texts.in_order(positions[::step], texts.oldest_first)]
    candidates = by_date[:: max(len(by_date) // _CANDIDATES, 1)]
    scores, rows = _scores(corpus, candidates), np.searchsorted(texts.ends, candidates, "right")
    scores -= 5 * texts.made_up[rows] + 2 * (texts.years[rows] == UNDATED)
    chosen: dict[int, int] = {}
    for part in np.array_split(np.arange(len(candidates)), count):
        if len(fresh := part[~np.isin(rows[part], list(chosen))]):
            best = fresh[scores[fresh].argmax()]
            chosen[rows[best]] = candidates[best]
    return np.array(sorted(chosen.values()), np.int64)


def _scores(corpus: Corpus, positions: np.ndarray) -> np.ndarray:
    """A sentence of known words on both sides, in prose, around a spelling that is hard to misread."""
    around = corpus.windows(positions, _WIDTH, stop=SENTENCE)
    familiar = ((around >= 0) & corpus.lemmas.known[around]).mean(axis=1)
    sureness = corpus.readings.weights[corpus.readings.starts[corpus.at("spellings", positions)]]
    flags = corpus.at("flags", positions)
    return familiar + 2 * sureness - 0.3 * (flags & VERSE > 0) - (flags & HEADING > 0)
