"""Gather what the proposal methods read from the database and from the current runs."""

from collections import defaultdict
from typing import Any

from corpus.current import current_corpus
from corpus.evidence import attestations
from corpus.semantics.names import CORPUS
from corpus.semantics.store import current_map, current_space
from lexicon.arabic.facts import defined_words
from lexicon.arabic.lemmatiser import VERSION
from lexicon.arabic.spelling import compatible
from lexicon.bilingual.storing import senses_of
from lexicon.errors import Refused
from lexicon.formats.parallel import Aligned
from lexicon.models import BilingualLexicon, SentencePair
from lexicon.morphology import lemmatiser
from synsets.clustering.current import current_evidence
from synsets.methods.inputs import Concept, Inputs, Membership, Verdict
from synsets.models import Decision, EnglishWord, Member, Reason, Relation, Removal, Synset

_FAULTS_OF_FORM = (Reason.FORM, Reason.SPELLING)


def gather(*, with_corpus: bool = True) -> Inputs:
    lexicons = BilingualLexicon.objects.filter(active=True, size__gt=0)
    if not Synset.objects.active().exists():
        raise Refused("There are no synsets yet. Load pwn and awn first.")
    if not lexicons.exists():
        raise Refused("No bilingual lexicon is in use. Load lexicons, or import a word list.")
    concepts = _concepts()
    known = {concept.id for concept in concepts}
    removals = Removal.objects.filter(kind=Removal.Kind.MEMBER).values_list("synset", "value")
    members = Member.objects.order_by("synset", "lemma").values_list("synset", "lemma")
    return Inputs(
        concepts=concepts,
        links=list(Relation.objects.order_by("pk").values_list("source", "kind", "target")),
        members=[Membership(*row) for row in members if row[0] in known],
        lexicons={lexicon.name: senses_of(lexicon) for lexicon in lexicons},
        lemmatiser=lemmatiser(),
        sentences=list(map(Aligned._make, SentencePair.objects.values_list("arabic", "english"))),
        definitions=[
            (sense.headword, sense.gloss) for word in defined_words() for sense in word if sense.gloss
        ],
        verdicts=_verdicts(),
        closed=frozenset(Synset.objects.filter(gap=True).values_list("pk", flat=True)),
        removed=list(map(Membership._make, removals)),
        **(_corpus_evidence() if with_corpus else {}),
    )


def described(inputs: Inputs) -> dict[str, Any]:
    """What a run records of its inputs."""
    return {
        "synsets": len(inputs.concepts),
        "members": len(inputs.members),
        "lexicons": {name: len(senses) for name, senses in inputs.lexicons.items()},
        "sentence_pairs": len(inputs.sentences),
        "decisions": len(inputs.verdicts),
        "corpus": current_corpus().stamp,
        "vectors": len(inputs.space) if inputs.space else 0,
        "lemmatiser": VERSION,
    }


def _concepts() -> list[Concept]:
    words = defaultdict(list)
    for synset, lemma, rank, count in EnglishWord.objects.values_list("synset", "lemma", "rank", "count"):
        words[synset].append((lemma, rank, count))
    synsets = Synset.objects.active().exclude(pos="x").order_by("pk")
    return [Concept(*row, words[row[0]]) for row in synsets.values_list("pk", "pos", "domain", "gloss")]


def _verdicts() -> list[Verdict]:
    """A word that had to be corrected was wrong as proposed, and right as corrected."""
    verdicts = []
    for synset, lemma, spelling, verdict, reason in Decision.objects.order_by("pk").values_list(
        "synset", "lemma", "spelling", "verdict", "reason"
    ):
        accepted = verdict == "accepted"
        if accepted and not compatible(lemma, spelling or lemma):
            verdicts += [Verdict(synset, lemma, False, faults_word=True), Verdict(synset, spelling, True)]
        else:
            verdicts.append(Verdict(synset, lemma, accepted, not accepted and reason in _FAULTS_OF_FORM))
    return verdicts


def _corpus_evidence() -> dict[str, Any]:
    word_map, clusters = current_map(), current_evidence()
    return {
        "attestations": attestations,
        "space": current_space(CORPUS),  # The default model repeats what the lexicons say.
        "clusters": clusters.candidates if clusters else None,
        "cells": word_map.cells if word_map else {},
    }
