"""Gather all that a card shows, for many cards in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import get_language_bidi

from lexicon.arabic.facts import Facts, describe
from synsets.domains import DOMAINS
from synsets.formats.relations import UPWARD
from synsets.models import Decision, Member, Relation, Remark, Synset, Vote
from synsets.models.review import Pair
from synsets.models.wordnet import PartOfSpeech
from synsets.reasons import METHOD_LABELS, sentences
from synsets.review.drawing import Drawing, draw_paths


@dataclass(frozen=True, slots=True)
class Concept:
    id: str
    pos: str
    domain: str
    english: list[str]
    gloss: str
    arabic_gloss: str
    examples: list[str]
    members: list[str]

    @property
    def pos_label(self) -> Any:
        return PartOfSpeech(self.pos).label

    @property
    def domain_label(self) -> Any:
        return DOMAINS.get(self.domain, self.domain)

    @property
    def url(self) -> str:
        return Synset(self.id).get_absolute_url()


@dataclass(frozen=True)
class Card:
    pair: Pair
    synset: Concept
    hypernyms: list[Concept]
    remarks: list[Remark]

    @cached_property
    def facts(self) -> Facts:
        return describe(self.pair.lemma, self.synset.pos)

    @property
    def reasons(self) -> list[str]:
        return sentences(self.pair.evidence)

    @property
    def methods(self) -> list[Any]:
        return [METHOD_LABELS.get(method, method) for method in self.pair.methods]

    @property
    def is_second_opinion(self) -> bool:
        return isinstance(self.pair, Vote) and self.pair.state == Vote.State.PENDING

    @property
    def word(self) -> str:
        return getattr(self.pair, "spelling", self.pair.lemma)

    @property
    def standing(self) -> Decision | dict[str, str]:
        """A second reviewer is offered the card afresh, not the first one's verdict."""
        afresh = {"synset_id": self.pair.synset_id, "lemma": self.pair.lemma, "verdict": ""}
        return self.pair if isinstance(self.pair, Decision) else afresh

    @property
    def drawing(self) -> Drawing | None:
        label = next(iter(self.synset.english), self.synset.id)
        return draw_paths(self.pair.lemma, label, self.pair.evidence.get("paths", []), get_language_bidi())


def cards_for(pairs: Sequence[Pair]) -> list[Card]:
    ids = {pair.synset_id for pair in pairs}
    parents, remarks = defaultdict(list), defaultdict(list)
    links = Relation.objects.filter(source__in=ids, kind__in=UPWARD).order_by("target_id")
    for child, parent in links.values_list("source_id", "target_id"):
        parents[child].append(parent)
    for remark in Remark.objects.filter(synset__in=ids).select_related("author"):
        remarks[remark.synset_id, remark.lemma].append(remark)
    concepts = _concepts(ids.union(*parents.values()))
    return [
        Card(
            pair,
            concepts[pair.synset_id],
            [concepts[parent] for parent in parents[pair.synset_id]],
            remarks[pair.synset_id, pair.lemma],
        )
        for pair in pairs
    ]


def _concepts(ids: set[str]) -> dict[str, Concept]:
    members = defaultdict(list)
    for synset_id, lemma in Member.objects.filter(synset__in=ids).values_list("synset_id", "lemma"):
        members[synset_id].append(lemma)
    columns = ("id", "pos", "domain", "english", "gloss", "arabic_gloss", "examples")
    rows = Synset.objects.filter(pk__in=ids).values(*columns)
    return {row["id"]: Concept(**row, members=members[row["id"]]) for row in rows}
