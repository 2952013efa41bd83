"""How well each use fits each sense by the gloss alone, in standard deviations above random text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corpus.vectors.space import best_first, unit
from history.methods.background import Background, by_century
from history.methods.contexts import Contexts
from history.methods.model import NO_WORD, REACH
from history.methods.occurrences import Occurrences
from history.methods.scorers import softmax
from history.methods.wording import Meaning

CLOSENESS = 2.5  # one word very near the gloss outweighs several that are vaguely like it
EXPANSION = 0.7  # for the collocates that widen a gloss
PHRASE = 1.5  # for a neighbour that the dictionary's own example has

_COLLOCATES, _SHARPNESS, _FAINT = 60, 30, 0.03


@dataclass(frozen=True, slots=True)
class Evidence:
    fits: np.ndarray  # senses by uses
    periods: np.ndarray  # senses by centuries: how well random text of each fits


def weigh(
    meanings: Sequence[Meaning], found: Occurrences, contexts: Contexts, background: Background
) -> Evidence:
    model = contexts.model
    directions = unit(background.without_genre(np.array([each.terms.direction(model) for each in meanings])))
    directions = unit(
        directions + EXPANSION * background.without_genre(_collocates(directions, found, contexts))
    )
    fits, at_random = standardised(directions, contexts, background)
    periods = by_century(at_random, background.centuries)
    fits -= periods[:, found.centuries]  # a modern wording suits all modern text a little
    for own, meaning in zip(fits, meanings, strict=True):
        own[_in_its_phrases(meaning, found.windows)] += PHRASE
    return Evidence(fits, periods)


def standardised(
    directions: np.ndarray, contexts: Contexts, background: Background
) -> tuple[np.ndarray, np.ndarray]:
    """The contexts' fit to each direction, and that of random text, which has mean 0 and deviation 1."""
    at_random = _scores(background.contexts, directions)
    if not at_random.size:
        return _scores(contexts, directions), at_random
    mean, spread = at_random.mean(axis=1, keepdims=True), at_random.std(axis=1, keepdims=True) + 1e-3
    return (_scores(contexts, directions) - mean) / spread, (at_random - mean) / spread


def _collocates(directions: np.ndarray, found: Occurrences, contexts: Contexts) -> np.ndarray:
    """For each sense, the mean of the word's own collocates that are nearest to it."""
    model, seen = contexts.model, found.weights @ contexts.matrix
    expected = model.counts[contexts.words] * model.weights[contexts.words]
    salience = np.sqrt(seen) * np.maximum(
        np.log((seen + 0.5) / (expected * seen.sum() / expected.sum() + 0.5)), 0
    )
    best = best_first(salience, _COLLOCATES)
    cosines = directions @ contexts.vectors[best].T
    claims = (
        softmax(_SHARPNESS * cosines)
        * np.maximum(cosines, 0)
        * salience[best]
        / (salience[best].sum() + 1e-6)
    )
    sums = claims @ contexts.vectors[best]
    return sums / (np.linalg.norm(sums, axis=1, keepdims=True) + _FAINT)


def _scores(contexts: Contexts, directions: np.ndarray) -> np.ndarray:
    cosines = directions @ contexts.vectors.T
    return contexts.summed(cosines + CLOSENESS * np.maximum(cosines, 0) ** 2)


def _in_its_phrases(meaning: Meaning, windows: np.ndarray) -> np.ndarray:
    found = np.zeros(len(windows), bool)
    for side in (-1, 1):
        neighbours = filter(None, (frame.at(side) for frame in meaning.frames))
        for row in {word.row for word in neighbours if not word.stop} - {NO_WORD}:
            found |= windows[:, REACH + side] == row
    return found
