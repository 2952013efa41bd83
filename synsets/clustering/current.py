"""The current default model and its map, joined to the wordnet."""

from collections import defaultdict

from django.db.models import QuerySet

from corpus.semantics.store import current_map, current_model
from corpus.som.word_map import WordMap
from corpus.vectors.model import Model
from lexicon.arabic import arramooz
from synsets.formats.relations import UPWARD, Link
from synsets.methods.clusters.english import EnglishNet
from synsets.methods.clusters.evidence import ClusterEvidence
from synsets.methods.clusters.screening import Screen
from synsets.models import EnglishWord, Member, Relation


def current_evidence() -> ClusterEvidence | None:
    model, word_map = current_model(), current_map()
    return evidence_of(model, word_map) if model and word_map else None


def evidence_of(model: Model, word_map: WordMap) -> ClusterEvidence:
    senses = EnglishWord.objects.filter(synset__retired=False).values_list("key", "synset_id", "rank")
    links = (
        Relation.objects.filter(kind__in=(*UPWARD, "antonym"))
        .order_by("pk")
        .values_list("source_id", "kind", "target_id")
    )
    english = EnglishNet(senses.iterator(20_000), (Link(*link) for link in links.iterator(20_000)))
    nouns = arramooz.nouns()
    plurals = [(plural, noun.lemma) for noun in nouns for plural in noun.plurals]
    plurals += [(noun.lemma, noun.singular) for noun in nouns if noun.singular]
    return ClusterEvidence(model, word_map, english, Screen(model, english, plurals))


def lemmas_by_synset(members: QuerySet[Member]) -> dict[str, list[str]]:
    lemmas = defaultdict(list)
    for synset, lemma in members.order_by("synset_id", "order", "lemma").values_list("synset_id", "lemma"):
        lemmas[synset].append(lemma)
    return dict(lemmas)
