"""Period dictionaries, their articles and their single glosses."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVector
from django.db import models
from django.utils.translation import get_language

GLOSS_WORDS = SearchVector("text", config="simple")


class Dictionary(models.Model):
    """A book. Modern works have no year. Reverting an import clears `active` and loses nothing."""

    name = models.CharField(max_length=80, unique=True)
    title = models.CharField(max_length=200)
    title_en = models.CharField(max_length=200, blank=True)
    author = models.CharField(max_length=200, blank=True)
    year_ah = models.SmallIntegerField(null=True)
    imported = models.BooleanField(default=False)
    active = models.BooleanField(default=True)
    size = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = [models.F("year_ah").asc(nulls_last=True), "pk"]

    @property
    def shown_title(self) -> str:
        return self.title_en if self.title_en and get_language() == "en" else self.title


class DictionaryArticle(models.Model):
    """The whole text under one heading. `keys` are its roots, or the search key of its term."""

    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="articles")
    heading = models.TextField()
    keys = ArrayField(models.TextField())
    text = models.TextField()

    class Meta:
        indexes = [GinIndex(fields=["keys"], name="article_by_root")]


class DictionaryGloss(models.Model):
    # Foreign key checks would double the time of a load, and a gloss is written only with its book.
    dictionary = models.ForeignKey(Dictionary, models.CASCADE, related_name="glosses", db_constraint=False)
    key = models.TextField()
    headword = models.TextField()
    text = models.TextField()
    root = models.TextField(blank=True)
    example = models.TextField(blank=True)
    pos = models.CharField(max_length=1, blank=True)
    language = models.CharField(max_length=2)
    kind = models.CharField(max_length=10)
    figurative = models.BooleanField()
    year_ah = models.SmallIntegerField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["key"], name="gloss_by_headword"),
            GinIndex(GLOSS_WORDS, condition=models.Q(language="en"), name="english_gloss_by_words"),
        ]
