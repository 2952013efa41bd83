"""Proposals, which belong to a run, and what people say of them, which outlives it."""

from typing import Any
from urllib.parse import urlencode

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lexicon.models import Change, User
from synsets.models.wordnet import Synset
from workers.models import Run


class Verdict(models.TextChoices):
    ACCEPTED = "accepted", _("Accepted")
    REJECTED = "rejected", _("Rejected")


class Reason(models.TextChoices):
    SENSE = "sense", _("Another meaning")
    BROADER = "broader", _("Too broad")
    NARROWER = "narrower", _("Too narrow")
    POS = "pos", _("Wrong part of speech")
    FORM = "form", _("Not a dictionary form")
    SPELLING = "spelling", _("Wrong vowels or spelling")


class Pair(models.Model):
    """A word for a synset, with the evidence that stood behind it at the time."""

    synset = models.ForeignKey(
        Synset, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    lemma = models.TextField(db_collation="C")
    key = models.TextField(db_collation="C")
    score = models.FloatField(null=True)  # none where a person, not a run, suggested it
    methods = ArrayField(models.TextField(), default=list)
    evidence = models.JSONField(default=dict)

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        return f"{reverse('synsets:proposal', args=[self.synset_id])}?{urlencode({'w': self.lemma})}"

    @property
    def grounds(self) -> dict[str, Any]:
        return {"score": self.score, "methods": self.methods, "evidence": self.evidence}

    @property
    def score_text(self) -> str:
        """Only a calibrated score is a percentage, and no suggestion is ever certain."""
        score = self.score or 0
        return f"{score:.2f}" if self.evidence.get("raw") else f"{min(score, 0.99):.0%}"


class Proposal(Pair):
    run = models.ForeignKey(Run, models.CASCADE, null=True, related_name="+", db_constraint=False)
    # Derived from the decisions, so that the best open proposal is the first in an index.
    is_open = models.BooleanField(default=True, db_default=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["-score", "id"], condition=Q(is_open=True), name="open_proposals_best_first"
            ),
            models.Index(fields=["run"], condition=Q(is_open=False), name="closed_proposals"),
            models.Index(fields=["synset"], name="proposal_by_synset"),
            models.Index(fields=["key"], name="proposal_by_word"),
            GinIndex(fields=["methods"], name="proposal_by_method"),
        ]


class Judgement(Pair):
    verdict = models.CharField(max_length=8, choices=Verdict)
    reason = models.CharField(max_length=10, choices=Reason, blank=True)
    spelling = models.TextField()  # the word as the reviewer corrected it

    class Meta:
        abstract = True


class Vote(Judgement):
    """One reviewer's opinion. Where one reviewer is enough, it makes the decision at once."""

    class State(models.TextChoices):
        PENDING = "pending", _("Awaits a second opinion")
        DISPUTED = "disputed", _("Reviewers disagree")
        COUNTED = "counted", _("Decided")

    reviewer = models.ForeignKey(User, models.PROTECT, related_name="+")
    state = models.CharField(max_length=8, choices=State)
    settles = models.BooleanField(default=False)
    change = models.OneToOneField(Change, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["synset", "lemma", "reviewer", "settles"], name="one_vote_each")
        ]
        indexes = [models.Index(fields=["state"], condition=~Q(state="counted"), name="undecided_votes")]


class Decision(Judgement):
    decided_by = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    decided_at = models.DateTimeField(default=timezone.now)
    addition = models.ForeignKey(Change, models.PROTECT, null=True, related_name="+", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["synset", "lemma"], name="decided_once")]
        indexes = [models.Index(fields=["key"], name="decision_by_word")]


class Claim(models.Model):
    """A card that is in someone's hand or, if skipped, that they do not wish to see for a while."""

    synset = models.ForeignKey(
        Synset, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    lemma = models.TextField(db_collation="C")
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    skipped = models.BooleanField(default=False)
    until = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["synset", "lemma"], name="claim_by_pair")]


class Remark(models.Model):
    synset = models.ForeignKey(Synset, models.CASCADE, related_name="+")
    lemma = models.TextField(db_collation="C")
    author = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]


class Assignment(models.Model):
    """A slice of the queue that is dealt to one person and to nobody else."""

    assignee = models.ForeignKey(User, models.CASCADE, related_name="+")
    title = models.CharField(max_length=100)
    filters = models.JSONField()

    class Meta:
        ordering = ["id"]

    @property
    def query(self) -> str:
        return urlencode(self.filters)
