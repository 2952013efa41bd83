"""Laatar et al. (2019): the gloss nearest to the context, and the earliest use so labelled as first."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from corpus.vectors.space import unit
from history.methods.dating import Chronicle
from history.methods.model import CENTURIES, NO_WORD
from history.methods.names import WITHOUT_STOP_WORDS
from history.methods.occurrences import Occurrences
from history.methods.records import UNASSIGNED, Assignments, Draft, Sense, SenseHistory, Trace
from history.methods.wording import Reader
from lexicon.arabic.stopwords import is_stop_word
from lexicon.arabic.tokens import words

_FARTHEST = 2.0  # two unit vectors are never further apart
_BLOCK = 20_000


class Published:
    """`vectors` has a row for each of the model's; `periods` numbers each century's period."""

    def __init__(self, name: str, reader: Reader, vectors: np.ndarray, periods: np.ndarray) -> None:
        self._measure, self._reader = name.removesuffix(WITHOUT_STOP_WORDS), reader
        self._vectors, self._periods = vectors, periods
        self._counted = np.asarray(vectors.any(axis=1))
        if name.endswith(WITHOUT_STOP_WORDS):
            self._counted[:-1] &= ~np.array([is_stop_word(word) for word in reader.model.words], bool)

    def passage_scores(self, text: str, senses: Sequence[Sense], century: int = 0) -> np.ndarray:
        return self.scores(self.rows(text)[None], senses, np.array([century]))[:, 0]

    def scores(self, windows: np.ndarray, senses: Sequence[Sense], centuries: np.ndarray) -> np.ndarray:
        """Senses by windows: a cosine, or the word mover's distance negated."""
        glosses = [self.rows(" ".join(gloss.text for gloss in sense.glosses)) for sense in senses]
        if self._measure == "wmd":
            distances = [[self._moving(window, gloss) for window in windows] for gloss in glosses]
            return -np.array(distances).reshape(len(senses), len(windows))
        scores, periods = np.zeros((len(senses), len(windows)), np.float32), self._periods[centuries]
        for period in np.unique(periods) if senses else ():
            weights, rows = self._weights[period], np.flatnonzero(periods == period)
            sums = np.concatenate([self._summed(gloss[None], weights) for gloss in glosses])
            for block in np.split(rows, range(_BLOCK, len(rows), _BLOCK)):
                scores[:, block] = sums @ self._summed(windows[block], weights).T
        return scores

    def draft(self, found: Occurrences, senses: Sequence[Sense]) -> Draft:
        scores, nothing = self.scores(found.windows, senses, found.centuries), np.zeros(len(found), np.uint8)
        best = scores.argmax(axis=0) if senses else np.full(len(found), UNASSIGNED)
        places = found.uses.text_ids, found.uses.offsets, found.uses.lengths, found.years
        chronicle = Chronicle(found, uses := Assignments(*places, best, nothing + 1.0, nothing > 0, nothing))

        def traced(members: np.ndarray) -> Trace:
            dated = np.flatnonzero(members & (found.centuries > 0))
            return chronicle.trace(members, int(dated[0]) if len(dated) else None, nothing, "")

        shares = chronicle.shares(len(senses))
        histories = (SenseHistory(sense, traced(best == at), shares[at]) for at, sense in enumerate(senses))
        return Draft(traced(nothing == 0), tuple(histories), (), uses)

    def rows(self, text: str) -> np.ndarray:
        return np.array([self._reader.word(spelling).row for spelling in words(text)] or [NO_WORD])

    @cached_property
    def _weights(self) -> np.ndarray:
        """Periods by words. IDF is the paper's equation 1; the undated take that of the whole corpus."""
        model, count = self._reader.model, self._periods.max() + 1
        if self._measure != "idf":
            return np.tile(self._counted.astype(np.float32), (count, 1))
        members = self._periods == np.arange(count)[:, None]
        members[self._periods[0]] = True
        members[members @ model.sentences == 0] = np.ones(CENTURIES, bool)
        sentences, holding = members @ model.sentences, members @ model.sentences_with
        return (np.log((sentences[:, None] + 1) / np.maximum(holding, 1)) * self._counted).astype(np.float32)

    def _summed(self, windows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        rows, ends = windows.ravel() % len(weights), np.arange(len(windows) + 1) * windows.shape[1]
        return unit(
            csr_array((weights[rows], rows, ends), shape=(len(windows), len(weights))) @ self._vectors
        )

    def _moving(self, one: np.ndarray, other: np.ndarray) -> float:
        from ot import emd2

        one, other = one[self._counted[one]], other[self._counted[other]]
        if not len(one) or not len(other):
            return _FARTHEST
        costs = np.sqrt(np.maximum(2 - 2 * self._vectors[one] @ self._vectors[other].T, 0), dtype=float)
        return float(emd2(np.full(len(one), 1 / len(one)), np.full(len(other), 1 / len(other)), costs))
