"""Where some spellings or lemmas stand, as people's corrections have it."""

from typing import TYPE_CHECKING

import numpy as np

from corpus.index.arrays import distinct, joined, locate
from corpus.index.store import Part

if TYPE_CHECKING:
    from corpus.index.corpus import Corpus


class SpellingPlaces:
    def __init__(self, corpus: "Corpus", spellings: np.ndarray) -> None:
        self._corpus, self._spellings = corpus, distinct(spellings)

    def __call__(self, part: Part) -> np.ndarray:
        corpus = self._corpus
        return corpus.within(corpus.index.positions(self._spellings, part), corpus.texts.live)


class LemmaPlaces:
    """Where one of these lemmas is the likeliest reading, or a reading of at least `least_weight`.

    The spellings in `spelt` count however they were read. A corrected word counts only as corrected.
    """

    def __init__(
        self,
        corpus: "Corpus",
        lemmas: np.ndarray,
        least_weight: float | None = None,
        spelt: np.ndarray | None = None,
    ) -> None:
        self._corpus, self._lemmas, readings = corpus, lemmas, corpus.readings
        possible = {*readings.spellings_of(lemmas).tolist(), *corpus.by_spelling.leading_to(lemmas).tolist()}
        # Most spellings are settled whole, which spares looking at each of their words.
        sure = set(readings.spellings_of(lemmas, 1.0 if least_weight is None else least_weight).tolist())
        sure = sure.union(() if spelt is None else spelt.tolist()) - set(corpus.by_spelling.keys.tolist())
        self._sure, self._doubtful = (
            SpellingPlaces(corpus, np.fromiter(each, np.int32)) for each in (sure, possible - sure)
        )

    def __call__(self, part: Part) -> np.ndarray:
        corpus, taken, chosen = self._corpus, self._sure(part), self._doubtful(part)
        if len(chosen):
            chosen = chosen.compress(np.isin(corpus.at("lemmas", chosen), self._lemmas))
        if corpus.by_position:
            taken = np.delete(taken, locate(taken, corpus.by_position.keys)[1])
            chosen = distinct(joined([chosen, self._corrected(part)]))
        return np.sort(joined([taken, chosen]), kind="stable") if len(chosen) else taken  # merges two runs

    def _corrected(self, part: Part) -> np.ndarray:
        positions, bases = self._corpus.by_position.leading_to(self._lemmas), self._corpus.index.bases
        return positions[(bases[part.segments.start] <= positions) & (positions < bases[part.segments.stop])]
