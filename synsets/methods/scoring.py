"""The ways of scoring a pair, by name: the paper's three, and the ranking that learns."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression

from corpus.vectors.threads import one_blas_thread
from synsets.methods.features import Describer, Pairs
from synsets.methods.feedback import Feedback
from synsets.methods.lessons import Lessons
from synsets.methods.ranking import Ranker
from synsets.methods.sparse import Array
from synsets.methods.typicality import Typicality

RANKING, CLUSTERS = "ranking", "clusters"

# From the heuristics' score and the network's posterior; zero where the method proposes nothing.
PUBLISHED: dict[str, Callable[[Array, Array], Array]] = {
    "heuristics": lambda rules, posterior: rules,
    "network": lambda rules, posterior: posterior,
    "combination": lambda rules, posterior: rules * posterior**0.25,
}


class Scorer:
    def __init__(self, method: str, describer: Describer, lessons: Lessons, seed: int) -> None:
        self._describer, self.calibrated = describer, lessons.suffice
        self._published = PUBLISHED.get(method, PUBLISHED["combination"])
        self._slope, self._shift, self.ranker = 1.0, 0.0, None
        if lessons.suffice and method in PUBLISHED:
            self._calibrate(lessons)
        elif lessons.suffice:
            self.ranker = Ranker(describer.features, lessons.pairs, lessons.right, lessons.weight, seed)
            self._typicality = Typicality(describer, seed)
        self.feedback = None
        if method not in PUBLISHED:
            self.feedback = Feedback(describer, self._bounded_log_odds, lessons.pairs, seed)

    def score(self, pairs: Pairs, least: Array | float = 0) -> Array:
        """Probabilities. Those below `least` may be rough."""
        odds = self._log_odds(pairs, least)
        if self.feedback is not None:
            hopeful = odds > logit(least / 4)
            odds[hopeful] = self.feedback.corrected(pairs[hopeful], odds[hopeful])
        return expit(odds)

    def _log_odds(self, pairs: Pairs, least: Array | float = 0) -> Array:
        if self.ranker is not None:
            return self._typicality.tempered(pairs, self.ranker.log_odds(pairs, least))
        columns = (self._describer.column(pairs, name) for name in ("heuristics", "network"))
        return self._slope * logit(self._published(*columns).clip(0, 0.999).astype(float)) + self._shift

    def _bounded_log_odds(self, pairs: Pairs) -> Array:
        return self._log_odds(pairs).clip(-10, 10)

    @one_blas_thread()
    def _calibrate(self, lessons: Lessons) -> None:
        """Platt's scaling keeps the method's order and makes its scores probabilities."""
        odds = self._log_odds(lessons.pairs)
        proposed = np.isfinite(odds)
        if len(set(lessons.right[proposed])) == 2:
            fitted = LogisticRegression().fit(
                odds[proposed, None], lessons.right[proposed], lessons.weight[proposed]
            )
            self._slope, self._shift = max(fitted.coef_[0, 0], 0.01), fitted.intercept_[0]
