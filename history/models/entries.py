"""What editors make: entries, their verdicts on uses, comments and published editions."""

from django.conf import settings
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from history.documents.entry import Document, from_json


class State(models.TextChoices):
    DRAFT = "draft", _("Draft")
    REVIEWED = "reviewed", _("Reviewed")
    PUBLISHED = "published", _("Published")


class Entry(models.Model):
    """`revision` counts edits to the document, `verdict_count` changes to the verdicts."""

    word = models.CharField(max_length=300, unique=True)
    key = models.CharField(max_length=300, db_index=True)
    content = models.JSONField()
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    revision = models.PositiveIntegerField(default=0)
    verdict_count = models.PositiveIntegerField(default=0)
    last_text = models.BigIntegerField(default=0, help_text="The newest text searched for antedatings.")
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = [GinIndex(fields=["content"], opclasses=["jsonb_path_ops"], name="entry_by_content")]

    @property
    def document(self) -> Document:
        return from_json(self.content)

    @property
    def subject(self) -> str:
        return f"entry:{self.word}"


class Judgement(models.Model):
    """An editor's verdict on one use: the key of its sense, or REJECTED if it is no evidence for the word."""

    REJECTED = "-"

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="judgements")
    text = models.ForeignKey("corpus.Text", models.PROTECT, related_name="+")
    offset = models.PositiveIntegerField()
    sense = models.CharField(max_length=24)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "text", "offset"], name="use_judged_once")]


class Antedating(models.Model):
    """A use in a new text that may be older than a confirmed sense. It waits until it has a verdict."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="antedatings")
    text = models.ForeignKey("corpus.Text", models.PROTECT, related_name="+")
    offset = models.PositiveIntegerField()
    length = models.PositiveSmallIntegerField()
    sense = models.CharField(max_length=24)
    confidence = models.FloatField()
    known_year = models.SmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "text", "offset"], name="antedating_queued_once")
        ]

    @classmethod
    def waiting(cls) -> "models.QuerySet[Antedating]":
        same = {name: models.OuterRef(name) for name in ("entry", "text", "offset")}
        pending = cls.objects.filter(~models.Exists(Judgement.objects.filter(**same)), text__removed=False)
        return pending.select_related("entry", "text").order_by("text__year_ah", "pk")


class EntryComment(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="comments")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField()
    hidden = models.BooleanField(default=False)
    written_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]


class Edition(models.Model):
    """An entry as it was published. Its timeline is never written again."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="editions")
    number = models.PositiveIntegerField()
    timeline = models.JSONField()
    withdrawn = models.BooleanField(default=False)
    published_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    published_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["entry_id", "-number"]
        constraints = [models.UniqueConstraint(fields=["entry", "number"], name="edition_numbered_once")]

    def get_absolute_url(self) -> str:
        return reverse("history:edition", args=[self.entry_id, self.number])

    @property
    def document(self) -> Document:
        return from_json(self.timeline["document"])
