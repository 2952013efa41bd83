"""The paper's four-layer graph for every family of words at once, and its Bayesian network.

Arabic words lead to English words, those to their synsets, and those to related synsets. The
network's arrows run the other way: a synset in use brings about its English words, and an
English word its Arabic translations.
"""

from dataclasses import dataclass

import numpy as np

from synsets.methods.concepts import Concepts
from synsets.methods.noisy_or import Network, posteriors_of_parts
from synsets.methods.sparse import (
    Array,
    Matrix,
    codes,
    expand,
    matrix,
    ones,
    pick,
    rows_of,
    strongest,
    transposed,
    with_values,
)
from synsets.methods.translations import Translations
from synsets.methods.vocabulary import Vocabulary

MAX_PARENTS = 10
PRIOR, LEAK, CERTAIN = 0.004, 0.0005, 0.9
RELATED, SYNSET, ENGLISH, ARABIC = range(4)  # The layers, parents first.
_ITEM_BITS = 24


@dataclass(frozen=True)
class Graph:
    """A node's key packs its family, its layer and its number there; `keys` is sorted."""

    keys: Array
    network: Network

    def nodes(self, family: Array, layer: int, items: Array) -> Array:
        return np.searchsorted(self.keys, _keys(family, layer, items))

    @property
    def layers(self) -> Array:
        return self.keys >> _ITEM_BITS & 3

    def posteriors(self) -> Array:
        families = self.keys >> _ITEM_BITS + 2
        bounds = np.append(np.unique(families, return_index=True)[1], len(families))
        return posteriors_of_parts(self.network, bounds, np.searchsorted(self.network.child, bounds))


def families(vocabulary: Vocabulary) -> Array:
    """The forms derived from one root share a network, and any other word has its own."""
    return codes(word.root if word.derivation and word.root else n for n, word in enumerate(vocabulary.words))


class Layers:
    """The edges that any family's graph draws on."""

    def __init__(self, translations: Translations, concepts: Concepts) -> None:
        self.family, self.concepts, self.aligned = (
            families(translations.vocabulary),
            concepts,
            translations.aligned,
        )
        self.english = ones(
            strongest(translations.named + translations.aligned * ones(translations.named), MAX_PARENTS)
        )
        self.synsets = ones(strongest(transposed(concepts.likelihood), MAX_PARENTS))

    def scores(self) -> Matrix:
        """For each word, the posterior of each synset that it has a path to."""
        paths = self.english @ self.synsets
        graph = self.graph(np.arange(len(self.family)))
        nodes = graph.nodes(self.family[rows_of(paths)], SYNSET, paths.indices)
        return with_values(paths, graph.posteriors()[nodes])

    def graph(self, words: Array) -> Graph:
        place, entry, _ = expand(self.english, words)
        word, family = words[place], self.family[words[place]]
        english = _keys(family, ENGLISH, entry)
        translating = english, _keys(family, ARABIC, word), self._translation_strengths(english, word, entry)

        english = np.unique(english)
        place, synset, _ = expand(self.synsets, _items(english))
        synsets = _keys(_families(english)[place], SYNSET, synset)
        naming = synsets, english[place], CERTAIN / self.concepts.size[synset]

        edges = zip(translating, naming, self._relations(np.unique(synsets)), strict=True)
        return self._assemble(*map(np.concatenate, edges))

    def _translation_strengths(self, english: Array, word: Array, entry: Array) -> Array:
        """The paper's equations 1 to 3: aligned words divide their share by p(a | e), the rest evenly."""
        aligned = pick(self.aligned, word, entry)
        group = np.unique(english, return_inverse=True)[1]
        count, mass = np.bincount(group)[group], np.bincount(group, aligned)[group]
        aligned_share = np.bincount(group, aligned > 0)[group] / count
        return CERTAIN * np.where(aligned > 0, aligned_share * aligned / np.maximum(mass, 1e-9), 1 / count)

    def _relations(self, synsets: Array) -> tuple[Array, Array, Array]:
        """Edges among a family's synsets, and from outside ones that join two of them."""
        place, other, _ = expand(self.concepts.related, _items(synsets))
        child, family = synsets[place], _families(synsets)[place]
        inner = _keys(family, SYNSET, other)
        is_inner = synsets[np.searchsorted(synsets, inner).clip(max=len(synsets) - 1)] == inner
        parent = np.where(is_inner, inner, _keys(family, RELATED, other))
        _, group, children = np.unique(parent, return_inverse=True, return_counts=True)
        # An edge always runs to the higher key, so that none closes a cycle.
        kept = np.flatnonzero((parent < child) & (is_inner | (children[group] > 1)))
        strength = CERTAIN / (np.diff(self.concepts.related.indptr) + self.concepts.size)[other[kept]]
        edges = strongest(matrix(place[kept], kept, strength, (len(synsets), len(place))), MAX_PARENTS)
        return parent[edges.indices], child[edges.indices], edges.data

    def _assemble(self, parents: Array, children: Array, strengths: Array) -> Graph:
        keys, nodes = np.unique(np.concatenate([parents, children]), return_inverse=True)
        parent, child = nodes[: len(parents)], nodes[len(parents) :]
        layer, order = keys >> _ITEM_BITS & 3, np.argsort(child, kind="stable")
        leak, synset = np.full(len(keys), LEAK), layer <= SYNSET
        leak[synset] = PRIOR * (1 + np.log1p(self.concepts.uses[_items(keys[synset])]))
        strength = strengths[order].astype(np.float64)
        return Graph(keys, Network(leak, layer == ARABIC, parent[order], child[order], strength))


def _keys(family: Array, layer: int, items: Array) -> Array:
    return (family.astype(np.int64) << 2 | layer) << _ITEM_BITS | items


def _items(keys: Array) -> Array:
    return keys & (1 << _ITEM_BITS) - 1


def _families(keys: Array) -> Array:
    return keys >> _ITEM_BITS + 2
