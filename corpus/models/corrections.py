"""Editors' corrections of analyses, and the stamp that tells each process that the corpus has changed."""

import uuid

from django.db import models
from django.db.models import Q


class Correction(models.Model):
    """The right lemma for one word of a text or, with no text, for a spelling wherever it stands."""

    text = models.ForeignKey("corpus.Text", models.CASCADE, null=True, related_name="corrections")
    offset = models.PositiveIntegerField(default=0)
    spelling = models.CharField(max_length=40)
    lemma = models.CharField(max_length=100)
    pos = models.CharField(max_length=4)
    root = models.CharField(max_length=10, blank=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["text", "offset"], name="word_corrected_once"),
            models.UniqueConstraint(
                fields=["spelling"], condition=Q(text=None), name="spelling_corrected_once"
            ),
        ]


class Stamp(models.Model):
    """One row."""

    value = models.UUIDField(default=uuid.uuid4)
