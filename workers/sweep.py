"""Recover jobs whose worker died or whose message was lost."""

import logging
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from workers.disk import has_room
from workers.errors import Failure
from workers.launch import wake_queued
from workers.locks import advisory_lock
from workers.models import Job
from workers.runner import DISK_FULL
from workers.sentences import in_each_language

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5
_WAKE_AGAIN_AFTER = timedelta(seconds=10)


def sweep() -> None:
    now = timezone.now()
    # Other queued jobs are left alone: a worker that found their lock taken would give them up.
    held = Q(state=Job.State.RUNNING) | Q(state=Job.State.QUEUED, woken_at__gt=now)
    # The pause gives a command time to take the lock of a job that it has just made.
    for job in Job.objects.filter(held, created_at__lt=now - timedelta(seconds=2)).defer("log"):
        with advisory_lock(f"job:{job.pk}") as abandoned:
            if abandoned:
                _recover(job)
    wake_queued(Job.objects.filter(woken_at__lt=now - _WAKE_AGAIN_AFTER))


def _recover(job: Job) -> None:
    unchanged = Job.objects.filter(pk=job.pk, attempt=job.attempt, state=job.state)
    now = timezone.now()
    if job.cancel_requested:
        unchanged.update(state=Job.State.CANCELLED, finished_at=now)
    elif failure := _reason_to_give_up(job):
        unchanged.update(state=Job.State.FAILED, finished_at=now, error=in_each_language(failure.sentence))
    elif unchanged.update(state=Job.State.QUEUED, progress=0, woken_at=now - 2 * _WAKE_AGAIN_AFTER):
        logger.warning("job=%s (%s) was cut off, and is queued again", job.pk, job.label)


def _reason_to_give_up(job: Job) -> Failure | None:
    if not has_room():
        return DISK_FULL
    if job.attempt >= MOST_ATTEMPTS:
        return Failure(
            "Its worker stopped %(count)s times; it may have run out of memory or of disk space.",
            count=job.attempt,
        )
    return None
