"""The part of English WordNet that tells synonyms from words that merely keep the same company."""

from collections import defaultdict
from collections.abc import Iterable

from synsets.formats.ids import pos_of
from synsets.formats.relations import UPWARD, Link

COMMON_SENSES = 3  # of each English word; its rarer senses would tie everything to everything


class EnglishNet:
    def __init__(self, senses: Iterable[tuple[str, str, int]], links: Iterable[Link]) -> None:
        """A sense is an English word, its synset, and that sense's rank."""
        self._senses: dict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
        for word, synset, rank in senses:
            self._senses[word, pos_of(synset)].append((synset, rank))
        self._parents: dict[str, set[str]] = defaultdict(set)
        self._opposites: dict[str, set[str]] = defaultdict(set)
        for link in links:
            if link.kind in UPWARD:
                self._parents[link.source].add(link.target)
            elif link.kind == "antonym":
                self._opposites[link.source].add(link.target)
                self._opposites[link.target].add(link.source)

    def senses(self, word: str, pos: str) -> list[tuple[str, int]]:
        return self._senses.get((word, pos), [])

    def parents(self, synsets: Iterable[str]) -> set[str]:
        return {parent for synset in synsets for parent in self._parents.get(synset, ())}

    def opposites(self, synsets: Iterable[str]) -> set[str]:
        return {other for synset in synsets for other in self._opposites.get(synset, ())}
