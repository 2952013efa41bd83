"""Decide whether a sense is younger than its word, and when it was born.

Among thousands of early uses some always resemble a modern gloss, so no single use can settle this.
The birth is a change point in the rate of uses that clearly fit, weighed with the age of the gloss's words.
"""

from dataclasses import dataclass

import numpy as np

from history.methods.model import CENTURIES, SenseModel
from history.methods.occurrences import Occurrences
from history.methods.records import UNDATED
from history.methods.wording import Bag

# `benchmarks.sense_weights` fits these to the tuning half of the anachronism test.
WEIGHTS = {
    "bias": -5.73,
    "rise": 1.19,
    "early support": 0.08,
    "late support": 1.04,
    "precedent": -0.76,
    "silence": 0.36,
    "vocabulary": 0.37,
    "topic": 0.75,
}
FADING = 55  # years: a sense is in use for a while before the corpus shows it clearly

_CLEAR = 2.3
_STEP = 25
_IN_USE = 6
_LEAST_BEFORE, _LEAST_AFTER = 0.15, 0.03  # shares of the corpus on each side of a change point
_BY_CHANCE, _ESTABLISHED = 0.015, 0.22  # shares of early uses that plainly fit a sense
_UNLIKE = 0.4  # glosses no more alike than this are no precedent for each other


@dataclass(frozen=True, slots=True)
class Birth:
    year: int
    earlier_uses: float  # of the word, in any sense
    clues: dict[str, float]

    @property
    def log_odds(self) -> float:
        return sum(WEIGHTS[name] * value for name, value in self.clues.items())


@dataclass(frozen=True, slots=True)
class Dossier:
    """What is known of one sense."""

    clear: np.ndarray  # how plainly each use fits it
    terms: Bag
    periods: np.ndarray  # how well random text of each century fits it
    known_by: int | None  # the earliest dictionary or confirmed use that has it
    precedent: float  # its likeness to the nearest gloss in a period dictionary


def clear_fits(fits: np.ndarray) -> np.ndarray:
    """From 0 to 1: how plainly a use fits a sense, and no other sense better."""
    rivals = np.exp(2 * (fits - fits.max(axis=0, initial=-np.inf)))
    return rivals / rivals.sum(axis=0) * (1 + np.tanh(1.5 * (fits - _CLEAR))) / 2


class Chronology:
    """The years at which a word's uses can be cut in two."""

    def __init__(self, model: SenseModel, found: Occurrences, trusted: np.ndarray) -> None:
        self._model, texts = model, found.corpus.texts
        order = texts.oldest_first[texts.centuries[texts.oldest_first] >= 0]
        sizes = np.append(0, np.cumsum(texts.words[order])) / max(int(texts.words[order].sum()), 1)
        years = np.arange(100 + 1, 100 * CENTURIES, _STEP)
        before = sizes[np.searchsorted(texts.years[order], years)]
        # Of the years with the same texts before them, the last is nearest to the evidence.
        usable = (before > _LEAST_BEFORE) & (before < 1 - _LEAST_AFTER) & (np.diff(before, append=1) > 0)
        self._years, self._before = years[usable], before[usable]
        self._use_years = found.uses.years
        self._cuts = np.searchsorted(found.uses.years, self._years)
        self._weights = found.weights * (found.years != UNDATED) * trusted

    def likeliest_birth(self, sense: Dossier) -> Birth | None:
        """The sharpest change point, well before any year in which the sense is known."""
        clear, terms, periods, by = sense.clear, sense.terms, sense.periods, sense.known_by
        allowed = (self._cuts > 0) & (self._years <= (100 * CENTURIES if by is None else by - 100))
        if not allowed.any():
            return None
        (early, late), (uses, later_uses) = self._sides(clear * self._weights), self._sides(self._weights)
        rise = np.log((late + 0.5) / (1 - self._before)) - np.log((early + 0.5) / self._before)
        # A word's absence from a small early corpus proves little.
        vocabulary = self._novelty(terms) * np.minimum(self._before / 0.6, 1)
        sharpness = np.sign(rise) * np.sqrt(2 * np.maximum(self._gain(early, late), 0)) + 2 * vocabulary
        at = int(np.argmax(np.where(allowed, sharpness, -np.inf)))
        century, known = self._years[at] // 100 + 1, self._model.dated_words > 0
        clues = {
            "bias": 1,
            "rise": rise[at],
            "early support": np.log((early[at] + 10 * _BY_CHANCE) / (uses[at] + 10) / _BY_CHANCE),
            "late support": np.log((late[at] + 10 * _BY_CHANCE) / (later_uses[at] + 10) / _BY_CHANCE),
            "precedent": max(sense.precedent - _UNLIKE, 0) / (1 - _UNLIKE) * 3,
            "silence": np.log(min(self._before[at] / 0.6, 1)),
            "vocabulary": vocabulary[at],
            "topic": _mean(periods[century:], known[century:]) - _mean(periods[:century], known[:century]),
        }
        if self._share_long_before(self._years[at], clear) > _ESTABLISHED:
            return None
        return Birth(
            int(self._years[at]), float(uses[at]), {name: float(value) for name, value in clues.items()}
        )

    def _share_long_before(self, year: int, clear: np.ndarray) -> float:
        """The century just before a change point may hold the sense's true beginnings."""
        weights = self._weights[: np.searchsorted(self._use_years, year - 100)]
        return float(weights @ clear[: len(weights)] / (weights.sum() + 10))

    def _sides(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        running = np.append(0, np.cumsum(values, dtype=np.float64))
        return running[self._cuts], running[-1] - running[self._cuts]

    def _gain(self, early: np.ndarray, late: np.ndarray) -> np.ndarray:
        """The log likelihood that two Poisson rates gain over one."""
        sides, shares = np.array([early, late]) + 1e-6, np.array([self._before, 1 - self._before])
        return (sides * np.log(sides / sides.sum(axis=0) / shares)).sum(axis=0)

    def _novelty(self, terms: Bag) -> np.ndarray:
        """For each year: the log of how much commoner the gloss's words are from its century on."""
        if not len(terms):
            return np.zeros(len(self._years))
        counts, sizes = self._model.sentences_with[1:, terms.rows].cumsum(axis=0), self._model.dated_words[1:]
        earlier, size = counts[self._years // 100 - 1], sizes.cumsum()[self._years // 100 - 1, None]
        ratios = ((counts[-1] - earlier) / (sizes.sum() - size + 1) + 1e-6) / (earlier / (size + 1) + 1e-6)
        return np.average(np.log(ratios), axis=1, weights=terms.weights)


def _mean(values: np.ndarray, wanted: np.ndarray) -> float:
    return float(values[wanted].mean()) if wanted.any() else 0


def birth_years(births: list[Birth | None]) -> list[int | None]:
    """None for a sense as old as its word. A new sense lifts the others' rates, and so raises their bar."""
    odds = [birth.log_odds if birth else -np.inf for birth in births]
    bar = np.clip(max(odds) - 2, 0, 1.5)
    # If the word was in use earlier, one of its senses at least is old.
    if max(odds) - min(odds) > 1 and all(birth and birth.earlier_uses >= _IN_USE for birth in births):
        bar = max(bar, min(odds))
    return [birth.year if birth and birth.log_odds > bar else None for birth in births]


def unsuspected(births: list[Birth | None], born: list[int | None], years: np.ndarray) -> np.ndarray:
    """Senses by years: the chance that a sense whose late birth was not proved is really so old."""
    doubted = [birth if year is None else None for birth, year in zip(births, born, strict=True)]
    chances = np.array([1 / (1 + np.exp(-birth.log_odds)) if birth else 0 for birth in doubted], np.float32)
    return 1 - chances[:, None] * (1 - alive([birth.year if birth else None for birth in doubted], years))


def alive(born: list[int | None], years: np.ndarray) -> np.ndarray:
    """Senses by years, from 0 to 1. An undated use may be of any sense."""
    births = np.array([UNDATED if year is None else year for year in born], np.float32)
    early_by = np.maximum(births[:, None] - years.astype(np.float32), 0) * (years != UNDATED)
    return np.exp(-np.minimum((early_by / FADING) ** 2, 30))
