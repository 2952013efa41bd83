"""A job, the shards it is split into, and the runs that hold its results."""

import uuid
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from workers.registry import JobKind, job_kinds
from workers.settings import as_shown


class Job(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued", _("Waiting")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")
        CANCELLED = "cancelled", _("Cancelled")

    UNFINISHED = (State.QUEUED, State.RUNNING)

    name = models.CharField(max_length=50)
    settings = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    actor = models.ForeignKey("lexicon.User", models.PROTECT, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    attempt = models.PositiveIntegerField(default=0)
    cancel_requested = models.BooleanField(default=False)
    progress = models.FloatField(default=0)
    note = models.TextField(blank=True)
    log = models.TextField(blank=True)
    summary = models.JSONField(default=list, encoder=DjangoJSONEncoder)  # [label, value] pairs, in order
    error = models.JSONField(null=True)  # the sentence, by language
    created_at = models.DateTimeField(default=timezone.now)
    woken_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["state"], name="job_by_state")]

    def get_absolute_url(self) -> str:
        return reverse("workers:job", args=[self.pk])

    @classmethod
    def visible_to(cls, user: Any) -> "models.QuerySet[Job]":
        return cls.objects.all() if user.role == "admin" else cls.objects.filter(actor=user)

    def may_be_retried_by(self, user: Any) -> bool:
        """Others may repeat their own imports, but not the jobs that only admins launch."""
        return user.role == "admin" or not (self.kind and self.kind.listed)

    @property
    def kind(self) -> JobKind | None:
        """None for a job of an earlier version that no longer exists."""
        return job_kinds().get(self.name)

    @property
    def title(self) -> str:
        return str(self.kind.title) if self.kind else self.name

    @property
    def label(self) -> str:
        """For the terminal and the log."""
        return f"{self.name} {self.subject}".strip()

    @property
    def outcome(self) -> str:
        """How it ended, for the terminal and the log."""
        return self.state if self.duration is None else f"{self.state} in {self.duration}"

    @property
    def subject(self) -> str:
        """What tells this job from others of its name, such as the data set being loaded."""
        return str(self.settings.get(self.kind.subject) or "") if self.kind else ""

    @property
    def labelled_settings(self) -> list[tuple[Any, Any]]:
        """As the form showed them, without those that were left empty."""
        fields = self.kind.form.base_fields if self.kind and self.kind.form else {}
        chosen = ((name, field, self.settings.get(name)) for name, field in fields.items())
        return [
            (field.label or name, as_shown(field, value))
            for name, field, value in chosen
            if value not in field.empty_values
        ]

    @property
    def changes(self) -> dict[str, object]:
        return dict(self.summary)

    @property
    def is_finished(self) -> bool:
        return self.state not in self.UNFINISHED

    @property
    def duration(self) -> timedelta | None:
        if self.started_at is None:
            return None
        return timedelta(
            seconds=round(((self.finished_at or timezone.now()) - self.started_at).total_seconds())
        )

    @property
    def error_sentence(self) -> str:
        sentences = self.error or {"en": ""}
        return sentences.get(get_language(), sentences["en"])


class Shard(models.Model):
    job = models.ForeignKey(Job, models.CASCADE, related_name="shards")
    function = models.CharField(max_length=200)
    argument = models.JSONField(null=True)
    result = models.JSONField(null=True)
    done = models.BooleanField(default=False)


class Run(models.Model):
    """Computed results. Of each kind and name, people see the current one only."""

    kind = models.CharField(max_length=50)
    name = models.CharField(max_length=200, blank=True)
    key = models.UUIDField(default=uuid.uuid4, unique=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="runs")
    settings = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    inputs = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    summary = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    is_current = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    published_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "name"], condition=models.Q(is_current=True), name="one_current_run"
            )
        ]

    @property
    def folder(self) -> Path:
        return runs_folder() / self.key.hex


def runs_folder() -> Path:
    return settings.HOME / "runs"
