"""How Arabic words are tied to each other, as matrices of word by word."""

from collections.abc import Hashable, Sequence
from functools import cache

import numpy as np

from corpus.vectors.space import Space, nearest_rows
from lexicon.arabic.tokens import words as spellings
from synsets.methods.inputs import Inputs
from synsets.methods.sparse import (
    Matrix,
    codes,
    from_cells,
    matrix,
    ones,
    rows_of,
    strongest,
    strongest_product,
    tf_idf,
    transposed,
    with_values,
)
from synsets.methods.translations import Translations
from synsets.methods.vocabulary import Vocabulary

NEIGHBOURS = 25
_LONGEST_GLOSS = 8  # A gloss names synonyms in its first words, and explains in the rest.
_LARGEST_GROUP = 150


def kinships(inputs: Inputs, translations: Translations) -> dict[str, Matrix]:
    vocabulary = translations.vocabulary
    ties = {
        "synonym": _sharing_translations(translations),
        "family": _families(vocabulary),
        "root": _grouped([word.root or None for word in vocabulary.words]),
        "definition": _defined_by(inputs, vocabulary),
    }
    if inputs.space is not None:
        rows = inputs.space.rows(word.lemma for word in vocabulary.words)
        ties["vector"] = _neighbours(inputs.space, rows)
        if inputs.cells:
            ties["map"] = _grouped(
                [inputs.cells.get(inputs.space.words[r]) if r >= 0 else None for r in rows]
            )
    return {name: with_values(tie, tie.data * (rows_of(tie) != tie.indices)) for name, tie in ties.items()}


def _sharing_translations(translations: Translations) -> Matrix:
    english = translations.named + 0.2 * translations.pointed
    unit = tf_idf(english, ones(english).sum(axis=0), english.shape[0])
    return strongest_product(unit, transposed(unit), 2 * NEIGHBOURS)


def _families(vocabulary: Vocabulary) -> Matrix:
    """A verb is close to its verbal nouns and participles, and they are half as close to each other."""
    cells = {(number, verb): 1.0 for number, word in enumerate(vocabulary.words) for verb in word.verbs}
    verbs = from_cells(cells, (len(vocabulary), len(vocabulary)))
    return verbs + transposed(verbs) + 0.5 * ones(verbs @ transposed(verbs))


def _grouped(labels: Sequence[Hashable | None]) -> Matrix:
    group = codes(labels)
    small = np.bincount(group)[group] <= _LARGEST_GROUP
    words = np.flatnonzero(small & np.array([label is not None for label in labels], bool))
    groups = matrix(words, group[words], 1, (len(labels), len(labels)))
    return groups @ transposed(groups)


def _defined_by(inputs: Inputs, vocabulary: Vocabulary) -> Matrix:
    @cache
    def meant(spelling: str) -> list[int]:
        reading = inputs.lemmatiser.readings(spelling)[0]
        return [] if reading.pos == "p" else vocabulary.find(reading.lemma, reading.pos == "v")

    cells: dict[tuple[int, int], float] = {}
    for headword, gloss in inputs.definitions:
        words = spellings(gloss)
        for word in vocabulary.find(headword):
            for place, spelling in enumerate(words[:_LONGEST_GLOSS]):
                for other in meant(spelling):
                    cells[word, other] = max(cells.get((word, other), 0), (len(words) * (1 + place)) ** -0.5)
    named = from_cells(cells, (len(vocabulary), len(vocabulary)))
    return strongest(named + transposed(named), NEIGHBOURS)


def _neighbours(space: Space, rows: np.ndarray) -> Matrix:
    words = np.flatnonzero(rows >= 0)
    found, cosines = nearest_rows(space.matrix[rows[words]], np.arange(len(words)), NEIGHBOURS)
    cells = np.repeat(words, found.shape[1]), words[found.ravel()], cosines.ravel().clip(0)
    return matrix(*cells, (len(rows), len(rows)))
