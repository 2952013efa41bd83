"""Read the wordnet from the database, check it, and publish the findings as a run."""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Sequence

from django.db import connection, transaction
from django.utils.translation import gettext_noop

from lexicon.arabic.lemmatiser import VERSION
from lexicon.bulk import analyse, copy_values
from lexicon.models import Translation
from lexicon.morphology import lemmatiser
from synsets.audits.checks.faults import find_faults
from synsets.audits.checks.records import Concept, Entry, Fault, Gloss, Wordnet
from synsets.audits.queues import QUEUES, RUN_KIND
from synsets.formats.relations import UPWARD
from synsets.models import Finding, Member, Relation, Synset
from synsets.wordnet.patches import lock_wordnet
from workers.context import JobContext

_RELATED = ("similar", "also", "derivation", "pertainym", "entails", "causes")
_BY_THE_TEAM = ("review", "editor", "audit")
_COLUMNS = ("run_id", "queue", "synset_id", "lemma", "other", "details")


def audit(context: JobContext) -> dict[str, int]:
    context.progress(0, 1, gettext_noop("Reading the wordnet"))
    read_at, wordnet = _moment_between_edits(), read_wordnet()
    faults = find_faults(wordnet, lambda done, total: context.progress(done, total, gettext_noop("Checking")))
    run = context.start_run(
        RUN_KIND, inputs={"members": len(wordnet.entries), "lemmatiser": VERSION, "read_at": read_at}
    )
    # A finding's id is its rank, since they are stored in order.
    copy_values(Finding, _COLUMNS, ((run.pk, *_row(fault)) for fault in faults))
    analyse(Finding)
    counts = Counter(fault.queue for fault in faults)
    summary = {str(queue.title): counts[name] for name, queue in QUEUES.items()}
    context.publish(run, summary)
    return summary


@transaction.atomic
def _moment_between_edits() -> str:
    """By Postgres's clock. Every synset revised before it can be read as revised."""
    lock_wordnet()
    with connection.cursor() as cursor:
        cursor.execute("SELECT statement_timestamp()")
        return cursor.fetchone()[0].isoformat()


def read_wordnet() -> Wordnet:
    synsets = Synset.objects.active().values_list(*Concept._fields)
    concepts = {row[0]: Concept._make(row) for row in synsets}
    members = Member.objects.order_by("synset", "order", "id")
    rows = members.values_list("synset", "lemma", "root", "plurals", "source")
    entries = [Entry(*row[:4], vetted=row[4] in _BY_THE_TEAM) for row in rows if row[0] in concepts]
    return Wordnet(
        concepts, entries, _links(UPWARD, concepts), lemmatiser(), _links(_RELATED, concepts), _glosses()
    )


def _links(kinds: Sequence[str], concepts: Container[str]) -> list[tuple[str, str]]:
    links = Relation.objects.filter(kind__in=kinds).values_list("source", "target")
    return [(source, target) for source, target in links if source in concepts and target in concepts]


def _glosses() -> dict[str, list[Gloss]]:
    glosses = defaultdict(list)
    senses = Translation.objects.filter(lexicon__active=True).order_by("pk")
    for key, *sense in senses.values_list("key", *Gloss._fields):
        glosses[key].append(Gloss(*sense))
    return glosses


def _row(fault: Fault) -> tuple[str, ...]:
    details = {"reasons": fault.reasons, "fixes": fault.fixes, "translations": fault.translations}
    return fault.queue, fault.synset, fault.lemma, fault.other, json.dumps(details, ensure_ascii=False)
