"""Whether two passages use a word in the same sense."""

from collections.abc import Sequence

import numpy as np

from corpus.vectors.space import unit
from history.methods.contexts import Contexts
from history.methods.wording import Bag, Passage, Reader

# `benchmarks/sense_weights.py` fits these to pairs of Arramooz's examples.
WEIGHTS = {"bias": -0.83, "cosine": 3.24, "same neighbour": 0.58, "same form": 0.39}


class Comparer:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._commonplace = (
            reader,
            unit(Contexts.of(reader.model, reader.model.background).mean),
        )

    def probabilities(self, asked: Sequence[tuple[str, str, str]]) -> list[float]:
        return [self.probability(*each) for each in asked]

    def probability(self, word: str, first: str, second: str) -> float:
        clues = self.clues(self._reader.passage(word, first), self._reader.passage(word, second))
        return float(1 / (1 + np.exp(-sum(WEIGHTS[name] * value for name, value in clues.items()))))

    def clues(self, one: Passage, other: Passage) -> dict[str, float]:
        heads = one.at(0), other.at(0)
        wide = self._cosine(self._reader.context(one), self._reader.context(other))
        return {
            "bias": 1,
            "cosine": (2 * wide + self._cosine(self._nearest(one), self._nearest(other))) / 3,
            "same neighbour": one.neighbours_shared(other),
            "same form": heads[0].agreement(heads[1]) if heads[0] and heads[1] else 0,
        }

    def _nearest(self, passage: Passage) -> Bag:
        weights = self._reader.model.weights
        return Bag.of((word.row, weights[word.row] / far) for word, far in passage.others if far <= 2)

    def _cosine(self, *bags: Bag) -> float:
        """Less what the two share with all running text."""
        one, other = (bag.direction(self._reader.model) for bag in bags)
        return float(one @ other - max((one @ self._commonplace) * (other @ self._commonplace), 0))
