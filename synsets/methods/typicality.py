"""How like the wordnet's own words and synsets the others are.

The ranking learns from common words and core concepts, and would be just as sure of a paraphrase
that one lexicon offers for an obscure concept. These two measures keep it modest out there.
"""

import lightgbm
import numpy as np
from scipy.special import expit, logit

from synsets.methods.features import Describer, Pairs
from synsets.methods.ranking import PARAMETERS, predict
from synsets.methods.sparse import Array

_TREES = 60
_TYPICAL = 0.3  # Whatever looks as likely as this share of the wordnet's own is wholly typical.
# The log odds added for an empty synset. A core concept surely has an Arabic word still to come.
_OBSCURE, _CORE = -0.5, 1.2
_STRANGEST_WORD = 0.75  # The most that a word quite unlike the wordnet's can score.


class Typicality:
    def __init__(self, describer: Describer, seed: int) -> None:
        self._describer, members, concepts = (
            describer,
            describer.knowledge.members,
            describer.knowledge.concepts,
        )
        has_arabic = (members.count > 0).astype(np.float32)
        links = concepts.broader, concepts.narrower, concepts.derived, concepts.related
        sisters = concepts.broader @ (concepts.narrower @ has_arabic) - has_arabic * concepts.broader.sum(
            axis=1
        )
        around = [*(link @ has_arabic for link in links), sisters]
        self._synsets = _likeness([*describer.of_synset.values(), *around], members.count > 0, seed)
        self._words = _likeness(list(describer.of_word.values()), members.trusted.sum(axis=0) > 0, seed)

    def tempered(self, pairs: Pairs, odds: Array) -> Array:
        empty = self._describer.column(pairs, "other_members") == 0
        odds = odds + empty * (_OBSCURE + (_CORE - _OBSCURE) * self._synsets[pairs.synset])
        ceiling = _STRANGEST_WORD + (1 - _STRANGEST_WORD) * self._words[pairs.word]
        return logit(expit(odds) * ceiling)


def _likeness(facts: list[Array], inside: Array, seed: int) -> Array:
    """From 0 for what the wordnet would never hold, to 1."""
    table = np.column_stack(facts).astype(np.float32)
    settings = PARAMETERS | {"seed": seed, "feature_fraction": 0.6, "learning_rate": 0.15, "num_leaves": 16}
    chance = expit(predict(lightgbm.train(settings, lightgbm.Dataset(table, inside), _TREES), table))
    return np.minimum(chance / np.quantile(chance[inside], _TYPICAL), 1) ** 0.5
