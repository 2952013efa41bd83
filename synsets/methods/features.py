"""Choose the pairs of word and synset worth a look, and describe each by numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import hstack

from synsets.methods.concepts import PARTS_OF_SPEECH
from synsets.methods.heuristics import heuristic_scores
from synsets.methods.knowledge import Knowledge
from synsets.methods.signals import MAX, RELATIVE, Signal, Signals
from synsets.methods.sparse import Array, Matrix, codes, meet, pick, ranks, rows_of, transposed

# How many synsets to look at for each word. Those with Arabic are few and common, and offer more evidence.
WITH_ARABIC, WITHOUT_ARABIC = 40, 8
_FAINTEST = 0.03  # Routes that add up to less are not followed.
_BLOCK = 800


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    reason: str = ""
    own_members: bool = False


@dataclass(frozen=True, slots=True)
class Pairs:
    """Each word's pairs are together."""

    word: Array
    synset: Array
    features: Array

    def __len__(self) -> int:
        return len(self.word)

    def __getitem__(self, rows: Array | slice) -> "Pairs":
        return Pairs(self.word[rows], self.synset[rows], self.features[rows])


def joined(parts: Sequence[Pairs]) -> Pairs:
    return Pairs(*map(np.concatenate, zip(*((p.word, p.synset, p.features) for p in parts), strict=True)))


class Describer:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.signals = knowledge, Signals(knowledge)
        routes = [signal for signal in self.signals.all if signal.reach]
        self._from = hstack([signal.reach * signal.words for signal in routes], "csr")
        self._to = transposed(hstack([signal.synsets for signal in routes], "csr"))
        self.of_word, self.of_synset = self._word_facts(), self._synset_facts()
        self._fit = np.array([[pos in word.parts for pos in PARTS_OF_SPEECH] for word in knowledge.words])
        empty = np.empty(0, np.int32)
        self.features = [feature for feature, _ in self._columns(empty, empty)]
        self.nothing = Pairs(empty, empty, np.empty((0, len(self.features)), np.float32))

    def column(self, pairs: Pairs, name: str) -> Array:
        return pairs.features[:, [feature.name for feature in self.features].index(name)]

    def blocks(self, words: Array) -> list[Array]:
        """Small enough to describe at once, and never parting adjacent homographs."""
        new_spelling = np.flatnonzero(np.diff(self.knowledge.spelling[words])) + 1
        return np.split(words, new_spelling[_BLOCK::_BLOCK])

    def pairs(self, words: Array, also: Matrix | None = None) -> Pairs:
        """The pairs of these words, with those of `also` even where no route leads to them."""
        word, synset = self._reach(words, also)
        features = np.empty((len(word), len(self.features)), np.float32, order="F")
        for number, (_, values) in enumerate(self._columns(word, synset)):
            features[:, number] = values
        return Pairs(word, synset, features)

    def _reach(self, words: Array, also: Matrix | None) -> tuple[Array, Array]:
        knowledge, found = self.knowledge, self._from[words] @ self._to
        if also is not None:
            found = found + 1e6 * also[words]
        word, synset = words[rows_of(found)], found.indices
        fits, has_arabic = (
            knowledge.is_verb[word] == knowledge.concepts.is_verb[synset],
            knowledge.members.count > 0,
        )
        fits &= found.data > _FAINTEST
        kept = np.zeros(len(word), bool)
        for kind, limit in ((has_arabic[synset], WITH_ARABIC), (~has_arabic[synset], WITHOUT_ARABIC)):
            cells = np.flatnonzero(fits & kind)
            kept[cells] = ranks(np.searchsorted(cells, found.indptr), found.data[cells]) < limit
        kept |= fits & (pick(self.signals.direct, word, synset) > 0)
        return word[kept], synset[kept]

    def _columns(self, word: Array, synset: Array) -> Iterator[tuple[Feature, Array]]:
        knowledge, is_first = self.knowledge, np.diff(word, prepend=-1) != 0
        group = np.flatnonzero(is_first), is_first.cumsum() - 1
        for signal in (signal for signal in self.signals.all if signal.measures):
            yield from _measures(signal, word, synset, group)
        posterior, direct = pick(knowledge.posteriors, word, synset), pick(self.signals.direct, word, synset)
        yield Feature("network", "network"), posterior
        yield Feature("network_relative", "network"), _relative(posterior, group)
        yield Feature("heuristics", "network"), heuristic_scores(pick(knowledge.tags, word, synset))
        yield (
            Feature("against_rivals", "translation"),
            direct / (self.of_synset["best_rival"][synset] + 1e-6),
        )
        yield Feature("pos_fits"), self._fit.reshape(-1, 4)[word, knowledge.concepts.pos[synset]]
        yield from ((Feature(name), values[word]) for name, values in self.of_word.items())
        yield from ((Feature(name), values[synset]) for name, values in self.of_synset.items())
        members = knowledge.members
        yield Feature("other_members", own_members=True), self._other_members(word, synset)
        trusted = members.trusted_count[synset] - pick(members.spelt_trusted, synset, word)
        yield Feature("other_trusted_members", own_members=True), trusted

    def _other_members(self, word: Array, synset: Array) -> Array:
        return self.knowledge.members.count[synset] - pick(self.knowledge.members.spelt, synset, word)

    def _word_facts(self) -> dict[str, Array]:
        knowledge, words = self.knowledge, self.knowledge.words
        named, direct = knowledge.translations.named, self.signals.direct
        weight, sources = named.sum(axis=1), knowledge.translations.by_source.values()
        return {
            "translations": np.diff(named.indptr),
            "translation_weight": weight,
            "among_homographs": weight / (np.bincount(knowledge.spelling, weight)[knowledge.spelling] + 1e-6),
            "synsets_reached": np.diff(direct.indptr),
            "best_direct": direct.max(axis=1).toarray(),
            "sources": sum((np.diff(cells.indptr) > 0 for cells in sources), np.zeros(len(words))),
            "corpus_uses": knowledge.uses,
            "aligned_weight": knowledge.translations.aligned.sum(axis=1),
            "frequency": knowledge.frequency,
            "frequency_among_homographs": knowledge.frequency
            / np.bincount(knowledge.spelling, knowledge.frequency)[knowledge.spelling],
            "in_phrases": knowledge.members.in_phrases.sum(axis=0),
            "derivation": codes(word.derivation for word in words),
            "plausibility": np.array([word.plausibility for word in words]),
            "capitalised": np.array([word.capitalised for word in words]),
            "known": np.array([word.known for word in words]),
            "letters": np.array([len(word.key) for word in words]),
            "spaces": np.array([word.key.count(" ") for word in words]),
            "ending": np.array(
                [word.key.endswith("ة") + 2 * word.key.endswith(("ي", "ية")) for word in words]
            ),
            "adjective": np.array([("a" in word.parts) - ("n" in word.parts) for word in words]),
        }

    def _synset_facts(self) -> dict[str, Array]:
        concepts, direct = self.knowledge.concepts, self.signals.direct
        return {
            "pos": concepts.pos,
            "lexical_file": concepts.domain,
            "is_name": concepts.is_name,
            "english_members": concepts.size,
            "english_uses": concepts.uses,
            "hyponyms": np.diff(concepts.narrower.indptr),
            "best_rival": direct.max(axis=0).toarray(),
            "rivals": direct.sum(axis=0),
        }


def _measures(
    signal: Signal, word: Array, synset: Array, group: tuple[Array, Array]
) -> Iterator[tuple[Feature, Array]]:
    if signal.bridge is not None:
        yield Feature(signal.name), signal.bridge[signal.words.indices[word], signal.synsets.indices[synset]]
        return
    total, best, _ = meet(signal.words, signal.synsets, word, synset)
    for measure in signal.measures:
        values = _relative(total, group) if measure == RELATIVE else best if measure == MAX else total
        yield Feature(f"{signal.name}_{measure}", signal.reason, signal.own_members), values


def _relative(values: Array, group: tuple[Array, Array]) -> Array:
    """Each value against the best among its word's pairs."""
    starts, member_of = group
    return values / (np.maximum.reduceat(values, starts)[member_of] + 1e-6)
