"""How well each use fits each sense by the gloss alone, in standard deviations above random text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from history.methods.contexts import Contexts
from history.methods.model import CENTURIES, NO_WORD, REACH
from history.methods.occurrences import Occurrences
from history.methods.wording import Meaning

# A modern wording suits all modern text a little. Part of that is the sense's own topic, so part is kept.
PERIOD_EFFECT = 0.6
CLOSENESS = 2.5  # one word very near the gloss outweighs several that are vaguely like it
PHRASE = 1.5  # for a neighbour that the dictionary's own example has


@dataclass(frozen=True, slots=True)
class Evidence:
    fits: np.ndarray  # senses by uses
    periods: np.ndarray  # senses by centuries: how well random text of each fits


def weigh(
    meanings: Sequence[Meaning], found: Occurrences, contexts: Contexts, background: Contexts
) -> Evidence:
    model = contexts.model
    directions = np.array([meaning.terms.direction(model) for meaning in meanings])
    at_random = _scores(background, directions)
    mean, spread = at_random.mean(axis=1, keepdims=True), at_random.std(axis=1, keepdims=True) + 1e-3
    periods = _by_century((at_random - mean) / spread, model.background_centuries)
    fits = (_scores(contexts, directions) - mean) / spread - PERIOD_EFFECT * periods[:, found.centuries]
    for own, meaning in zip(fits, meanings, strict=True):
        own[_in_its_phrases(meaning, found.windows)] += PHRASE
    return Evidence(fits, periods)


def _scores(contexts: Contexts, directions: np.ndarray) -> np.ndarray:
    cosines = directions @ contexts.vectors.T
    return contexts.summed(cosines + CLOSENESS * np.maximum(cosines, 0) ** 2)


def _by_century(values: np.ndarray, centuries: np.ndarray) -> np.ndarray:
    members = (centuries[:, None] == np.arange(CENTURIES)).astype(np.float32)
    return values @ members / np.maximum(members.sum(axis=0), 1)


def _in_its_phrases(meaning: Meaning, windows: np.ndarray) -> np.ndarray:
    found = np.zeros(len(windows), bool)
    for side in (-1, 1):
        neighbours = filter(None, (frame.at(side) for frame in meaning.frames))
        for row in {word.row for word in neighbours if not word.stop} - {NO_WORD}:
            found |= windows[:, REACH + side] == row
    return found
