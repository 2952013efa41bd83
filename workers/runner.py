"""Claim a job, do it, and record how it ended."""

import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import F
from django.utils import timezone, translation

from workers.context import Cancelled, JobContext, Watcher
from workers.disk import is_disk_full
from workers.errors import Failure
from workers.locks import advisory_lock
from workers.models import Job
from workers.registry import JobKind, job_kind, job_kinds
from workers.sentences import in_each_language

DISK_FULL = Failure("The disk is full. Free some space and retry; nothing stored was harmed.")


@contextmanager
def holding(job_id: int) -> Iterator[BaseDatabaseWrapper | None]:
    """A connection that holds the job's lock for as long as this process lives, if no other does."""
    with (
        closing(connections.create_connection("default")) as side,
        advisory_lock(f"job:{job_id}", database=side) as held,
    ):
        yield side if held else None


def claim(job: Job) -> bool:
    """Begin the job's next attempt, if it is still queued."""
    attempt = {"state": Job.State.RUNNING, "attempt": F("attempt") + 1, "started_at": timezone.now()}
    claimed = Job.objects.filter(pk=job.pk, state=Job.State.QUEUED).update(**attempt)
    job.refresh_from_db()
    return bool(claimed)


def perform(job: Job, side: BaseDatabaseWrapper, watcher: Watcher | None = None) -> Exception | None:
    """Do a claimed job. Return the error that it ended with, if any."""
    job.shards.all().delete()
    context = JobContext(job, side, watcher)
    try:
        summary = _work(context)
    except Cancelled:
        _finish(job, Job.State.CANCELLED)
    except Exception as error:
        context.discard_unfinished_files()  # first, since recording the failure may need their room
        if not side.is_usable():
            raise  # Postgres went away, and the job's lock with it; the sweep will queue the job again
        return _fail(job, error)
    else:
        _finish(job, Job.State.DONE, summary=summary, progress=1, note="")
    return None


def followers(job: Job) -> list[JobKind]:
    names = {job.name, f"{job.name}:{job.subject}"} if job.state == Job.State.DONE else set()
    return [kind for kind in job_kinds().values() if names.intersection(kind.after) and kind.when()]


def _work(context: JobContext) -> list[list[Any]]:
    context.check_room()
    if context.job.attempt > 1:
        context.log(f"The job was cut off, and starts again (attempt {context.job.attempt}).")
    # Labels and notes are stored in English, and translated when they are shown.
    with translation.override("en"):
        summary = job_kind(context.job.name).work(context)
        return [[str(label), value] for label, value in (summary or {}).items()]


def _fail(job: Job, error: Exception) -> Exception:
    if is_disk_full(error):
        failure, details = DISK_FULL, traceback.format_exception_only(error)
    elif isinstance(error, Failure):
        failure, details = error, traceback.format_exception_only(error.__cause__) if error.__cause__ else []
    else:
        failure = Failure("The job met an unexpected error: %(error)s", error=repr(error)[:500])
        details = traceback.format_exception(error)
    job.log += "\n" + "".join(details).replace("\0", "")
    _finish(job, Job.State.FAILED, error=in_each_language(failure.sentence))
    return Failure(DISK_FULL.message) if failure is DISK_FULL else error


def _finish(job: Job, state: Job.State, **fields: Any) -> None:
    mine = Job.objects.filter(pk=job.pk, attempt=job.attempt, state=Job.State.RUNNING)
    if mine.update(state=state, finished_at=timezone.now(), log=job.log.strip(), **fields):
        job.shards.all().delete()
        job.refresh_from_db()
