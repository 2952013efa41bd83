"""The lemmas that rise, fall or first appear between two sets of texts."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

import numpy as np

from corpus.index.corpus import Corpus
from corpus.index.vocabulary import Lemma
from corpus.statistics.collocates import is_content_word
from corpus.statistics.frequency import MILLION
from corpus.statistics.profile import Profile, profile

MOST_LISTED = 500
LEAST_TEXTS = 3
_SMOOTHING = 10  # uses per million added to both rates, so that rare words do not lead


class Direction(StrEnum):
    RISING = "rising"
    FALLING = "falling"
    NEW = "new"


@dataclass(frozen=True, slots=True)
class Trend:
    """Rates per million words. `texts` counts those that use it on the side where it is commoner."""

    lemma: Lemma
    earlier: float
    later: float
    texts: int
    first_year: int


def trends(
    corpus: Corpus, earlier: np.ndarray, later: np.ndarray, direction: Direction, pos: str = ""
) -> list[Trend]:
    """Strongest first."""
    old, new = profile(corpus, earlier), profile(corpus, later)
    if not old.words or not new.words:
        return []
    weak, strong = (new, old) if direction is Direction.FALLING else (old, new)
    earliest = np.minimum(old.earliest, new.earliest)
    ranked = ((number, corpus.lemmas[number]) for number in _ranked(weak, strong, direction))
    wanted = (
        Trend(lemma, _rate(old, number), _rate(new, number), int(strong.texts[number]), int(earliest[number]))
        for number, lemma in ranked
        if is_listed(lemma, pos)
    )
    return list(islice(wanted, MOST_LISTED))


def is_listed(lemma: Lemma, pos: str) -> bool:
    """Whether it is a content word of this part of speech or, if none is given, any but a name."""
    return (lemma.pos == pos if pos else lemma.pos != "name") and is_content_word(lemma)


def _ranked(weak: Profile, strong: Profile, direction: Direction) -> np.ndarray:
    wanted = strong.texts >= LEAST_TEXTS
    if direction is not Direction.FALLING:
        wanted &= weak.counts == 0 if direction is Direction.NEW else weak.counts > 0
    candidates = np.flatnonzero(wanted)
    more = strong.shared[candidates] / strong.words * MILLION + _SMOOTHING
    less = weak.counts[candidates] / weak.words * MILLION + _SMOOTHING
    order = np.argsort(less / more, kind="stable")
    return candidates[order[(more > less)[order]]]


def _rate(texts: Profile, lemma: int) -> float:
    return int(texts.counts[lemma]) / texts.words * MILLION
