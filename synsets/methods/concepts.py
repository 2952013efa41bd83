"""The English wordnet as matrices with a row for each synset."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce

import numpy as np

from synsets.formats.relations import INVERSE, UPWARD
from synsets.methods.english import English, folded, stems
from synsets.methods.inputs import Concept
from synsets.methods.sparse import Array, Matrix, codes, matrix, numbered, ones, pick, transposed

PARTS_OF_SPEECH = "nvar"
_SIMILAR = ("similar", "also")
_DERIVED = ("derivation", "pertainym", "participle", "attribute")
_ASSOCIATED = ("holo_part", "holo_member", "holo_substance", "entails", "causes")
_KINDS = (*_ASSOCIATED, *_DERIVED, *_SIMILAR, *UPWARD)  # Of two links between synsets, the later is named.
_NAMES = [name for kind in _KINDS for name in (INVERSE.get(kind, "derivation"), kind)]


class Concepts:
    def __init__(self, concepts: Sequence[Concept], links: Iterable[tuple[str, str, str]]) -> None:
        self.all, self.numbers = concepts, numbered(concept.id for concept in concepts)
        self.pos = np.array([PARTS_OF_SPEECH.find(concept.pos) for concept in concepts], np.int8)
        self.is_verb = self.pos == PARTS_OF_SPEECH.index("v")
        self.domain = codes(concept.domain for concept in concepts)
        self.is_name = np.array([bool(c.words) and c.words[0][0][0].isupper() for c in concepts])
        self._index_words()
        self._index_links(links)
        self._index_texts()

    def __len__(self) -> int:
        return len(self.all)

    def label(self, synset: int) -> str:
        concept = self.all[synset]
        return concept.words[0][0] if concept.words else concept.id

    def written(self, synset: int, entry: int) -> str:
        """An entry as the synset spells it, with its capitals and hyphens."""
        lemma = self.english.entries[entry][0]
        return next(word[0] for word in self.all[synset].words if folded(word[0]) == lemma)

    def _index_words(self) -> None:
        """Each matrix has the same cells: a synset's English entries."""
        self.english = English((folded(word[0]), c.pos) for c in self.all for word in c.words)
        senses = {
            (number, self.english.numbers[folded(lemma), concept.pos]): (rank or 1, count, place)
            for number, concept in enumerate(self.all)
            for place, (lemma, rank, count) in reversed(list(enumerate(concept.words)))
        }
        synset, entry = np.array(list(senses), np.int32).reshape(-1, 2).T
        rank, count, place = np.array(list(senses.values()), np.float32).reshape(-1, 3).T

        def cells(values: Array) -> Matrix:
            return matrix(synset, entry, values, (len(self), len(self.english.entries)))

        weight = count + 2 / rank
        self.size = np.bincount(synset, minlength=len(self))
        self.uses = np.bincount(synset, count, len(self))
        self.entries, self.first = cells(np.ones(len(entry))), cells(1 / rank)
        self.likelihood = cells(weight / np.bincount(entry, weight)[entry])
        self.monosemy = cells(1 / np.bincount(entry)[entry])
        self.heading, self.share = cells(1 / (1 + place)), cells(1 / self.size[synset])
        self.usage = cells((count + 0.5) / (self.uses + 0.5 * self.size)[synset])

    def _index_links(self, links: Iterable[tuple[str, str, str]]) -> None:
        known = [link for link in links if link[0] in self.numbers and link[2] in self.numbers]
        self._kinds = numbered(kind for _, kind, _ in known)
        rows = [
            (self.numbers[source], self._kinds[kind], self.numbers[target]) for source, kind, target in known
        ]
        self._links = np.array([row for row in rows if row[0] != row[2]], np.int32).reshape(-1, 3)
        self.broader = self._linked(UPWARD)
        self.narrower = transposed(self.broader)
        self.similar, self.derived = self._mutual(_SIMILAR), self._mutual(_DERIVED)
        self.associated = self._mutual(_ASSOCIATED)
        self.near = ones(self.broader + self.narrower + self.similar)
        self.related = ones(self.near + self.derived + self.associated)

    def _linked(self, kinds: Iterable[str]) -> Matrix:
        source, _, target = self._links[np.isin(self._links[:, 1], [self._kinds.get(k, -1) for k in kinds])].T
        return ones(matrix(source, target, 1, (len(self), len(self))))

    def _mutual(self, kinds: Iterable[str]) -> Matrix:
        linked = self._linked(kinds)
        return ones(linked + transposed(linked))

    def relation_names(self, synsets: Array, others: Array) -> list[str]:
        """What each of `others` is to its synset."""
        kind = pick(self._kind_codes, synsets, others).astype(int)
        return [_NAMES[code - 1] for code in kind.tolist()]

    @cached_property
    def _kind_codes(self) -> Matrix:
        directed = [
            side for kind in _KINDS for side in (transposed(self._linked([kind])), self._linked([kind]))
        ]
        return reduce(Matrix.maximum, (links * code for code, links in enumerate(directed, 1)))

    def _index_texts(self) -> None:
        glosses = [stems(concept.gloss) for concept in self.all]
        lemmas = [stems(lemma) for lemma, _ in self.english.entries]
        self.stems = numbered(stem for text in glosses + lemmas for stem in text)
        self.gloss_stems, self.entry_stems = self.bags(glosses), self.bags(lemmas)
        self.stem_frequency = ones(self.gloss_stems + self.entries @ self.entry_stems).sum(axis=0)

    def bags(self, texts: Sequence[Sequence[str]]) -> Matrix:
        """How often each text has each of the wordnet's stems."""
        rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
        columns = np.array([self.stems.get(stem, -1) for text in texts for stem in text], np.int32)
        return matrix(rows[columns >= 0], columns[columns >= 0], 1, (len(texts), len(self.stems)))
