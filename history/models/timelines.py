"""Computed timelines, kept until anything that they rest on changes."""

from django.db import models


class StoredTimeline(models.Model):
    """`timeline` is JSON and `uses` a NumPy archive. Losing a row costs only the time to draft it again."""

    word = models.CharField(max_length=300, unique=True)
    stamp = models.TextField()
    timeline = models.TextField()
    uses = models.BinaryField()
    attested = models.BooleanField()
    drafted_at = models.DateTimeField(auto_now=True, db_index=True)
