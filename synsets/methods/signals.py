"""Each kind of evidence as two matrices, whose product says how well each word suits each synset."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from synsets.methods.knowledge import Knowledge
from synsets.methods.sparse import (
    Array,
    Matrix,
    codes,
    identity,
    matrix,
    ones,
    rows_of,
    shares,
    strongest,
    strongest_product,
    tf_idf,
    transposed,
    with_values,
)

# Measures of a pair's products: their sum, the largest, and the sum against the word's best synset.
SUM, MAX, RELATIVE = "sum", "max", "relative"
BOTH = SUM, RELATIVE

_RADICAL = re.compile("(?<=.)[ء-ؤئبت-هإ]|^[^أإامت]")  # Roughly: the letters that are not a pattern's own.
_COMMON_CLASS = 30
_COMMON_STEM = 60  # A stem in more glosses than this leads to too many synsets to suggest any.
_REACH_OF_KIN = {"synonym": 1, "family": 0.6, "root": 0.15, "definition": 1, "vector": 0.6, "map": 0}


@dataclass(frozen=True, slots=True)
class Signal:
    name: str
    reason: str  # What a card calls it, if anything.
    words: Matrix  # A row for each word.
    synsets: Matrix  # A row for each synset, over the same columns.
    measures: tuple[str, ...] = (SUM,)
    reach: float = 0  # Its weight in choosing which pairs to look at.
    own_members: bool = False  # It reads the synset's Arabic members.
    bridge: Array | None = None  # Where each row has one column: the value of each pair of columns.


class Signals:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._concepts, translations = knowledge, knowledge.concepts, knowledge.translations
        self._english, self._senses = translations.named.sqrt(), self._concepts.likelihood.sqrt()
        self.direct = self._english @ transposed(self._senses)
        self._loose = strongest(self.direct + 0.5 * translations.pointed @ transposed(self._senses), 60)
        groups = self._translations, self._preferences, self._relations, self._glosses, self._kin
        self.all = list(chain(*(group() for group in groups), self._members(), self._patterns()))

    def _translations(self) -> Iterator[Signal]:
        concepts, translations = self._concepts, self._knowledge.translations
        english, named, listed = self._english, translations.named, ones(translations.named)
        yield Signal("direct", "translation", english, self._senses, BOTH, reach=10)
        yield Signal("paths", "translation", listed, concepts.entries)
        yield Signal("witnesses", "translation", named, concepts.entries, (*BOTH, MAX))
        yield Signal("share_of_synset", "translation", listed, concepts.share)
        yield Signal("heading", "translation", named, concepts.heading, BOTH)
        yield Signal("early", "translation", translations.early, concepts.entries)
        yield Signal("aligned", "translation", translations.aligned, concepts.usage)
        yield Signal("first_sense", "sense", listed, concepts.first, (MAX,))
        yield Signal("monosemy", "sense", english, concepts.monosemy, (SUM, MAX))
        yield Signal("likelihood", "sense", named, concepts.likelihood, BOTH)
        yield Signal("pointed", "gloss", translations.pointed, self._senses, reach=1.5)
        for number, cells in enumerate(translations.by_source.values()):
            yield Signal(f"source_{number}", "translation", cells, concepts.entries)
            yield Signal(f"source_{number}_share", "translation", shares(cells), concepts.monosemy)

    def _preferences(self) -> Iterator[Signal]:
        """Of the Arabic words for an English one, is this the usual one? And the reverse?"""
        concepts, named = self._concepts, self._knowledge.translations.named
        common = with_values(named, named.data * self._knowledge.frequency[rows_of(named)] ** 0.4)
        preferred, usual = (transposed(shares(transposed(cells))) for cells in (named, common))
        yield Signal("share_of_word", "translation", shares(named), concepts.entries)
        yield Signal("preferred", "translation", preferred, concepts.usage)
        yield Signal("usual", "translation", usual, concepts.usage, BOTH)
        yield Signal("usual_sense", "sense", usual, concepts.likelihood)
        yield Signal("mutual", "translation", shares(named) * usual, self._senses, BOTH)

    def _relations(self) -> Iterator[Signal]:
        """Does the word also translate the synset's neighbours?"""
        concepts, loose = self._concepts, self._loose
        yield Signal("related", "related", loose, concepts.related, (MAX, RELATIVE))
        yield Signal("derived", "related", loose, concepts.derived, BOTH, reach=1)
        yield Signal("broader", "related", loose, concepts.broader, reach=0.25)
        yield Signal("narrower", "related", loose, concepts.narrower, reach=0.5)
        yield Signal("similar", "related", loose, concepts.similar, reach=0.5)
        yield Signal("sisters", "related", loose @ concepts.broader, concepts.broader, BOTH)
        steps = with_values(
            concepts.related, np.diff(concepts.related.indptr)[concepts.related.indices] ** -0.5
        )
        yield Signal("two_steps", "related", loose @ steps, steps, BOTH)
        domains = _classes([concept.domain for concept in concepts.all])
        yield Signal("domain", "related", shares(self.direct @ domains), domains)

    def _glosses(self) -> Iterator[Signal]:
        """Do the English glosses of the word, or of its relatives, share stems with the synset?"""
        concepts, weighed = self._concepts, self._weighed
        words, lemmas = weighed(self._knowledge.translations.stems), concepts.entries @ concepts.entry_stems
        glosses, whole = weighed(concepts.gloss_stems), weighed(lemmas + concepts.gloss_stems)
        rare = with_values(words, words.data * (concepts.stem_frequency[words.indices] < _COMMON_STEM))
        around = weighed(strongest_product(concepts.related, weighed(lemmas) + 0.5 * glosses, 20))
        yield Signal("gloss", "gloss", words, glosses, BOTH)
        yield Signal("rare_gloss", "gloss", rare, glosses, (), reach=2)
        yield Signal("lemma_stems", "gloss", words, weighed(lemmas), BOTH, reach=1.5)
        yield Signal("neighbour_stems", "gloss", words, around, BOTH)
        wider = weighed(strongest_product(strongest(self._loose, 12), whole, 60))
        yield Signal("wider_gloss", "gloss", wider, whole, BOTH)
        setting = around + glosses
        for name in ("definition", "root", "synonym"):
            theirs = weighed(strongest_product(self._knowledge.kin[name], words, 40))
            yield Signal(f"{name}_gloss", "company", theirs, setting, BOTH)

    def _kin(self) -> Iterator[Signal]:
        """Do the word's relatives translate the synset, or one derived from it?"""
        translators = strongest(transposed(self.direct), 20)
        derived = strongest_product(self._concepts.derived, translators, 30)
        for name, tie in self._knowledge.kin.items():
            reach = 0.2 * _REACH_OF_KIN[name] * (name != "root")
            yield Signal(f"{name}_translates", "company", tie, translators, BOTH, reach)
            if name in ("family", "root"):
                yield Signal(
                    f"{name}_translates_derived", "kin", tie, derived, BOTH, 0.5 * (name == "family")
                )

    def _members(self) -> Iterator[Signal]:
        """Are the word's relatives members of the synset or its neighbours? Is it in their phrases?"""
        knowledge, concepts, members = self._knowledge, self._concepts, self._knowledge.members.weighted
        derived, near = concepts.derived @ members, strongest_product(concepts.near, members, 30)
        for name, tie in knowledge.kin.items():
            # Leaving out every word of the same spelling keeps a word's own membership from its features.
            differs = knowledge.spelling[rows_of(tie)] != knowledge.spelling[tie.indices]
            others, reach = with_values(tie, tie.data * differs), _REACH_OF_KIN[name]
            yield Signal(f"{name}_member", name, others, members, (*BOTH, MAX), 3 * reach, own_members=True)
            if name in ("family", "root"):
                yield Signal(f"{name}_derived", "neighbour", others, derived, reach=3 * reach)
            elif name != "map":
                yield Signal(f"{name}_near", "", others, near, reach=0.2 * reach)
        phrases, itself = knowledge.members.in_phrases, identity(len(knowledge.words))
        yield Signal("in_member", "phrase", itself, phrases, reach=2, own_members=True)
        yield Signal(
            "in_related", "phrase", itself, (concepts.related + concepts.narrower) @ phrases, reach=0.7
        )

    def _patterns(self) -> Iterator[Signal]:
        """How much likelier is the word's pattern in this kind of synset, as مِفْعَال is among artifacts?"""
        concepts = self._concepts
        patterns = _classes([_RADICAL.sub("ف", word.lemma) for word in self._knowledge.words])
        usual = transposed(patterns) @ strongest(self.direct, 2)
        kinds: dict[str, Sequence[Hashable]] = {
            "domain": [concept.domain for concept in concepts.all],
            "opening": [(c.pos, *c.gloss.split(maxsplit=2)[: 1 + (c.pos != "v")]) for c in concepts.all],
            "suffix": [(c.pos, concepts.label(number)[-3:]) for number, c in enumerate(concepts.all)],
        }
        for name, labels in kinds.items():
            seen = (usual @ (classes := _classes(labels))).toarray() + 0.01
            expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
            yield Signal(f"pattern_{name}", "", patterns, classes, bridge=(seen + 2) / (expected + 2))

    def _weighed(self, counts: Matrix) -> Matrix:
        return tf_idf(counts, self._concepts.stem_frequency, len(self._concepts))


def _classes(labels: Sequence[Hashable]) -> Matrix:
    """A column for each common label, and one for all the rare ones."""
    label = codes(labels)
    label = codes(np.where(np.bincount(label)[label] >= _COMMON_CLASS, label, -1).tolist())
    return matrix(np.arange(len(label)), label, 1, (len(label), label.max(initial=0) + 1))
