"""Each kind of evidence as two matrices, whose product says how well each word suits each synset."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from synsets.methods.knowledge import Knowledge
from synsets.methods.sparse import (
    Array,
    Matrix,
    codes,
    matrix,
    ones,
    rows_of,
    shares,
    strongest,
    tf_idf,
    transposed,
    with_values,
)

_RADICAL = re.compile("(?<=.)[ء-ؤئبت-هإ](?<![ةا])|^[^أإامت]")
_COMMON_CLASS = 30
_COMMON_STEM = 60  # A stem in more glosses than this leads to too many synsets to suggest any.


@dataclass(frozen=True, slots=True)
class Signal:
    name: str
    reason: str  # What a card calls it.
    words: Matrix  # A row for each word.
    synsets: Matrix  # A row for each synset, over the same columns.
    measures: tuple[str, ...] = ("sum",)  # Of the products: sum, max, or sum against the word's best.
    reach: float = 0  # Its weight in choosing which pairs to look at.
    own_members: bool = False  # It reads the synset's Arabic members.
    bridge: Array | None = None  # For one column in each row: the value of each pair of columns.


class Signals:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, concepts, translations = knowledge, knowledge.concepts, knowledge.translations
        self.english = with_values(translations.named, np.sqrt(translations.named.data))
        self._senses = with_values(concepts.likelihood, np.sqrt(concepts.likelihood.data))
        self.direct = self.english @ transposed(self._senses)
        self.loose = strongest(self.direct + 0.5 * translations.pointed @ transposed(self._senses), 60)
        self.sense_stems = self.synset_stems = None
        groups = (
            self._translations(),
            self._relations(),
            self._glosses(),
            self._kin(),
            self._phrases(),
            self._patterns(),
        )
        self.all = [signal for group in groups for signal in group]

    def _translations(self) -> Iterator[Signal]:
        concepts, translations = self._knowledge.concepts, self._knowledge.translations
        english, named = self.english, translations.named
        yield Signal("direct", "translation", english, self._senses, ("sum", "max", "relative"), reach=10)
        yield Signal("paths", "translation", ones(named), concepts.entries, ("sum", "relative"))
        yield Signal("witnesses", "translation", named, concepts.entries, ("sum", "max", "relative"))
        yield Signal("share_of_synset", "translation", ones(named), concepts.share)
        yield Signal("share_of_word", "translation", shares(named), concepts.entries)
        yield Signal("heading", "translation", named, concepts.heading, ("sum", "relative"))
        yield Signal("usage", "translation", english, concepts.usage, ("sum", "relative"))
        yield Signal("early", "translation", translations.early, concepts.entries)
        yield Signal("preferred", "translation", transposed(shares(transposed(named))), concepts.usage)
        common = with_values(named, named.data * (self._knowledge.frequency[rows_of(named)] ** 0.4))
        usual = transposed(shares(transposed(common)))
        yield Signal("usual", "translation", usual, concepts.usage, ("sum", "relative"))
        yield Signal("usual_sense", "translation", usual, concepts.likelihood, ("sum", "max"))
        yield Signal("mutual", "translation", shares(named) * usual, self._senses, ("sum", "relative"))
        yield Signal("aligned", "translation", translations.aligned, concepts.usage)
        yield Signal("first_sense", "sense", ones(named), concepts.first, ("max",))
        yield Signal("monosemy", "sense", english, concepts.monosemy, ("sum", "max"))
        yield Signal("likelihood", "sense", named, concepts.likelihood, ("sum", "relative"))
        yield Signal("pointed", "gloss", translations.pointed, self._senses, reach=1.5)
        for number, source in enumerate(sorted(translations.by_source)):
            cells = translations.by_source[source]
            yield Signal(f"source_{number}", "translation", cells, concepts.entries)
            yield Signal(f"source_{number}_share", "translation", shares(cells), concepts.monosemy)

    def _relations(self) -> Iterator[Signal]:
        concepts, loose = self._knowledge.concepts, self.loose
        yield Signal("related", "related", loose, concepts.related, ("max", "relative"))
        yield Signal("derived", "related", loose, concepts.derived, ("sum", "relative"), reach=1)
        yield Signal("broader", "related", loose, concepts.broader, reach=0.25)
        yield Signal("narrower", "related", loose, concepts.narrower, reach=0.5)
        yield Signal("similar", "related", loose, concepts.similar, reach=0.5)
        steps = with_values(
            concepts.related, np.diff(concepts.related.indptr)[concepts.related.indices] ** -0.5
        )
        yield Signal("two_steps", "related", loose @ steps, steps, ("sum", "relative"))
        sisters = loose @ concepts.broader
        yield Signal("sisters", "related", sisters, concepts.broader, ("sum", "relative"))
        domains = _classes([concept.domain for concept in concepts.all])
        yield Signal("domain", "related", shares(self.direct @ domains), domains)

    def _glosses(self) -> Iterator[Signal]:
        concepts, weighed = self._knowledge.concepts, self._weighed
        words, lemmas = weighed(self._knowledge.translations.stems), concepts.entries @ concepts.entry_stems
        glosses = weighed(concepts.gloss_stems)
        rare = with_values(words, words.data * (concepts.stem_frequency[words.indices] < _COMMON_STEM))
        yield Signal("gloss", "gloss", words, glosses, ("sum", "relative"))
        yield Signal("rare_gloss", "gloss", rare, glosses, reach=2)
        yield Signal("lemma_stems", "gloss", words, weighed(lemmas), ("sum", "relative"), reach=1.5)
        around = strongest(weighed(concepts.related @ (lemmas + 0.3 * concepts.gloss_stems)), 30)
        self.sense_stems = weighed(self._knowledge.translations.sense_stems)
        self.synset_stems = weighed(lemmas) + glosses + around
        yield Signal("neighbour_stems", "gloss", words, around, ("sum", "relative"))
        for name in ("definition", "root", "synonym"):
            theirs = strongest(weighed(self._knowledge.kin[name] @ words), 50)
            yield Signal(f"{name}_gloss", "kin", theirs, around + glosses, ("sum", "relative"))
        wider = strongest(weighed(strongest(self.loose, 12) @ (lemmas + concepts.gloss_stems)), 60)
        yield Signal(
            "wider_gloss", "gloss", wider, weighed(lemmas + concepts.gloss_stems), ("sum", "relative")
        )

    def _kin(self) -> Iterator[Signal]:
        """What a word's relatives translate, and where they are members."""
        knowledge, concepts = self._knowledge, self._knowledge.concepts
        translators = strongest(transposed(self.direct), 20)
        derived_translators = strongest(concepts.derived @ translators, 40)
        members = knowledge.members.weighted
        # Words that the wordnet has, and that translate a synset which it did not put them in.
        passed_over = translators - translators * knowledge.members.spelt
        passed_over = with_values(
            passed_over, passed_over.data * knowledge.members.is_taught[passed_over.indices]
        )
        derived_members, near_members = concepts.derived @ members, strongest(concepts.near @ members, 60)
        for name, tie in knowledge.kin.items():
            reach = {"synonym": 1, "family": 0.6, "root": 0.15, "definition": 1, "vector": 0.6, "map": 0}[
                name
            ]
            others = self._others(tie)
            yield Signal(
                f"{name}_member",
                name,
                others,
                members,
                ("sum", "max", "relative"),
                3 * reach,
                own_members=True,
            )
            yield Signal(
                f"{name}_translates",
                "company",
                tie,
                translators,
                ("sum", "relative"),
                0.2 * reach * (name != "root"),
            )
            if name in ("synonym", "vector"):
                yield Signal(f"{name}_passed_over", "", others, passed_over, own_members=True)
            if name != "map":
                onward = reach * (name in ("family", "root"))
                yield Signal(f"{name}_derived", "neighbour", others, derived_members, ("sum",), 3 * onward)
                yield Signal(f"{name}_near", "neighbour", others, near_members, ("sum",), 0.2 * reach)
                yield Signal(
                    f"{name}_translates_derived",
                    "kin",
                    tie,
                    derived_translators,
                    ("sum", "relative"),
                    0.5 * (name == "family"),
                )

    def _others(self, tie: Matrix) -> Matrix:
        """Leaving out every word of the same spelling keeps a word's own membership from its features."""
        spelling = self._knowledge.spelling
        return with_values(tie, tie.data * (spelling[rows_of(tie)] != spelling[tie.indices]))

    def _phrases(self) -> Iterator[Signal]:
        phrases, concepts = self._knowledge.members.in_phrases, self._knowledge.concepts
        count = phrases.shape[1]
        itself = matrix(np.arange(count), np.arange(count), 1, (count, count))
        yield Signal("in_member", "phrase", itself, phrases, reach=2, own_members=True)
        yield Signal("in_narrower", "phrase", itself, concepts.narrower @ phrases, reach=1)
        yield Signal("in_related", "phrase", itself, concepts.related @ phrases, reach=0.5)
        # The members of the other synsets that a word translates may be this synset's members too.
        members = self._knowledge.members.weighted
        fellows = strongest(self._others(self.direct @ members), 60)
        yield Signal("fellow_member", "", fellows, members, ("sum", "max", "relative"), 0.1, own_members=True)

    def _patterns(self) -> Iterator[Signal]:
        """How much likelier a word's pattern is in a kind of synset: مِفْعَال among artifacts."""
        concepts = self._knowledge.concepts
        patterns = _classes([_RADICAL.sub("ف", word.lemma) for word in self._knowledge.words])
        usual = transposed(patterns) @ strongest(self.direct, 2)
        kinds = {
            "domain": [concept.domain for concept in concepts.all],
            "opening": [(c.pos, *c.gloss.split(maxsplit=2)[: 1 + (c.pos != "v")]) for c in concepts.all],
            "suffix": [(c.pos, concepts.label(number)[-3:]) for number, c in enumerate(concepts.all)],
        }
        for name, labels in kinds.items():
            seen = (usual @ (classes := _classes(labels))).toarray() + 0.01
            expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
            yield Signal(f"pattern_{name}", "", patterns, classes, bridge=(seen + 2) / (expected + 2))

    def _weighed(self, counts: Matrix) -> Matrix:
        return tf_idf(counts, self._knowledge.concepts.stem_frequency, len(self._knowledge.concepts))


def _classes(labels: Sequence[Hashable]) -> Matrix:
    """A column for each common label, and one for all the rare ones."""
    label = codes(labels)
    label = codes(np.where(np.bincount(label)[label] >= _COMMON_CLASS, label, -1).tolist())
    return matrix(np.arange(len(label)), label, 1, (len(label), label.max(initial=0) + 1))
