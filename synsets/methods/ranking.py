"""One probability from all the evidence, learnt from the wordnet's own members."""

from collections.abc import Sequence
from typing import Any

import lightgbm
import numpy as np
from scipy.special import logit

from synsets.methods.features import Feature, Pairs
from synsets.methods.sparse import Array

TREES, FIRST_LOOK = 220, 40
PARAMETERS: dict[str, Any] = {
    "objective": "binary",
    "learning_rate": 0.08,
    "num_leaves": 32,
    "min_data_in_leaf": 60,
    "feature_fraction": 0.15,
    "lambda_l2": 30,
    "max_bin": 63,
    "force_col_wise": True,
    "deterministic": True,
    "num_threads": 1,  # OpenMP's threads spin while they wait, which is ruinous on a busy server.
    "verbose": -1,
}
_MARGIN, _LOW_BAR = 2.0, 0.03
_SECOND_SHOWING = 0.6


class Ranker:
    """Boosted trees that see a synset's Arabic members where it has any, and do without where it has none."""

    def __init__(
        self, features: Sequence[Feature], pairs: Pairs, right: Array, weight: Array, seed: int
    ) -> None:
        self._other_members = [feature.name for feature in features].index("other_members")
        self._own = np.flatnonzero([feature.own_members for feature in features])
        self.reasons = list(dict.fromkeys(feature.reason for feature in features if feature.reason))
        self._reason_of = [self.reasons.index(f.reason) if f.reason else -1 for f in features]
        trees = lightgbm.train(PARAMETERS | {"seed": seed}, self._examples(pairs, right, weight), TREES)
        # Two models, because threads that ask one model for different trees corrupt each other's answers.
        self._first = lightgbm.Booster(model_str=trees.model_to_string(num_iteration=FIRST_LOOK))
        self._rest = lightgbm.Booster(model_str=trees.model_to_string(start_iteration=FIRST_LOOK))
        self._credits = [self._leaf_credits(tree) for tree in self._first.dump_model()["tree_info"]]

    def _examples(self, pairs: Pairs, right: Array, weight: Array) -> lightgbm.Dataset:
        """Each pair is shown as it is, and again as if its synset had no Arabic.

        Without its own word, a synset of one member looks empty, and only right pairs would ever
        look so. The second showing teaches what a wrong word for an empty synset looks like.
        """
        among_others = np.flatnonzero(pairs.features[:, self._other_members] > 0)
        rows = np.concatenate([among_others, np.arange(len(pairs))])
        features = np.ascontiguousarray(pairs.features[rows])
        features[len(among_others) :, self._own] = np.nan
        emphasis = np.repeat([1, _SECOND_SHOWING], [len(among_others), len(pairs)])
        return lightgbm.Dataset(features, right[rows], weight=weight[rows] * emphasis)

    def log_odds(self, pairs: Pairs, least: Array | float = 0) -> Array:
        """Pairs that the first trees put well below `least` are spared the rest."""
        features = self._masked(pairs)
        odds = predict(self._first, features)
        # The first trees have not yet brought hopeless pairs down far, so a low bar needs no margin.
        hopeful = odds > logit(least) - _MARGIN * (np.asarray(least) > _LOW_BAR)
        odds[hopeful] += predict(self._rest, features[hopeful])
        return odds

    def credits(self, pairs: Pairs) -> Array:
        """How far each of `reasons` moved each pair's odds in the first trees, which decide the most."""
        total = np.zeros((len(pairs), len(self.reasons) + 1), np.float32)
        leaves = predict(self._first, self._masked(pairs), pred_leaf=True).astype(int)
        for credits, leaf in zip(
            self._credits, leaves.reshape(len(pairs), len(self._credits)).T, strict=True
        ):
            total += credits[leaf]
        return total[:, :-1]

    def _masked(self, pairs: Pairs) -> Array:
        features = np.array(pairs.features, order="C")
        features[np.ix_(features[:, self._other_members] == 0, self._own)] = np.nan
        return features

    def _leaf_credits(self, tree: dict[str, Any]) -> Array:
        """Each split on the way to a leaf is credited with the change it makes to the tree's answer."""
        credits = np.zeros((tree["num_leaves"], len(self.reasons) + 1), np.float32)
        waiting = [(tree["tree_structure"], credits[0].copy())]
        while waiting:
            node, so_far = waiting.pop()
            if "split_feature" not in node:
                credits[node.get("leaf_index", 0)] = so_far
                continue
            for child in (node["left_child"], node["right_child"]):
                moved, value = so_far.copy(), child.get("internal_value", child.get("leaf_value"))
                moved[self._reason_of[node["split_feature"]]] += value - node["internal_value"]
                waiting.append((child, moved))
        return credits


def predict(trees: lightgbm.Booster, features: Array, **output: bool) -> Array:
    if not len(features):
        return np.empty(0)
    return np.asarray(trees.predict(features, num_threads=1, **(output or {"raw_score": True})))
