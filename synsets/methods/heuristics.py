"""Rules that judge a word and a synset from the shape of the graph. The first two are the paper's."""

import numpy as np

from synsets.methods.concepts import Concepts
from synsets.methods.sparse import Array, Matrix, meet, ones, ranks, rows_of, transposed, with_values
from synsets.methods.translations import Translations

# How much each rule is believed; rules that hold together add up as a noisy-or.
BELIEF = {
    "unique_path": 0.5,  # The word has one translation, and that has one sense.
    "several_paths": 0.5,  # Two or more translations meet in the synset.
    "one_sense": 0.3,  # A translation has no other sense.
    "first_sense": 0.2,  # The synset is a translation's commonest sense.
    "whole_synset": 0.2,  # The word translates every English member.
    "two_sources": 0.25,  # Two lexicons give the same translation.
    "best_witnessed": 0.35,  # No other Arabic word is given for that English word by as many sources.
    "main_translation": 0.25,  # No other translation of the word is given by as many sources.
    "related_synset": 0.1,  # The word also reaches a broader, narrower or similar synset.
    "family": 0.1,  # A form derived from the same verb reaches a derivationally related synset.
}
PAPERS_RULES = 0b11


def heuristic_tags(translations: Translations, concepts: Concepts, family: Matrix) -> Matrix:
    """For each word and synset with a path between them, a bit for each rule that holds."""
    named, english = translations.named, ones(translations.named)
    paths = english @ transposed(concepts.entries)
    word, synset = rows_of(paths), paths.indices
    one_sense = meet(english, concepts.monosemy, word, synset)[1] == 1
    holds = {
        "unique_path": one_sense & (np.diff(english.indptr)[word] == 1),
        "several_paths": paths.data > 1,
        "one_sense": one_sense,
        "first_sense": meet(english, concepts.first, word, synset)[1] == 1,
        "whole_synset": paths.data == concepts.size[synset],
        "two_sources": meet(named, concepts.entries, word, synset)[1] > 1.5,
        "best_witnessed": meet(transposed(_clear_winners(transposed(named))), concepts.entries, word, synset)[
            0
        ]
        > 0,
        "main_translation": meet(_clear_winners(named), concepts.entries, word, synset)[0] > 0,
        "related_synset": meet(paths, concepts.near, word, synset)[0] > 0,
        "family": meet(family @ paths, concepts.derived, word, synset)[0] > 0,
    }
    return with_values(paths, sum(holds[rule] << bit for bit, rule in enumerate(BELIEF)))


def _clear_winners(weights: Matrix) -> Matrix:
    """The largest value of each row, unless another equals it."""
    place = ranks(weights.indptr, weights.data)
    second = np.bincount(rows_of(weights), weights.data * (place == 1), weights.shape[0])
    return with_values(weights, weights.data > second[rows_of(weights)])


def heuristic_scores(tags: Array) -> Array:
    doubts = [1 - belief * (tags.astype(np.int32) >> bit & 1) for bit, belief in enumerate(BELIEF.values())]
    return 1 - np.prod(doubts, axis=0)


def rules_of(tags: int) -> list[str]:
    return [rule for bit, rule in enumerate(BELIEF) if tags >> bit & 1]
