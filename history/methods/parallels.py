"""What is said beside a passage's own phrase elsewhere: a verse that is quoted is often explained."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from corpus.vectors.space import best_first, unit
from corpus.vectors.stream import BREAK
from history.methods.model import NO_WORD
from history.methods.occurrences import Finder
from history.methods.wording import Bag, Passage

_PHRASE, _BESIDE = 4, 24  # words on each side that are matched, and that are read
_MOST_USES, _CLOSEST, _USUAL = 30_000, 60, 400
_MOVED = 0.6  # for a word of the phrase that stands at another distance
_FAINT, _WHOLE = 0.25, 1.2  # the least match that counts, and the match that is trusted wholly
_DICTIONARY = 2  # a dictionary's line, against running text
_OWN, _DOUBT = 0.7, 0.15

_DISTANCES = np.arange(-_BESIDE, _BESIDE + 1)
_NEARNESS = np.where(_DISTANCES > 0, 1, 0.6) / (1 + np.abs(_DISTANCES) / 6)  # an explanation follows


@dataclass(frozen=True, slots=True)
class Surroundings:
    """For each word of the model, how much oftener it stands beside the phrase than beside the headword."""

    lifts: np.ndarray
    trust: float

    def association(self, terms: Bag) -> float:
        """The gloss's words as a mixture, and one by one."""
        if not len(terms):
            return 0
        lifts = self.lifts[terms.rows]
        mixed = np.log(np.average(lifts, weights=terms.weights))
        return self.trust * float(2 * mixed + unit(terms.weights) @ np.log(lifts)) / 3


@dataclass(frozen=True, slots=True)
class _Uses:
    """Those in the corpus, then those in the dictionaries' lines."""

    positions: np.ndarray
    places: np.ndarray
    phrases: np.ndarray


class Parallels:
    def __init__(self, finder: Finder) -> None:
        self._finder, self._model = finder, finder.model
        self._shares = self._model.counts / max(self._model.counts.sum(), 1)
        self._uses = lru_cache(maxsize=32)(self._find)

    def beside(self, passage: Passage) -> Surroundings | None:
        """None if no other use of the headword shares a telling neighbour with this one."""
        if (head := passage.at(0)) is None or head.row == NO_WORD:
            return None
        uses = self._uses(head.row)
        matches = self._matches(passage, uses.phrases)
        closest = np.sort(best_first(matches, _CLOSEST))
        if not len(closest := closest[matches[closest] > _FAINT]):
            return None
        everywhere, own = (
            np.arange(0, len(matches), len(matches) // _USUAL + 1),
            [w.row for w in passage.words],
        )
        seen = self._counts(uses, closest, np.exp(2 * (matches[closest] - matches.max())), own)
        usual = self._counts(uses, everywhere, np.ones(len(everywhere)), own)
        expected = (_OWN * usual / max(usual.sum(), 1e-9) + (1 - _OWN) * self._shares) * seen.sum()
        return Surroundings((seen + _DOUBT) / (expected + _DOUBT), min(float(matches.max()), _WHOLE))

    def _find(self, row: int) -> _Uses:
        positions = self._finder.corpus.find(self._model.words[row])
        places = np.flatnonzero(self._model.lines == row)
        positions, places = (each[:: len(each) // _MOST_USES + 1] for each in (positions, places))
        return _Uses(positions, places, self._windows(positions, places, _PHRASE))

    def _matches(self, passage: Passage, phrases: np.ndarray) -> np.ndarray:
        matches = np.zeros(len(phrases))
        for distance in range(-_PHRASE, _PHRASE + 1):
            if distance and (word := passage.at(distance)) and word.row != NO_WORD:
                same = phrases == word.row
                found = np.maximum(same[:, _PHRASE + distance], _MOVED * same.any(axis=1))
                matches += found * max(self._model.weights[word.row], 0.15)
        return matches

    def _counts(self, uses: _Uses, chosen: np.ndarray, worth: np.ndarray, own: list[int]) -> np.ndarray:
        """The words around the chosen uses, but for the passage's own."""
        quoted = chosen >= len(uses.positions)
        places = uses.places[chosen[quoted] - len(uses.positions)]
        windows = self._windows(uses.positions[chosen[~quoted]], places, _BESIDE)
        counted = ~np.isin(windows, [NO_WORD, *own])
        weights = np.outer(worth * np.where(quoted, _DICTIONARY, 1), _NEARNESS)
        return np.bincount(windows[counted], weights[counted], len(self._shares))

    def _windows(self, positions: np.ndarray, places: np.ndarray, width: int) -> np.ndarray:
        quoted = self._model.lines.take(places[:, None] + np.arange(-width, width + 1), mode="wrap")
        line = np.cumsum(quoted == BREAK, axis=1)
        quoted = np.where(line == line[:, width, None], np.maximum(quoted, NO_WORD), NO_WORD)
        return np.concatenate([self._finder.windows(positions, width), quoted])
