"""What dictionaries say of each word, as sparse features. Arabic WordNet is never one of them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from corpus.vectors.stream import Vocabulary
from lexicon.arabic.spelling import alef_key, compatible
from lexicon.arabic.tokens import words as spellings
from lexicon.formats.bilingual import equivalents

_ENGLISH_WORD = re.compile(r"\b[a-z]+\b")
_EMPTY_WORDS = frozenset(
    "a an the of to in on at by for from with as or and be become someone something oneself one s sth sb "  # noqa: SIM905
    "that which it its".split()
)


@dataclass(frozen=True, slots=True)
class Features:
    matrix: csr_array
    names: list[str]


class Witnesses:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for row, word in enumerate(vocabulary.words):
            self._by_key[alef_key(word)].append(row)
        self._rows = cache(self._find)

    def translations(self, senses: Iterable[tuple[str, str, str]]) -> Features:
        """From (Arabic, English gloss, part of speech). A word of a long phrase counts for little."""
        return self._features(
            (row, word, 1 / len(phrase) ** 2)
            for arabic, gloss, pos in senses
            for row in self._rows(arabic)
            if not pos or (pos == "v") == self._is_verb(row)
            for phrase in _phrases(gloss)
            for word in phrase
        )

    def definitions(self, glosses: Iterable[tuple[str, str]], lemma_of: Callable[[str], str]) -> Features:
        """From (headword, Arabic gloss). A headword has itself too, which ties it to the words it defines."""
        lemma_of = cache(lemma_of)

        def entries() -> Iterator[tuple[int, str, float]]:
            for headword, gloss in glosses:
                for row in self._rows(headword)[:1]:
                    yield row, self._vocabulary.words[row], 0.5
                    used = spellings(gloss)
                    yield from ((row, lemma_of(spelling), 1 / len(used)) for spelling in used)

        return self._features(entries())

    def roots(self) -> Features:
        return self._features((row, root, 1) for row, root in enumerate(self._vocabulary.roots) if root)

    def _find(self, written: str) -> list[int]:
        key = alef_key(written)
        if rows := self._by_key.get(key):
            return [row for row in rows if written == key or compatible(written, self._vocabulary.words[row])]
        # Word lists often give a noun with its article, and a verb in the present tense.
        if key.startswith("ال"):
            return [row for row in self._by_key.get(key[2:], ()) if not self._is_verb(row)]
        stems = (key[1:], "ا" + key[1:]) if key.startswith(("ي", "ت")) else ()
        return [row for stem in stems for row in self._by_key.get(stem, ()) if self._is_verb(row)]

    def _is_verb(self, row: int) -> bool:
        return self._vocabulary.pos[row] == "v"

    def _features(self, entries: Iterable[tuple[int, str, float]]) -> Features:
        names: dict[str, int] = {}
        cells = [(row, names.setdefault(name, len(names)), weight) for row, name, weight in entries]
        rows, columns, weights = np.array(cells, np.float32).reshape(-1, 3).T
        places = (rows.astype(np.int32), columns.astype(np.int32))
        return Features(csr_array((weights, places), (len(self._vocabulary), len(names))), list(names))


def _phrases(gloss: str) -> Iterator[list[str]]:
    for phrase in equivalents(gloss.lower()):
        yield [word for word in _ENGLISH_WORD.findall(phrase) if word not in _EMPTY_WORDS]
