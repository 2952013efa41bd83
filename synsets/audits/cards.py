"""Gather what the card or the row of a finding shows."""

from dataclasses import dataclass
from typing import Any

from synsets.audits.checks.records import Fix
from synsets.audits.queues import QUEUES
from synsets.audits.wording import ACTION_LABELS, sentences
from synsets.formats.relations import UPWARD
from synsets.models import Finding, Proposal, Synset
from synsets.review.cards import Card, cards_for
from synsets.review.closing import still_open
from synsets.review.slices import open_proposals

_OFFERED = 4
_KEYS = {"remove": "R", "gap": "G", "merge-synsets": "M"}


@dataclass(frozen=True, slots=True)
class AuditCard:
    finding: Finding
    about: Card
    other: Card | None  # the wider synset
    revision: int
    fixes: list[Fix]
    below: list[Synset]

    @property
    def reasons(self) -> list[str]:
        return sentences(self.finding.details["reasons"])

    @property
    def choices(self) -> list[tuple[Any, Fix]]:
        return [(ACTION_LABELS[fix.action], fix) for fix in self.fixes if fix.action not in _KEYS]

    @property
    def commands(self) -> list[tuple[str, Any, str]]:
        """The fixes that take no value, each with its key."""
        actions = QUEUES[self.finding.queue].others
        return [(action, ACTION_LABELS[action], _KEYS[action]) for action in actions if action in _KEYS]

    @property
    def typed(self) -> str:
        """What the box for one's own correction starts with."""
        if QUEUES[self.finding.queue].typed == "respell":
            return self.finding.lemma
        return next((fix.value for fix in self.fixes if fix.action != "add"), "")


@dataclass(frozen=True, slots=True)
class AuditRow:
    finding: Finding
    synset: Synset
    fixes: list[tuple[Any, Fix]]  # each with its label


def audit_rows(findings: list[Finding]) -> list[AuditRow]:
    synsets = Synset.objects.only("pos", "english", "gloss", "arabic_gloss", "revision").in_bulk(
        {finding.synset_id for finding in findings}
    )
    return [
        AuditRow(
            finding,
            synsets[finding.synset_id],
            [(ACTION_LABELS[fix.action], fix) for fix in fixes_of(finding)],
        )
        for finding in findings
    ]


def audit_card(finding: Finding) -> AuditCard:
    ids = [finding.synset_id, *([finding.other] if finding.queue == "subset" else [])]
    about, *other = cards_for([Proposal(synset_id=one, lemma=finding.lemma) for one in ids])
    below = _hyponyms_in_arabic(finding.synset_id) if finding.queue == "gap" else []
    return AuditCard(
        finding, about, next(iter(other), None), finding.synset.revision, fixes_of(finding), below
    )


def fixes_of(finding: Finding) -> list[Fix]:
    """Words to add are the best open proposals of the moment, so they improve with each run."""
    if QUEUES[finding.queue].typed != "add":
        return [Fix(*fix) for fix in finding.details["fixes"]]
    best = list(open_proposals().filter(synset=finding.synset_id)[: 2 * _OFFERED])
    return [Fix("add", one.lemma, one.score_text if one.score else "") for one in still_open(best)[:_OFFERED]]


def _hyponyms_in_arabic(synset_id: str) -> list[Synset]:
    below = Synset.objects.filter(
        outgoing__target=synset_id, outgoing__kind__in=UPWARD, members__isnull=False
    )
    return list(below.distinct().order_by("pk").prefetch_related("members")[:6])
