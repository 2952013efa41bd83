"""Likely faults in the wordnet, which belong to a run, and the verdicts on them, which outlive it."""

from typing import Any

from django.db import models

from lexicon.models import Change, User
from synsets.models.wordnet import Synset
from workers.models import Run

SUBJECT = ("queue", "synset_id", "lemma", "other")


class AuditSubject(models.Model):
    """What a finding is about. `other` is a second member or synset, or a damaged root or plural."""

    queue = models.CharField(max_length=12, db_collation="C")
    synset = models.ForeignKey(
        Synset, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    lemma = models.TextField(blank=True)
    other = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def subject(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SUBJECT}


class Finding(AuditSubject):
    """Stored most pressing first, so its id is its rank."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="+", db_index=False, db_constraint=False)
    details = models.JSONField()

    class Meta:
        indexes = [
            models.Index(fields=["run", "queue", "id"], name="findings_in_order"),
            models.Index(fields=["synset"], name="finding_by_synset"),
        ]


class AuditVerdict(AuditSubject):
    """It stands until its change is reverted, from whichever page."""

    action = models.CharField(max_length=16)
    value = models.TextField(blank=True)
    change = models.OneToOneField(Change, models.PROTECT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["queue", "synset", "lemma", "other"], name="one_verdict_on_a_finding"
            )
        ]


class AuditClaim(models.Model):
    """The finding that someone is looking at, which nobody else is dealt for a while."""

    reviewer = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    finding_id = models.BigIntegerField()
    until = models.DateTimeField()
