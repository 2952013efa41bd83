"""Score a word's senses against one passage."""

from collections.abc import Callable, Sequence

import numpy as np

from history.methods.clues import clues
from history.methods.occurrences import Finder
from history.methods.parallels import Parallels
from history.methods.precedents import Precedents
from history.methods.records import Gloss, Sense
from history.methods.wording import Reader

# Log odds for a unit of each clue. `benchmarks.sense_weights` fits them to Arramooz's own examples.
FITTED = {
    "mixed association": 0.25,
    "summed association": 0.23,
    "cosine": 0.88,
    "closest pair": 0.87,
    "substitution": 0.31,
    "shared roots": 0.47,
    "length": -0.22,
    "same form": 0.29,
    "precedents": 2.22,
}
# Arramooz defines no verbs, gives no patterns of use and makes up its examples, so it cannot weigh these.
ASSUMED = {"same neighbour": 1.0, "same preposition": 1.0, "word class": 1.0, "parallels": 1.0}
WEIGHTS = FITTED | ASSUMED


class Scorer:
    """Its scores are log odds up to a constant, so another model's are joined to them by adding."""

    def __init__(self, reader: Reader, finder: Finder, glosses_of: Callable[[str], Sequence[Gloss]]) -> None:
        """`glosses_of` gives what the dictionaries say of a word, with their examples."""
        self._reader, self._parallels, self._precedents = (
            reader,
            Parallels(finder),
            Precedents(reader, glosses_of),
        )

    def scores(self, word: str, text: str, senses: Sequence[Sense], offset: int | None = None) -> np.ndarray:
        return self.table(word, text, senses, offset) @ np.array(list(WEIGHTS.values()))

    def table(self, word: str, text: str, senses: Sequence[Sense], offset: int | None = None) -> np.ndarray:
        """Senses by clues, in the order of WEIGHTS."""
        reader, passage = self._reader, self._reader.passage(word, text, offset)
        context, beside = reader.context(passage), self._parallels.beside(passage)
        towards = self._precedents.direction(word, passage)
        found = (
            clues(reader.model, passage, context, meaning)
            | {
                "parallels": beside.association(meaning.terms) if beside else 0,
                "precedents": towards @ meaning.terms.direction(reader.model),
            }
            for meaning in (reader.meaning(word, sense) for sense in senses)
        )
        return np.array([[each[name] for name in WEIGHTS] for each in found], float).reshape(-1, len(WEIGHTS))


def softmax(scores: np.ndarray) -> np.ndarray:
    """Probabilities along the first axis."""
    raised = np.exp(scores - scores.max(axis=0, initial=-np.inf))
    return raised / raised.sum(axis=0)
