"""Settle a finding, by a fix made through the wordnet's write paths or by keeping things as they are."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import clean
from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.audits.queues import QUEUES, open_findings
from synsets.batches import record_batch, undo_batch
from synsets.models import AuditVerdict, Finding, Member, Synset
from synsets.wordnet import concepts, links, members
from synsets.wordnet.patches import editable, lock_wordnet

_NEED_A_VALUE = ("respell", "merge", "root", "plural", "add", "attach")


@dataclass(frozen=True, slots=True)
class Settlement:
    queue: str
    synset_id: str
    lemma: str
    other: str
    action: str
    value: str = ""
    revision: int | None = None  # of the synset, as the reviewer saw it


@transaction.atomic
def settle(actor: User, chosen: Settlement) -> AuditVerdict:
    require(actor, Role.LEXICOGRAPHER)
    if chosen.action not in QUEUES[chosen.queue].actions:
        raise Refused("This queue has no fix called %(action)s.", action=chosen.action)
    if chosen.action in _NEED_A_VALUE and not clean(chosen.value):
        raise Refused("Type the correction first.")
    lock_wordnet()
    finding = _open_finding(chosen)
    editable(finding.synset_id, chosen.revision)
    change = _apply(actor, finding, chosen.action, clean(chosen.value))
    verdict = {"action": chosen.action, "value": clean(chosen.value), "change": change}
    return AuditVerdict.objects.update_or_create(**finding.subject, defaults=verdict)[0]


@transaction.atomic
def settle_all(actor: User, chosen: Sequence[Settlement]) -> list[AuditVerdict]:
    """One step, which can be reverted whole. Findings that have gone stale meanwhile are passed over."""
    require(actor, Role.LEXICOGRAPHER)
    lock_wordnet()
    # Read first, since each fix moves its synset's revision on.
    revisions = dict(
        Synset.objects.filter(pk__in={one.synset_id for one in chosen}).values_list("pk", "revision")
    )
    verdicts = []
    for one in chosen:
        if one.revision in (None, revisions.get(one.synset_id)):
            with suppress(Stale):
                verdicts.append(settle(actor, replace(one, revision=None)))
    if verdicts:
        subjects = {batches_of(verdict.queue) for verdict in verdicts}
        words = [verdict.value or verdict.lemma or verdict.synset_id for verdict in verdicts]
        record_batch(actor, "audit.batch", subjects, (verdict.change_id for verdict in verdicts), words)
    return verdicts


def batches_of(queue: str) -> str:
    return f"audit:{queue}"


def _open_finding(chosen: Settlement) -> Finding:
    about = {"synset": chosen.synset_id, "lemma": clean(chosen.lemma), "other": chosen.other}
    if finding := open_findings(chosen.queue).filter(**about).first():
        return finding
    raise Stale("This finding has been settled already, or is no longer in the queue.")


def _apply(actor: User, finding: Finding, action: str, value: str) -> Change:
    synset, lemma = finding.synset_id, finding.lemma
    match action:
        case "remove":
            return members.remove_member(actor, synset, lemma)
        case "merge" | "respell":
            return _make_one_word(actor, finding, value, must_exist=action == "merge")
        case "root":
            return members.edit_member(actor, synset, lemma, root=value)
        case "plural":
            return members.edit_member(actor, synset, lemma, plurals=_plurals(finding, value))
        case "add":
            return members.add_member(actor, synset, value, source="audit", evidence={"queue": finding.queue})
        case "gap":
            return concepts.mark_gap(actor, synset, True)
        case "merge-synsets":
            return concepts.merge_synsets(actor, synset, finding.other)
        case "attach":
            return links.add_relation(actor, synset, "hypernym", value)
    return _keep(actor, finding)


def _make_one_word(actor: User, finding: Finding, spelling: str, *, must_exist: bool) -> Change:
    """Correcting a member to a spelling that is there already merges the two."""
    if must_exist or Member.objects.filter(synset=finding.synset_id, lemma=spelling).exists():
        twins = [finding.lemma, finding.other] if finding.other else [finding.lemma]
        return members.merge_members(actor, finding.synset_id, spelling, twins)
    return members.edit_member(actor, finding.synset_id, finding.lemma, spelling=spelling)


def _plurals(finding: Finding, typed: str) -> list[str]:
    present = Member.objects.get(synset=finding.synset_id, lemma=finding.lemma).plurals
    return [*(plural for plural in present if plural != finding.other), *re.split("[،,؛;]", typed)]


def _keep(actor: User, finding: Finding) -> Change:
    subjects = [f"synset:{finding.synset_id}", *([f"word:{finding.lemma}"] if finding.lemma else [])]
    summary = " · ".join(filter(None, (finding.lemma or finding.synset_id, finding.other)))
    return record_change(
        actor, "audit.keep", subjects, before={}, after={**finding.subject, "summary": summary}
    )


@change_kind("audit.keep", _("Kept as it is, in an audit"))
def _reopen(actor: User, change: Change) -> None:
    AuditVerdict.objects.filter(change=change).delete()


change_kind("audit.batch", _("Settled several findings"))(undo_batch)
