"""Sites queued for the crawler, and its record of each page, from which it resumes."""

from typing import Any
from urllib.parse import unquote

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from corpus.models.places import Region
from corpus.models.texts import Text


class _Addressed:
    url: Any

    @property
    def address(self) -> str:
        """The URL as people read it, with Arabic letters in place of their escapes."""
        return "".join(filter(str.isprintable, unquote(self.url)))


class Site(_Addressed, models.Model):
    url = models.CharField(max_length=2000, unique=True)
    most_pages = models.PositiveIntegerField(default=500)
    depth = models.PositiveSmallIntegerField(default=3)
    delay = models.FloatField(default=2)  # seconds between requests
    allow_private = models.BooleanField(default=False)
    region = models.ForeignKey(Region, models.PROTECT, null=True, blank=True, related_name="+")
    genre = models.CharField(max_length=100, blank=True)
    licence = models.CharField(max_length=300, blank=True)
    problem = models.JSONField(null=True)  # why it cannot be crawled now, by language
    removed = models.BooleanField(default=False)
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def get_absolute_url(self) -> str:
        return reverse("corpus:site", args=[self.pk])

    @property
    def subject(self) -> str:
        return f"site:{self.pk}"


class Page(_Addressed, models.Model):
    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        KEPT = "kept", _("Kept")
        DROPPED = "dropped", _("Left out")
        FAILED = "failed", _("Failed")

    site = models.ForeignKey(Site, models.CASCADE, related_name="pages", db_index=False)
    url = models.CharField(max_length=2000)
    depth = models.PositiveSmallIntegerField(default=0)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    reason = models.JSONField(null=True)  # by language
    text = models.ForeignKey(Text, models.SET_NULL, null=True, related_name="+")
    sketch = ArrayField(models.BigIntegerField(), default=list)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["site", "url"], name="page_queued_once")]
        indexes = [
            models.Index(fields=["site", "state", "id"], name="page_by_state"),
            GinIndex(fields=["sketch"], name="page_by_sketch"),
        ]
