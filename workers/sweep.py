"""Recover jobs whose worker died or whose message was lost."""

from datetime import timedelta

from django.utils import timezone

from workers.errors import Failure
from workers.launch import wake_queued
from workers.locks import advisory_lock
from workers.models import Job
from workers.runner import in_each_language

MOST_ATTEMPTS = 5
_WAKE_AGAIN_AFTER = timedelta(seconds=10)


def sweep() -> None:
    now = timezone.now()
    # The pause gives a command time to take the lock of a job that it has just made.
    for job in Job.objects.filter(state__in=Job.UNFINISHED, created_at__lt=now - timedelta(seconds=2)):
        with advisory_lock(f"job:{job.pk}") as abandoned:
            if abandoned:
                _recover(job)
    wake_queued(Job.objects.filter(woken_at__lt=now - _WAKE_AGAIN_AFTER))


def _recover(job: Job) -> None:
    unchanged = Job.objects.filter(pk=job.pk, attempt=job.attempt, state=job.state)
    now = timezone.now()
    if job.cancel_requested:
        unchanged.update(state=Job.State.CANCELLED, finished_at=now)
    elif job.attempt >= MOST_ATTEMPTS and job.state == Job.State.RUNNING:
        failure = Failure(
            "Its worker stopped %(count)s times; it may have run out of memory.", count=job.attempt
        )
        unchanged.update(state=Job.State.FAILED, finished_at=now, error=in_each_language(failure.sentence))
    elif job.state == Job.State.RUNNING or job.woken_at > now:
        unchanged.update(state=Job.State.QUEUED, progress=0, woken_at=now - 2 * _WAKE_AGAIN_AFTER)
