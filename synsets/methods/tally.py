"""The team's decisions as matrices of synset by word."""

from collections.abc import Sequence

import numpy as np

from synsets.methods.inputs import Verdict
from synsets.methods.members import Members
from synsets.methods.sparse import Array, Matrix, ones, pick


class Tally:
    def __init__(self, verdicts: Sequence[Verdict], members: Members) -> None:
        self.accepted = members.cells((v.synset, v.lemma) for v in verdicts if v.accepted)
        self.rejected = members.cells((v.synset, v.lemma) for v in verdicts if not v.accepted)
        self.faults = members.cells((v.synset, v.lemma) for v in verdicts if v.faults_word)
        self.decided = ones(self.accepted + self.rejected)

    def elsewhere(self, word: Array, synset: Array) -> Array:
        """How each pair's word, and its synset, fared in other decisions. The word's faults come first."""

        def others(cells: Matrix, axis: int) -> Array:
            return cells.sum(axis=axis)[synset if axis else word] - pick(cells, synset, word)

        counts = [others(cells, axis) for cells in (self.accepted, self.rejected) for axis in (0, 1)]
        return np.column_stack([others(self.faults, 0), *counts])
