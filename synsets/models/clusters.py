"""Clusters that match no synset, and what people decided about them."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone


class Cluster(models.Model):
    """A proposed new synset."""

    run = models.ForeignKey("workers.Run", models.CASCADE, related_name="+")
    words = ArrayField(models.TextField())  # commonest first
    pos = models.CharField(max_length=1)
    cell = models.PositiveIntegerField()
    tightness = models.FloatField()
    priority = models.FloatField()
    uses = ArrayField(models.PositiveIntegerField())
    translations = models.JSONField()  # a few for each word
    hypernyms = ArrayField(models.TextField())
    equivalents = ArrayField(models.TextField())

    class Meta:
        ordering = ["-priority", "id"]


class ClusterDecision(models.Model):
    """It is about the words, so it also settles whatever cluster later holds most of them."""

    words = ArrayField(models.TextField())  # sorted
    synset = models.ForeignKey(
        "synsets.Synset", models.CASCADE, null=True, related_name="+"
    )  # null: rejected
    actor = models.ForeignKey("lexicon.User", models.PROTECT, related_name="+")
    decided_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["words"], name="cluster_decided_once")]
