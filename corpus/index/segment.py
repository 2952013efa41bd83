"""A segment: the tokens of some whole texts, with the places of each spelling. It never changes."""

import numpy as np

from corpus.index.arrays import Arrays, grouped, starts_of
from corpus.index.flags import PAUSE
from corpus.index.vocabulary import Readings, Spellings
from lexicon.arabic.context import choose_ranks

_KEPT = ("text_ids", "text_starts", "offsets", "lengths", "flags")


def seal(scanned: Arrays, vocabulary: Arrays) -> Arrays:
    """Give scanned tokens the vocabulary's ids, choose their readings, and invert them."""
    ids = Spellings(vocabulary).exact.pairs(scanned["hashes"])[1]
    spellings = ids[scanned["spellings"]]
    readings = Readings(vocabulary)
    chosen = _choose(readings, spellings, scanned["flags"])
    order = np.argsort(ids)
    return {name: scanned[name] for name in _KEPT} | {
        "spellings": spellings,
        "lemmas": readings.lemmas[chosen],
        "proclitics": readings.proclitics[chosen],
        "terms": ids[order],
        "term_starts": starts_of(np.bincount(scanned["spellings"], minlength=len(ids))[order]),
        "postings": grouped(spellings),
    }


def with_breaks(values: np.ndarray, breaks: np.ndarray) -> np.ndarray:
    """The values, with -1 put in before each one that follows a break."""
    return np.insert(values, np.flatnonzero(breaks), -1)


def _choose(readings: Readings, spellings: np.ndarray, flags: np.ndarray) -> np.ndarray:
    stream = with_breaks(spellings, flags & PAUSE)
    ranks = choose_ranks(readings.starts, readings.weights, readings.tags, stream)
    return readings.starts[spellings] + ranks[stream >= 0]


def postings(segment: Arrays, spellings: np.ndarray) -> np.ndarray:
    """Where in the segment these spellings stand, in order."""
    terms, bounds, places = segment["terms"], segment["term_starts"], segment["postings"]
    starts, ends = bounds[terms.searchsorted(spellings)], bounds[terms.searchsorted(spellings, "right")]
    runs = [
        places[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True) if start < end
    ]
    if len(runs) < 2:
        return runs[0] if runs else places[:0]
    found = np.concatenate(runs)
    found.sort()
    return found
