"""Accept or reject a proposed new synset."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import clean
from lexicon.changes import change_kind
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.batches import record_batch, undo_batch
from synsets.clustering.queue import Decided
from synsets.models import ClusterDecision, Synset
from synsets.wordnet.concepts import create_synset
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import AlreadyThere, add_member
from synsets.wordnet.patches import lock_wordnet

_EVIDENCE = {"methods": ["clusters"]}


@dataclass(frozen=True, slots=True)
class NewSynset:
    members: Sequence[str]
    pos: str
    gloss: str
    hypernym: str = ""


@transaction.atomic
def accept_cluster(actor: User, words: Sequence[str], new: NewSynset) -> ClusterDecision:
    decision = _claim(actor, words, new.members)
    if not clean(new.gloss):
        raise Refused("Write a gloss for the new synset.")
    hypernym = require_synset(new.hypernym).pk if new.hypernym else None
    synset = create_synset(
        actor,
        new.pos,
        lemmas=new.members,
        gloss=new.gloss,
        hypernym=hypernym,
        source="review",
        evidence=_EVIDENCE,
    )
    return _log("cluster.accept", decision, synset, [synset.change])


@transaction.atomic
def join_synset(actor: User, words: Sequence[str], members: Sequence[str], synset_id: str) -> ClusterDecision:
    """For a cluster that turns out to be a concept which English WordNet already has."""
    decision, synset, changes = _claim(actor, words, members), require_synset(synset_id), []
    for lemma in members:
        with suppress(AlreadyThere):
            changes.append(add_member(actor, synset.pk, lemma, source="review", evidence=_EVIDENCE))
    return _log("cluster.accept", decision, synset, changes)


@transaction.atomic
def reject_cluster(actor: User, words: Sequence[str]) -> ClusterDecision:
    return _log("cluster.reject", _claim(actor, words, words), None, [])


@change_kind("cluster.accept", _("Accepted a cluster as a synset"))
@change_kind("cluster.reject", _("Rejected a cluster"))
def _undo(actor: User, change: Change) -> None:
    require(actor, Role.LEXICOGRAPHER)
    undo_batch(actor, change)
    ClusterDecision.objects.filter(pk=change.after["decision"]).delete()


def _claim(actor: User, words: Sequence[str], ticked: Sequence[str]) -> ClusterDecision:
    require(actor, Role.LEXICOGRAPHER)
    about = sorted({clean(word) for word in words} - {""})
    if len(about) < 2 or not ticked:
        raise Refused("Tick at least one word of the cluster.")
    # Overlapping sets of words settle each other, which no constraint can express.
    lock_wordnet()
    if Decided.so_far().settles(about):
        raise Stale("Someone has decided about these words since you opened the page.")
    return ClusterDecision(words=about, actor=actor)


def _log(kind: str, decision: ClusterDecision, synset: Synset | None, made: list[Change]) -> ClusterDecision:
    decision.synset = synset
    decision.save()
    subjects = ["clusters", *(f"word:{word}" for word in decision.words)]
    record_batch(
        decision.actor, kind, subjects, (change.pk for change in made), decision.words, decision=decision.pk
    )
    return decision
