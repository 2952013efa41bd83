"""Arabic and English lexicons, and sentences in both languages."""

from django.contrib.postgres.indexes import HashIndex
from django.db import models
from django.db.models.functions import Lower


class BilingualLexicon(models.Model):
    name = models.CharField(max_length=100, unique=True)
    imported = models.BooleanField(default=False)  # A team's own list, not one from the catalogue.
    active = models.BooleanField(default=True)  # Proposals draw on it.
    size = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Translation(models.Model):
    """One sense of a word. Ids follow the source's order, in which the main senses come first."""

    lexicon = models.ForeignKey(BilingualLexicon, models.CASCADE, related_name="translations")
    arabic = models.TextField()
    key = models.TextField(db_collation="C")
    pos = models.CharField(max_length=1, blank=True)
    english = models.TextField()
    root = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["key"], name="translation_key"),
            HashIndex(Lower("english"), name="translation_by_english"),
        ]


class SentencePair(models.Model):
    source = models.TextField()
    arabic = models.TextField()
    english = models.TextField()

    class Meta:
        ordering = ["id"]
