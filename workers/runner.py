"""Claim a job, do it, and record how it ended."""

import logging
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from django.conf import settings
from django.db import OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import F
from django.utils import timezone, translation

from workers.context import Cancelled, JobContext, Watcher
from workers.disk import is_disk_full
from workers.errors import Failure
from workers.locks import advisory_lock
from workers.models import Job
from workers.registry import JobKind, job_kind, job_kinds
from workers.runs import clear_old_runs

logger = logging.getLogger(__name__)


def run_queued(job_id: int) -> None:
    """In a worker. While another job of its name runs, this one stays queued."""
    from workers.launch import launch, wake_queued

    with holding(job_id) as side:
        if side is None or not (job := Job.objects.filter(pk=job_id).first()):
            return
        with advisory_lock(f"kind:{job.name}", database=side) as free:
            if not free:
                return
            error = perform(job, side)
    if error is not None and not isinstance(error, Failure):
        logger.error("Job %s failed", job.pk, exc_info=error)
    for kind in followers(job):
        launch(kind.name, job.actor)
    wake_queued(Job.objects.filter(name=job.name))


@contextmanager
def holding(job_id: int) -> Iterator[BaseDatabaseWrapper | None]:
    """A connection that holds the job's lock for as long as this process lives, if no other does."""
    with (
        closing(connections.create_connection("default")) as side,
        advisory_lock(f"job:{job_id}", database=side) as held,
    ):
        yield side if held else None


def perform(job: Job, side: BaseDatabaseWrapper, watcher: Watcher | None = None) -> Exception | None:
    """Do the job if it is still queued. Return the error that it ended with, if any."""
    claim = {"state": Job.State.RUNNING, "attempt": F("attempt") + 1, "started_at": timezone.now()}
    if not Job.objects.filter(pk=job.pk, state=Job.State.QUEUED).update(**claim):
        return None
    job.refresh_from_db()
    job.shards.all().delete()
    context = JobContext(job, side, watcher)
    try:
        # Labels and notes are stored in English, and translated when they are shown.
        with translation.override("en"):
            summary = _pairs(job_kind(job.name).work(context))
    except Cancelled:
        _finish(job, Job.State.CANCELLED)
    except Exception as error:
        if isinstance(error, OperationalError) and not side.is_usable():
            raise  # Postgres went away; the sweep will queue the job again
        _fail(job, error)
        return error
    else:
        _finish(job, Job.State.DONE, summary=summary, progress=1, note="")
    return None


def followers(job: Job) -> list[JobKind]:
    names = {job.name, f"{job.name}:{job.subject}"} if job.state == Job.State.DONE else set()
    return [kind for kind in job_kinds().values() if names.intersection(kind.after) and kind.when()]


def in_each_language(sentence: Callable[[Callable[[str], str]], str]) -> dict[str, str]:
    sentences = {}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            sentences[code] = sentence(translation.gettext).replace("\0", "")
    return sentences


def _pairs(summary: Mapping[Any, Any] | None) -> list[list[Any]]:
    return [[str(label), value] for label, value in (summary or {}).items()]


def _fail(job: Job, error: Exception) -> None:
    if isinstance(error, Failure):
        failure = error
    elif is_disk_full(error):
        failure = Failure("The disk is full. Free some space and retry; nothing stored was harmed.")
    else:
        failure = Failure("The job met an unexpected error: %(error)s", error=repr(error)[:500])
        job.log += "\n" + "".join(traceback.format_exception(error)).replace("\0", "")
    _finish(job, Job.State.FAILED, error=in_each_language(failure.sentence))


def _finish(job: Job, state: Job.State, **fields: Any) -> None:
    mine = Job.objects.filter(pk=job.pk, attempt=job.attempt, state=Job.State.RUNNING)
    if mine.update(state=state, finished_at=timezone.now(), log=job.log.strip(), **fields):
        job.shards.all().delete()
        clear_old_runs()
        job.refresh_from_db()
