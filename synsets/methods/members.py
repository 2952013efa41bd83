"""The Arabic wordnet as matrices of synset by word."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from lexicon.arabic.spelling import is_vowelled
from synsets.methods.concepts import Concepts
from synsets.methods.headwords import ARTICLE
from synsets.methods.inputs import Membership
from synsets.methods.sparse import Matrix, from_cells
from synsets.methods.vocabulary import Vocabulary, key_of

_LOOSE = 0.4  # What an unvowelled member is worth beside a vowelled one.


class Members:
    def __init__(self, members: Sequence[Membership], vocabulary: Vocabulary, concepts: Concepts) -> None:
        self._vocabulary, self._concepts = vocabulary, concepts
        self._find = cache(vocabulary.find)
        self.present = self.cells(members)
        # AWN's unvowelled rows are loose translations. A wordnet that seldom vowels is trusted whole.
        vowelled = [member for member in members if is_vowelled(member.lemma)]
        trusted = vowelled if 5 * len(vowelled) > len(members) else members
        self.trusted = self.cells(trusted)
        self.weighted = _LOOSE * self.present + (1 - _LOOSE) * self.trusted
        self.spelt = self._spelt_alike(members)
        # A word that a synset has with other vowels or with the article is not news to it either.
        definite = [m._replace(lemma=key) for m in members if (key := _indefinite(m.lemma))]
        self.alike = self.spelt + self._spelt_alike(definite)
        self.in_phrases = self._phrase_words(members)
        self.count, self.trusted_count = self._count(members), self._count(trusted)
        self.spelt_trusted = self._spelt_alike(trusted)

    def cells(self, pairs: Iterable[tuple[str, str]]) -> Matrix:
        """Each pair's synset with every word that its lemma may be."""
        numbers = self._concepts.numbers
        found = {(numbers[s], word): 1.0 for s, lemma in pairs if s in numbers for word in self._find(lemma)}
        return self._of_same_class(found)

    def _spelt_alike(self, members: Iterable[Membership]) -> Matrix:
        numbers, like = self._concepts.numbers, self._vocabulary.spelt_like
        cells = {(numbers[synset], word): 1.0 for synset, lemma in members for word in like(key_of(lemma))}
        return from_cells(cells, (len(self._concepts), len(self._vocabulary)))

    def _phrase_words(self, members: Iterable[Membership]) -> Matrix:
        """A phrase's first word is its head, and often a member in its own right."""
        cells = {
            (self._concepts.numbers[synset], word): 0.4 if place else 1.0
            for synset, lemma in members
            if " " in lemma
            for place, part in reversed(list(enumerate(key_of(lemma).split())))
            for word in self._vocabulary.spelt_like(part.removeprefix(ARTICLE))
        }
        return from_cells(cells, (len(self._concepts), len(self._vocabulary)))

    def _count(self, members: Iterable[Membership]) -> np.ndarray:
        """The number of each synset's members, vowellings of one spelling counting once."""
        spellings = {(self._concepts.numbers[synset], key_of(lemma)) for synset, lemma in members}
        return np.bincount([synset for synset, _ in spellings], minlength=len(self._concepts))

    def _of_same_class(self, cells: dict[tuple[int, int], float]) -> Matrix:
        words, is_verb = self._vocabulary.words, self._concepts.is_verb
        fitting = {cell: value for cell, value in cells.items() if is_verb[cell[0]] == words[cell[1]].verb}
        return from_cells(fitting, (len(self._concepts), len(words)))


def _indefinite(lemma: str) -> str:
    key = key_of(lemma)
    return " ".join(part.removeprefix(ARTICLE) for part in key.split()) if key.startswith(ARTICLE) else ""
