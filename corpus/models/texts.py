"""A text, its body in blocks, and the passages marked in it."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from corpus.dates import parse_date
from corpus.models.places import Region
from lexicon.roles import Role, has_role


class TextQuerySet(models.QuerySet["Text"]):
    def visible_to(self, user: Any) -> "TextQuerySet":
        return self if has_role(user, Role.LEXICOGRAPHER) else self.filter(restricted=False, removed=False)


class _Present(models.Manager["Text"]):
    def get_queryset(self) -> models.QuerySet["Text"]:
        return super().get_queryset().filter(removed=False)


PresentTexts = _Present.from_queryset(TextQuerySet)


class Text(models.Model):
    """Its body never changes, so a place in it is a character offset. Removal only hides it."""

    class DateKind(models.TextChoices):
        DEATH = "death", _("The author's death")
        WORK = "work", _("The work itself")

    class Collection(models.TextChoices):
        OPENITI = "openiti", _("OpenITI")
        MUQTABAS = "muqtabas", _("al-Muqtabas")
        WIKIPEDIA = "wikipedia", _("Wikipedia")
        DEMO = "demo", _("Made-up demo")
        UPLOAD = "upload", _("Uploaded")
        CRAWL = "crawl", _("Crawled")

    digest = models.CharField(max_length=64, unique=True)  # SHA-256 of the body
    title = models.CharField(_("Title"), max_length=500)
    author = models.CharField(_("Author"), max_length=300, blank=True)
    key = models.TextField(blank=True)  # title and author, folded for searching
    date = models.CharField(_("Date"), max_length=100, blank=True)  # as written; the two years follow from it
    date_kind = models.CharField(_("The date is that of"), max_length=5, choices=DateKind, default="death")
    year_from = models.SmallIntegerField(null=True)
    # The end of a range: a word is known to be no later than this, and no earlier date is claimed.
    year_ah = models.SmallIntegerField(null=True, db_index=True)
    region = models.ForeignKey(Region, models.PROTECT, null=True, blank=True, verbose_name=_("Region"))
    genre = models.CharField(_("Genre"), max_length=100, blank=True)
    date_by_model = models.BooleanField(default=False)
    region_by_model = models.BooleanField(default=False)
    genre_by_model = models.BooleanField(default=False)
    licence = models.CharField(_("Licence"), max_length=300, blank=True)
    credit = models.CharField(_("Credit"), max_length=500, blank=True)
    restricted = models.BooleanField(_("Hidden from public readers"), default=False)
    url = models.CharField(max_length=2000, blank=True)
    collection = models.CharField(max_length=10, choices=Collection, default=Collection.UPLOAD)
    source = models.CharField(max_length=1000, blank=True)  # the file it came from
    made_up = models.BooleanField(default=False)
    length = models.PositiveIntegerField(default=0)
    words = models.PositiveIntegerField(default=0)
    added_at = models.DateTimeField(default=timezone.now)
    removed = models.BooleanField(default=False)
    emptied = models.BooleanField(db_default=False, default=False)  # removed, and its body deleted
    revision = models.PositiveIntegerField(default=1)

    objects = PresentTexts()
    everything = TextQuerySet.as_manager()

    class Meta:
        ordering = ["year_ah", "id"]
        constraints = [
            models.CheckConstraint(condition=~Q(year_ah=0) & ~Q(year_from=0), name="text_has_no_year_zero"),
            models.CheckConstraint(condition=Q(year_from__lte=F("year_ah")), name="text_date_runs_forwards"),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("corpus:text", args=[self.pk])

    @property
    def subject(self) -> str:
        """Its name in the change log."""
        return f"text:{self.pk}"

    def set_date(self, written: str) -> None:
        dating = parse_date(written)
        self.date = written if dating else ""
        self.year_from, self.year_ah = (dating.first, dating.last) if dating else (None, None)


class Block(models.Model):
    """A stretch of a body. It is short enough for Postgres to keep it uncompressed beside its key."""

    SIZE = 900

    pk = models.CompositePrimaryKey("text", "number")
    text = models.ForeignKey(Text, models.CASCADE, related_name="blocks", db_index=False)
    number = models.PositiveIntegerField()
    content = models.TextField()
    locators = models.JSONField(null=True)  # the one in force at its start, and those that begin in it


class Span(models.Model):
    class Kind(models.TextChoices):
        ADDITION = "addition", _("A later addition")
        QUOTATION = "quotation", _("A quotation")
        QURAN = "quran", _("A quotation from the Quran")
        HEADING = "heading", _("A heading")
        VERSE = "verse", _("Verse")

    text = models.ForeignKey(Text, models.CASCADE, related_name="spans", db_index=False)
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    note = models.CharField(max_length=500, blank=True, db_default="")
    # Nobody, for a span that came with the file's markup.
    marked_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["text", "start", "end", "kind"], name="span_marked_once"),
            models.CheckConstraint(condition=Q(start__lt=F("end")), name="span_is_not_empty"),
        ]
