"""The audit queues: what each holds, how its findings may be settled, and which are still open."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Case, Exists, Func, OuterRef, Q, QuerySet, TextField, When
from django.utils.translation import gettext_lazy as _

from synsets.formats.relations import UPWARD
from synsets.models import AuditVerdict, Finding, Member, Relation, Synset
from workers.runs import current_runs

RUN_KIND = "audit"


@dataclass(frozen=True, slots=True)
class Queue:
    title: Any
    about: Any
    keep: Any  # the label of the verdict that changes nothing
    stands: Any  # an edit made elsewhere may have settled the finding
    typed: str = ""  # the action that takes a value typed in
    others: tuple[str, ...] = ()

    @property
    def has_table(self) -> bool:
        """Whether its findings come with fixes, so that many can be settled at a glance."""
        return self.typed not in ("add", "attach")

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(filter(None, ("keep", self.typed, *self.others)))


def _member(lemma: str = "lemma", **facts: Any) -> Exists:
    return Exists(_members().filter(lemma=OuterRef(lemma), **facts))


def _members(synset: str = "synset") -> QuerySet[Member]:
    # Given an equality, Postgres hashes all the members before it tests the first finding.
    return Member.objects.filter(synset__gte=OuterRef(synset), synset__lte=OuterRef(synset))


def _synset() -> QuerySet[Synset]:
    return Synset.objects.filter(pk=OuterRef("synset"))


_DAMAGED_PLURAL = Func(OuterRef("other"), template="ARRAY[%(expressions)s]", output_field=TextField())

QUEUES = {
    "vowelling": Queue(
        _("One word twice"),
        _("Members of a synset that differ only in their vowels or hamza."),
        _("Keep as two words"),
        _member() & _member("other"),
        others=("merge",),
    ),
    "doubtful": Queue(
        _("Doubtful members"),
        _("Words that the lexicons do not tie to their synset, above all the unvowelled verbs."),
        _("Keep it"),
        _member(),
        others=("remove",),
    ),
    "spelling": Queue(
        _("Inflected and broken forms"),
        _("Inflected forms, misplaced hamzas and broken characters."),
        _("Keep it"),
        _member(),
        "respell",
        ("merge", "remove"),
    ),
    "vowels": Queue(
        _("Missing vowels"),
        _("Members with few vowel marks or none, and the vowellings that the lexicons have."),
        _("Leave as it is"),
        _member(),
        "respell",
        ("remove",),
    ),
    "root": Queue(
        _("Missing roots"),
        _("Members whose root is missing or damaged."),
        _("Leave as it is"),
        _member(root=OuterRef("other")),
        "root",
        ("remove",),
    ),
    "plural": Queue(
        _("Missing plurals"),
        _("Nouns whose broken plural is missing or damaged."),
        _("Leave as it is"),
        _member(plurals=[]) | _member(plurals__contains=_DAMAGED_PLURAL),
        "plural",
    ),
    "subset": Queue(
        _("Synsets within others"),
        _("Synsets whose members are all in another, so that Arabic does not tell the two apart."),
        _("Keep both synsets"),
        Exists(_members()) & Exists(_members("other")),
        "add",
        ("merge-synsets",),
    ),
    "singleton": Queue(
        _("Synsets of one word"),
        _("Synsets with a single member, the most ambiguous words first."),
        _("One word is enough"),
        _member() & ~Exists(_members().exclude(lemma=OuterRef("lemma"))),
        "add",
    ),
    "gap": Queue(
        _("Gaps in the hypernym chain"),
        _("Synsets with no Arabic word, above synsets that have one."),
        _("Leave it empty"),
        ~Exists(_members()) & Exists(_synset().filter(gap=False)),
        "add",
        ("gap",),
    ),
    "orphan": Queue(
        _("Synsets with no hypernym"),
        _("Noun synsets made here that hang from nothing."),
        _("Leave as it is"),
        ~Exists(Relation.objects.filter(source=OuterRef("synset"), kind__in=UPWARD)),
        "attach",
    ),
}


def standing_verdicts() -> QuerySet[AuditVerdict]:
    return AuditVerdict.objects.filter(change__reverted_at=None)


def findings(queue: str) -> QuerySet[Finding]:
    run = current_runs(RUN_KIND).values_list("pk", flat=True).first()
    return Finding.objects.filter(run=run or 0, queue=queue).order_by("pk")


def open_findings(queue: str) -> QuerySet[Finding]:
    # Inside CASE the test is made row by row, so taking the first few stops early. Postgres would
    # otherwise join the whole queue, which it expects to leave one row.
    return findings(queue).alias(is_open=Case(When(is_open(queue), then=True))).filter(is_open=True)


def is_open(queue: str) -> Q:
    same = {name: OuterRef(name) for name in ("synset", "lemma", "other")}
    settled = Exists(standing_verdicts().filter(queue=queue, **same))
    return Q(QUEUES[queue].stands, ~settled, ~Exists(_synset().filter(retired=True)))
