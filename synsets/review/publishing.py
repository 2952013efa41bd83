"""Store a run's proposals, compare them with the queue, and choose which run is the queue."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from lexicon.arabic.spelling import search_key
from lexicon.bulk import analyse, copy_values
from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.methods.candidates import Candidate
from synsets.models import Proposal
from synsets.review.closing import close_answered, still_open
from synsets.review.slices import RUN_KIND
from synsets.wordnet.lookup import require_synset
from synsets.wordnet.members import valid_lemma
from workers.context import JobContext
from workers.models import Run
from workers.runs import current_run, make_current

MOVED_BY = 0.1  # a score that changes by less has not moved
COUNTS = {
    "open": gettext_noop("Open proposals"),
    "new": gettext_noop("New proposals"),
    "gone": gettext_noop("Proposals gone"),
    "moved": gettext_noop("Proposals whose score moved"),
}
_EXAMPLES = 25
_BATCH = 20_000
_COLUMNS = ("run_id", "synset_id", "lemma", "key", "score", "methods", "evidence")
_COMPARISON = """
    WITH pairs AS (
        SELECT synset_id, lemma, old.score AS before, new.score AS after,
            CASE WHEN old.score IS NULL THEN 'new' WHEN new.score IS NULL THEN 'gone' ELSE 'moved' END kind
        FROM (SELECT synset_id, lemma, score FROM synsets_proposal WHERE run_id = %(old)s AND is_open) old
        FULL JOIN
        (SELECT synset_id, lemma, score FROM synsets_proposal WHERE run_id = %(new)s AND is_open) new
        USING (synset_id, lemma)
        WHERE old.score IS NULL OR new.score IS NULL OR abs(old.score - new.score) >= %(moved)s
    )
    SELECT kind, total, synset_id, lemma, before, after
    FROM (SELECT kind, count(*) AS total FROM pairs GROUP BY kind) kinds, LATERAL (
        SELECT synset_id, lemma, before, after FROM pairs WHERE kind = kinds.kind
        ORDER BY abs(coalesce(after, 0) - coalesce(before, 0)) DESC, synset_id, lemma LIMIT %(examples)s
    ) greatest
"""


def publish_proposals(
    context: JobContext, candidates: Iterable[Candidate], inputs: Mapping[str, Any], preview: bool = False
) -> dict[str, Any]:
    run = context.start_run(RUN_KIND, inputs=inputs)
    remaining, stored = iter(candidates), 0
    while batch := list(islice(remaining, _BATCH)):
        copy_values(Proposal, _COLUMNS, (_row(run, candidate) for candidate in batch))
        stored += len(batch)
        context.progress(context.job.progress, 1, gettext_noop("Storing the proposals"))
    analyse(Proposal)
    close_answered(run)
    summary = _compare(current_run(RUN_KIND), run)
    context.publish(run, summary, preview)
    context.log(f"Stored {stored} proposals" + (", as a preview." if preview else "."))
    return {label: summary[kind] for kind, label in COUNTS.items()}


def _row(run: Run, candidate: Candidate) -> tuple[Any, ...]:
    evidence = json.dumps(candidate.evidence, ensure_ascii=False, allow_nan=False)
    lemma, methods = candidate.lemma, list(candidate.methods)
    return run.pk, candidate.synset, lemma, search_key(lemma), candidate.score, methods, evidence


def _compare(old: Run | None, new: Run) -> dict[str, Any]:
    summary: dict[str, Any] = dict.fromkeys(COUNTS, 0) | {"examples": {}}
    summary["open"] = Proposal.objects.filter(run=new, is_open=True).count()
    values = {"old": old.pk if old else 0, "new": new.pk, "moved": MOVED_BY, "examples": _EXAMPLES}
    with connection.cursor() as cursor:
        cursor.execute(_COMPARISON, values)
        for kind, total, *example in cursor.fetchall():
            summary[kind] = total
            summary["examples"].setdefault(kind, []).append(example)
    return summary


@transaction.atomic
def show_run(actor: User, run_id: int) -> Run:
    """Publish a preview, or roll back to an earlier run. Decisions stay as they are."""
    require(actor, Role.ADMIN)
    if not (run := Run.objects.filter(kind=RUN_KIND, pk=run_id, finished_at__isnull=False).first()):
        raise Refused("That run has been cleared away.")
    if not run.is_current:
        before = current_run(RUN_KIND)
        make_current(run)
        record_change(actor, "proposals.run", ["proposals"], {"run": before and before.pk}, {"run": run.pk})
    return run


@change_kind("proposals.run", _("Chose the run of proposals"))
def _show_run_before(actor: User, change: Change) -> None:
    if change.before["run"] is None:
        raise Refused("There was no run before this one.")
    show_run(actor, change.before["run"])


@transaction.atomic
def suggest(actor: User, synset_id: str, lemma: str, evidence: dict[str, Any]) -> Proposal | None:
    """Put an editor's own suggestion at the head of the queue, unless it has been answered."""
    require(actor, Role.LEXICOGRAPHER)
    pair: dict[str, Any] = {"synset_id": require_synset(synset_id).pk, "lemma": valid_lemma(lemma)}
    Proposal.objects.filter(run__isnull=False, **pair).update(is_open=False)
    grounds = {"key": search_key(lemma), "methods": ["history"], "is_open": True}
    grounds["evidence"] = {**evidence, "suggested_by": actor.username}
    proposal = Proposal.objects.update_or_create(run=None, **pair, defaults=grounds)[0]
    return next(iter(still_open([proposal])), None)
