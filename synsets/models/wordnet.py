"""Synsets, their English and Arabic words, and the relations between them."""

from typing import TYPE_CHECKING

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import F, Func, Q, Value
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lexicon.arabic.spelling import MARKS, search_key

if TYPE_CHECKING:
    from lexicon.models import Change


class PartOfSpeech(models.TextChoices):
    NOUN = "n", _("noun")
    VERB = "v", _("verb")
    ADJECTIVE = "a", _("adjective")
    ADVERB = "r", _("adverb")
    OTHER = "x", _("other")


def has_pos(id_field: str, pos: str) -> Q:
    """An id ends in its part of speech, so rows that name a synset need no join to be chosen by it."""
    return Q(
        *((f"{id_field}__endswith", letter) for letter in ("as" if pos == "a" else [pos])), _connector=Q.OR
    )


class SynsetQuerySet(models.QuerySet["Synset"]):
    def active(self) -> "SynsetQuerySet":
        return self.filter(retired=False)


class Synset(models.Model):
    """A concept. It is retired, never deleted, so that decisions about it keep their subject."""

    id = models.CharField(primary_key=True, max_length=10, db_collation="C")
    pos = models.CharField(max_length=1, choices=PartOfSpeech)
    ili = models.CharField(max_length=16, blank=True, db_default="", default="", db_collation="C")
    domain = models.TextField(blank=True, db_default="", default="")
    english = ArrayField(models.TextField(), blank=True, default=list)
    gloss = models.TextField(blank=True)
    examples = ArrayField(models.TextField(), blank=True, default=list)
    arabic_gloss = models.TextField(blank=True, db_default="", default="")
    arabic_gloss_source = models.TextField(blank=True, db_default="", default="")
    arabic_examples = models.JSONField(blank=True, db_default=[], default=list)
    local = models.BooleanField(db_default=False, default=False)
    # A local synset's number means nothing on another site, so in files it goes by this id.
    lmf_id = models.TextField(blank=True, db_default="", default="")
    gap = models.BooleanField(db_default=False, default=False)
    retired = models.BooleanField(db_default=False, default=False)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    kept = models.JSONField(blank=True, db_default={}, default=dict)
    revision = models.PositiveIntegerField(db_default=1, default=1)
    revised_at = models.DateTimeField(null=True, blank=True)

    objects = SynsetQuerySet.as_manager()
    change: "Change"  # set by the write path that made it

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ili"], condition=~Q(ili=""), name="one_synset_for_an_ili"),
            models.UniqueConstraint(
                fields=["lmf_id"], condition=~Q(lmf_id=""), name="one_synset_for_an_lmf_id"
            ),
        ]
        indexes = [
            models.Index(fields=["pos", "domain"], condition=Q(retired=False), name="synsets_in_use"),
            models.Index(fields=["id"], condition=Q(retired=True), name="retired_synsets"),
            models.Index(
                fields=["merged_into"], condition=Q(merged_into__isnull=False), name="merged_synsets"
            ),
            models.Index(
                fields=["revised_at"], condition=Q(revised_at__isnull=False), name="revised_synsets"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("synsets:synset", args=[self.id])

    @property
    def title(self) -> str:
        return ", ".join(self.english) or self.gloss or self.arabic_gloss or self.id


class EnglishWord(models.Model):
    synset = models.ForeignKey(Synset, models.CASCADE, related_name="english_words", db_index=False)
    lemma = models.TextField()
    key = models.TextField(db_collation="C")
    rank = models.PositiveSmallIntegerField(default=1)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["key"], name="english_word_key"),
            models.Index(fields=["synset"], name="english_word_synset"),
        ]


def _root_keys(text: F | Value) -> Func:
    """Roots are free text: with marks or spaces, several at once, and hamza on any seat."""
    letters = Func(text, Value(f"[{MARKS} .-]"), Value(""), Value("g"), function="regexp_replace")
    folded = Func(letters, Value("ءأإآؤئى؛,/"), Value("ااااااي،،،"), function="translate")
    return Func(folded, Value("،"), function="string_to_array", output_field=ArrayField(models.TextField()))


class MemberQuerySet(models.QuerySet["Member"]):
    def of_root(self, root: str) -> "MemberQuerySet":
        with_roots = self.exclude(root="").alias(roots=_root_keys(F("root")))
        return with_roots.filter(roots__overlap=_root_keys(Value(root)))


class Member(models.Model):
    """An Arabic word in a synset. Its identity is the synset and the vowelled lemma."""

    synset = models.ForeignKey(Synset, models.CASCADE, related_name="members", db_index=False)
    lemma = models.TextField()
    key = models.TextField(db_collation="C")
    root = models.TextField(blank=True)
    plurals = ArrayField(models.TextField(), blank=True, default=list)
    order = models.PositiveIntegerField(default=0)
    source = models.TextField(default="editor")
    evidence = models.JSONField(blank=True, default=dict)
    added_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    added_at = models.DateTimeField(default=timezone.now)
    edited = models.BooleanField(default=False)  # by a person, so no import touches its root or plurals
    kept = models.JSONField(blank=True, default=dict)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["order", "id"]
        constraints = [
            models.UniqueConstraint(fields=["synset", "lemma"], name="member_stated_once"),
            models.CheckConstraint(condition=~Q(lemma=""), name="member_has_a_lemma"),
        ]
        indexes = [
            models.Index(fields=["key"], name="member_key"),
            GinIndex(_root_keys(F("root")), condition=~Q(root=""), name="member_by_root", fastupdate=False),
        ]

    def __str__(self) -> str:
        return self.lemma

    @classmethod
    def spelled(cls, synset_id: str, lemma: str, **fields: object) -> "Member":
        return cls(synset_id=synset_id, lemma=lemma, key=search_key(lemma), **fields)


class Relation(models.Model):
    """Stored in one direction only: see `synsets.formats.relations.canonical`."""

    source = models.ForeignKey(Synset, models.CASCADE, related_name="outgoing", db_index=False)
    kind = models.TextField(db_collation="C")
    target = models.ForeignKey(Synset, models.CASCADE, related_name="incoming", db_index=False)
    source_word = models.TextField(blank=True, db_collation="C")
    target_word = models.TextField(blank=True, db_collation="C")
    origin = models.TextField(default="editor")
    kept = models.JSONField(blank=True, db_default={}, default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["source", "kind", "target", "source_word", "target_word"], name="relation_stated_once"
            ),
            models.CheckConstraint(
                condition=~Q(source=F("target"), source_word=""), name="relation_joins_two_things"
            ),
        ]
        indexes = [models.Index(fields=["target"], name="relation_target")]


class Removal(models.Model):
    """Something that a person took out of a synset, which loading a file must not bring back."""

    class Kind(models.TextChoices):
        MEMBER = "member"
        TEXT = "text"
        RELATION = "relation"
        GAP = "gap"
        SYNSET = "synset"

    synset = models.ForeignKey(Synset, models.CASCADE, related_name="removals")
    kind = models.CharField(max_length=10, choices=Kind)
    value = models.TextField(blank=True)


class WordnetSource(models.Model):
    """A wordnet that was loaded or imported, remembered so that exports can credit it."""

    id = models.TextField(primary_key=True)
    about = models.JSONField(default=dict)
    lmf_version = models.CharField(max_length=3, blank=True)
    active = models.BooleanField(default=False)
