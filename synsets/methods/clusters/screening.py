"""Tell why two words that are used alike are probably not synonyms."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from corpus.vectors.model import Model
from lexicon.arabic.spelling import alef_key
from synsets.methods.clusters.english import COMMON_SENSES, EnglishNet

CONTENT_WORDS = ("n", "v", "a", "r")
_ENDING = re.compile("(?<=...)(?:ة|ات|ون|ين|تان|تين|ا|ي|ية)$")  # of gender, number, case and the nisba
_WHOLE = 0.5  # the weight from which an English word is a translation, and not just part of a phrase
_LISTED = 0.02  # the share of a word's uses next to "and" another, from which the two are items of a list


class Objection(StrEnum):
    GRAMMAR = "another part of speech"
    INFLECTION = "inflection"
    ANTONYM = "antonym"
    CO_HYPONYM = "co-hyponym"


class Screen:
    """It consults the bilingual lexicons and English WordNet, but no Arabic member of any synset."""

    def __init__(self, model: Model, english: EnglishNet, plurals: Iterable[tuple[str, str]]) -> None:
        """`plurals` pairs each broken plural with its singular."""
        self._model, self._english = model, english
        self._singulars: dict[str, set[str]] = defaultdict(set)
        for plural, singular in plurals:
            self._singulars[alef_key(plural)].add(alef_key(singular))
        self.translations, self.senses = cache(self._translations), cache(self._senses)
        self._bases = cache(self._find_bases)

    def objection(self, row: int, other: int) -> Objection | None:
        pos = self._model.pos
        if pos[row] != pos[other] or pos[row] not in CONTENT_WORDS:
            return Objection.GRAMMAR
        if self._bases(row) & self._bases(other):
            return Objection.INFLECTION
        if self.are_linked(row, other):
            return None
        own, others = self.senses(row), self.senses(other)
        if self._english.opposites(own) & others:
            return Objection.ANTONYM
        if self._english.parents(own) & self._english.parents(others) or self._are_listed(row, other):
            return Objection.CO_HYPONYM
        return None

    def are_linked(self, row: int, other: int) -> bool:
        """Whether the dictionaries give the two one translation, or translations that are synonyms."""
        shared = self.translations(row).keys() & self.translations(other).keys()
        return bool(shared or self.senses(row) & self.senses(other))

    def _translations(self, row: int) -> dict[str, float]:
        found = self._model.translations(self._model.space.words[row])
        return {word: weight for word, weight in found.items() if weight >= _WHOLE}

    def _senses(self, row: int) -> set[str]:
        # The lemmatiser's line between nouns and adjectives is not English's.
        parts = "v" if self._model.pos[row] == "v" else "nar"
        senses = (
            sense for word in self.translations(row) for p in parts for sense in self._english.senses(word, p)
        )
        return {synset for synset, rank in senses if rank <= COMMON_SENSES}

    def _find_bases(self, row: int) -> set[str]:
        key = alef_key(self._model.space.words[row])
        if self._model.pos[row] == "v":
            return {key}
        return {key, _ENDING.sub("", key), *self._singulars.get(key, ())}

    def _are_listed(self, row: int, other: int) -> bool:
        space = self._model.space
        together = self._model.coordinated(space.words[row], space.words[other])
        return together > max(2, _LISTED * min(space.counts[row], space.counts[other]))
