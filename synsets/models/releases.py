"""Numbered snapshots of the wordnet, which never change once made."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class Release(models.Model):
    number = models.PositiveIntegerField(primary_key=True)
    notes = models.TextField(blank=True)
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    counts = models.JSONField(default=dict)
    warnings = models.JSONField(default=dict)
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["-number"]

    def get_absolute_url(self) -> str:
        return reverse("synsets:release", args=[self.number])


class ReleaseFile(models.Model):
    release = models.ForeignKey(Release, models.CASCADE, related_name="files")
    extension = models.CharField(max_length=8)
    gzipped = models.BinaryField()
    sha256 = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["release", "extension"], name="one_file_of_a_format")]


class ReleaseChange(models.Model):
    """One difference from the release before. Everything is copied, so later edits cannot alter it."""

    class Action(models.TextChoices):
        ADDED = "added", pgettext_lazy("in a release", "Added")
        CHANGED = "changed", pgettext_lazy("in a release", "Changed")
        REMOVED = "removed", pgettext_lazy("in a release", "Removed")

    class Subject(models.TextChoices):
        SYNSET = "synset", pgettext_lazy("in a release", "Synset")
        MEMBER = "member", _("Member")
        GLOSS = "gloss", pgettext_lazy("in a release", "Gloss")
        EXAMPLE = "example", _("Example")
        RELATION = "relation", pgettext_lazy("in a release", "Relation")
        GAP = "gap", _("Lexical gap")

    release = models.ForeignKey(Release, models.CASCADE, related_name="changes")
    action = models.CharField(max_length=8, choices=Action)
    subject = models.CharField(max_length=8, choices=Subject)
    synset = models.CharField(max_length=10)
    value = models.TextField(blank=True)
    detail = models.TextField(blank=True)
    source = models.TextField(blank=True)
    reviewers = models.TextField(blank=True)
    decided_at = models.DateTimeField(null=True, blank=True)
    evidence = models.JSONField(blank=True, default=dict)

    class Meta:
        ordering = ["id"]
