"""What passes between the stages of a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from history.methods.contexts import Contexts
from history.methods.novelties import Novelty
from history.methods.occurrences import Occurrences
from history.methods.records import Gloss

REJECTED = -2  # in place of a confirmed sense
_DOUBTED = 0.3  # the worth of a quotation or an addition as a lesson


@dataclass(frozen=True, slots=True)
class Case:
    """A word's uses, with what is settled about each: its confirmed sense or -1, and its doubt."""

    word: str
    found: Occurrences
    contexts: Contexts
    confirmed: np.ndarray
    doubts: np.ndarray
    glosses: Sequence[Gloss]  # all that the dictionaries say of the word

    @property
    def worth(self) -> np.ndarray:
        return (
            self.found.weights
            * np.where(self.doubts > 0, np.float32(_DOUBTED), 1)
            * (self.confirmed != REJECTED)
        )


@dataclass(frozen=True, slots=True)
class Weighing:
    """Senses by uses: the mixture's belief, and the fit to the gloss alone. Confidences are by use."""

    beliefs: np.ndarray
    fits: np.ndarray
    confidences: np.ndarray
    born: list[int | None]
    unexplained: Sequence[Novelty] = ()

    def in_order(self, order: list[int]) -> "Weighing":
        born = [self.born[at] for at in order]
        return replace(self, beliefs=self.beliefs[order], fits=self.fits[order], born=born)
