"""Deal the findings of a queue one at a time, and never the same one to two people."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from lexicon.arabic.spelling import search_key
from lexicon.models import User
from synsets.audits.queues import standing_verdicts
from synsets.models import AuditClaim, AuditVerdict, Finding, Member
from synsets.models.wordnet import has_pos
from synsets.wordnet.lookup import find_synset

_HELD_FOR = timedelta(minutes=5)


def narrowed(findings: QuerySet[Finding], about: str = "", pos: str = "") -> QuerySet[Finding]:
    """Those of one part of speech, or about one synset, or one word in any vowelling."""
    if pos:
        findings = findings.filter(has_pos("synset__id", pos))
    if not about:
        return findings
    if synset := find_synset(about):
        return findings.filter(synset=synset)
    holders = Member.objects.filter(key=search_key(about))
    return findings.filter(
        Q(lemma="") | Q(lemma__in=holders.values("lemma")), synset__in=holders.values("synset")
    )


def deal(reviewer: User, findings: QuerySet[Finding], after: int = 0) -> Finding | None:
    now = timezone.now()
    taken = AuditClaim.objects.filter(until__gt=now).exclude(reviewer=reviewer)
    finding = findings.filter(pk__gt=after).exclude(pk__in=taken.values("finding_id")).first()
    if finding:
        claim = AuditClaim(reviewer=reviewer, finding_id=finding.pk, until=now + _HELD_FOR)
        AuditClaim.objects.bulk_create(
            [claim], update_conflicts=True, unique_fields=["reviewer"], update_fields=["finding_id", "until"]
        )
    return finding


def last_verdict(reviewer: User, queue: str) -> AuditVerdict | None:
    return standing_verdicts().filter(queue=queue, change__actor=reviewer).order_by("change").last()
