"""What the wordnet as it stands can teach: pairs of its own words and synsets, and which of them it holds."""

import numpy as np

from synsets.methods.features import Describer, Pairs, joined
from synsets.methods.sparse import Array, pick

FEWEST = 200  # With fewer right or wrong pairs than this, there is too little to learn from.
_THINNING = 6  # One in this many wrong pairs with no translation is kept, and stands for them all.


class Lessons:
    def __init__(self, describer: Describer) -> None:
        self._describer, members, tally = describer, describer.knowledge.members, describer.knowledge.tally
        self._held = members.trusted - members.trusted * tally.decided
        spelt = members.spelt_trusted - members.spelt_trusted * tally.decided
        # Another vowelling of a member is neither right nor plainly wrong, and decisions are learnt later.
        self._unclear = spelt - spelt * self._held + tally.decided
        self._has_arabic = members.count > tally.accepted.sum(axis=1)
        blocks = map(describer.pairs, describer.blocks(np.flatnonzero(spelt.sum(axis=0))))
        self.pairs = joined([describer.nothing, *(block[self._usable(block)] for block in blocks)])
        self.right, self.weight = self._is_right(self.pairs), self._weight(self.pairs)
        self.suffice = min(self.right.sum(), (~self.right).sum()) >= FEWEST

    def _usable(self, pairs: Pairs) -> Array:
        drawn = (pairs.word + pairs.synset) % self._weight(pairs) == 0
        return drawn & self._has_arabic[pairs.synset] & (pick(self._unclear, pairs.synset, pairs.word) == 0)

    def _is_right(self, pairs: Pairs) -> Array:
        return pick(self._held, pairs.synset, pairs.word) > 0

    def _weight(self, pairs: Pairs) -> Array:
        untranslated = self._describer.column(pairs, "direct_sum") == 0
        return np.where(untranslated & ~self._is_right(pairs), _THINNING, 1)
