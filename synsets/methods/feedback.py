"""Move the ranking towards the team's own decisions."""

from collections.abc import Callable

import lightgbm
import numpy as np
from scipy.special import expit, logit

from synsets.methods.features import Describer, Pairs, joined
from synsets.methods.ranking import PARAMETERS, predict
from synsets.methods.sparse import Array, pick, transposed

FEWEST = 20  # With fewer decisions than this, only the faults found in words count.
_FAULT = 0.3  # What is left of a word's chances everywhere after each rejection of its form.
_ANCHORS, _ANCHOR_WEIGHT = 3000, 0.1
_TREES = 60
_PARAMETERS = PARAMETERS | {
    "objective": "cross_entropy",
    "learning_rate": 0.1,
    "num_leaves": 8,
    "min_data_in_leaf": 10,
    "feature_fraction": 0.3,
    "lambda_l2": 10,
}


class Feedback:
    """Small trees that correct the log odds learnt from the wordnet."""

    def __init__(
        self, describer: Describer, log_odds: Callable[[Pairs], Array], usual: Pairs, seed: int
    ) -> None:
        self._tally = tally = describer.knowledge.tally
        self._trees = None
        words, decided = np.flatnonzero(tally.decided.sum(axis=0)), transposed(tally.decided)
        blocks = (describer.pairs(block, decided) for block in describer.blocks(words))
        pairs = joined([block[pick(decided, block.word, block.synset) > 0] for block in blocks])
        self.decisions = len(pairs)
        if self.decisions >= FEWEST:
            anchors = usual[np.sort(np.random.default_rng(seed).permutation(len(usual))[:_ANCHORS])]
            examples = self._examples(joined([pairs, anchors]), log_odds)
            self._trees = lightgbm.train(_PARAMETERS | {"seed": seed}, examples, _TREES)

    def _examples(self, pairs: Pairs, log_odds: Callable[[Pairs], Array]) -> lightgbm.Dataset:
        """People see only the top of the queue, so undecided pairs hold the rest where it was."""
        features, odds = self._features(pairs, log_odds(pairs))
        is_decided = np.arange(len(pairs)) < self.decisions
        label = np.where(is_decided, pick(self._tally.accepted, pairs.synset, pairs.word), expit(odds))
        weight = np.where(is_decided, 1, _ANCHOR_WEIGHT)
        return lightgbm.Dataset(features, label, weight=weight, init_score=odds)

    def corrected(self, pairs: Pairs, odds: Array) -> Array:
        if not self._tally.decided.nnz:
            return odds
        features, odds = self._features(pairs, odds)
        return odds if self._trees is None else odds + predict(self._trees, features)

    def _features(self, pairs: Pairs, odds: Array) -> tuple[Array, Array]:
        elsewhere = self._tally.elsewhere(pairs.word, pairs.synset)
        odds = logit(expit(odds) * _FAULT ** elsewhere[:, 0])
        return np.column_stack([pairs.features, elsewhere, odds.astype(np.float32)]), odds
