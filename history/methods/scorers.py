"""Score a word's senses against one passage."""

from collections.abc import Sequence

import numpy as np

from history.methods.clues import clues
from history.methods.records import Sense
from history.methods.wording import Reader

# Log odds for a unit of each clue. `benchmarks.sense_weights` fits them to Arramooz's own examples.
FITTED = {
    "mixed association": 0.28,
    "summed association": 0.25,
    "cosine": 0.94,
    "closest pair": 0.95,
    "substitution": 0.33,
    "shared roots": 0.55,
    "length": -0.21,
    "same form": 0.28,
}
# Arramooz defines no verbs and gives no patterns of use, so it cannot weigh these.
ASSUMED = {"same neighbour": 1.0, "same preposition": 1.0}
WEIGHTS = FITTED | ASSUMED


class Scorer:
    """Its scores are log odds up to a constant, so another model's are joined to them by adding."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def scores(self, word: str, text: str, senses: Sequence[Sense], offset: int | None = None) -> np.ndarray:
        return self.table(word, text, senses, offset) @ np.array(list(WEIGHTS.values()))

    def table(self, word: str, text: str, senses: Sequence[Sense], offset: int | None = None) -> np.ndarray:
        """Senses by clues, in the order of WEIGHTS."""
        reader, passage = self._reader, self._reader.passage(word, text, offset)
        context = reader.context(passage)
        found = (clues(reader.model, passage, context, reader.meaning(word, sense)) for sense in senses)
        return np.array([[each[name] for name in WEIGHTS] for each in found], float).reshape(-1, len(WEIGHTS))


def softmax(scores: np.ndarray) -> np.ndarray:
    """Probabilities along the first axis."""
    raised = np.exp(scores - scores.max(axis=0, initial=-np.inf))
    return raised / raised.sum(axis=0)
