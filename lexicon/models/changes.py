"""The log of everything that people change."""

from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from lexicon.models.people import User


class Change(models.Model):
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=50)
    subjects = ArrayField(models.TextField())  # what it is about, such as "synset:02870092-n"
    before: Any = models.JSONField(null=True, encoder=DjangoJSONEncoder)
    after: Any = models.JSONField(null=True, encoder=DjangoJSONEncoder)
    reverted_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    reverted_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]
        indexes = [GinIndex(fields=["subjects"], name="change_by_subject")]
