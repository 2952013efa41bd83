"""Find the runs that people see, change which they are, and clear old ones away."""

import shutil
import time
from collections import Counter

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from workers.locks import advisory_lock
from workers.models import Job, Run, runs_folder

KEPT = 2  # finished runs of each kind and name, beside the current one
RUN_FILES = "run files"  # the lock of whoever copies or deletes them


def current_run(kind: str, name: str = "") -> Run | None:
    return current_runs(kind).filter(name=name).first()


def current_runs(kind: str) -> QuerySet[Run]:
    return Run.objects.filter(kind=kind, is_current=True)


@transaction.atomic
def make_current(run: Run) -> None:
    siblings = Run.objects.filter(kind=run.kind, name=run.name)
    list(siblings.select_for_update(no_key=True))
    siblings.filter(is_current=True).update(is_current=False)
    run.is_current, run.published_at = True, timezone.now()
    run.save(update_fields=["is_current", "published_at"])


def clear_old_runs() -> None:
    """Left for the next time while a backup copies runs, or someone else clears them."""
    with advisory_lock(RUN_FILES) as free:
        if free:
            _clear_replaced_runs()
            _clear_unclaimed_folders()


def _clear_replaced_runs() -> None:
    seen: Counter[tuple[str, str, bool]] = Counter()
    for run in Run.objects.filter(is_current=False).exclude(job__state=Job.State.RUNNING):
        # Previews are counted apart, so that they never push out the run to roll back to.
        series = (run.kind, run.name, run.published_at is None)
        seen[series] += run.finished_at is not None
        if run.finished_at is None or seen[series] > KEPT:
            _delete_unless_current(run)


def _delete_unless_current(run: Run) -> None:
    with transaction.atomic():
        # Someone may have gone back to this run since it was listed.
        if not Run.objects.filter(pk=run.pk, is_current=False).select_for_update():
            return
        run.delete()
    shutil.rmtree(run.folder, ignore_errors=True)


def _clear_unclaimed_folders() -> None:
    known = {key.hex for key in Run.objects.values_list("key", flat=True)}
    for folder in runs_folder().glob("*"):
        # A young folder may belong to a run whose transaction is still open.
        if folder.name not in known and time.time() - folder.stat().st_mtime > 24 * 3600:
            shutil.rmtree(folder, ignore_errors=True)
