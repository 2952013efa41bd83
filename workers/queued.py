"""What a worker does when it is woken for a job."""

import logging

from django.db import InterfaceError, OperationalError

from workers.errors import Failure
from workers.launch import launch, wake_queued
from workers.locks import advisory_lock
from workers.models import Job
from workers.runner import claim, followers, holding, perform
from workers.runs import clear_old_runs

logger = logging.getLogger(__name__)


def run_queued(job_id: int) -> None:
    try:
        if job := _perform_if_free(job_id):
            for kind in followers(job):
                launch(kind.name, job.actor)
            clear_old_runs()
            wake_queued(Job.objects.filter(name=job.name))
    except (OperationalError, InterfaceError) as error:
        logger.error(
            "job=%s lost Postgres, and will be taken up again: %s", job_id, str(error).partition("\n")[0]
        )


def _perform_if_free(job_id: int) -> Job | None:
    """While another job of its name runs, this one stays queued."""
    with holding(job_id) as side:
        if side is None or not (job := Job.objects.filter(pk=job_id).first()):
            return None
        with advisory_lock(f"kind:{job.name}", database=side) as free:
            if not free or not claim(job):
                return None
            logger.info("%s started, attempt %s", _named(job), job.attempt)
            _log_ending(job, perform(job, side))
    return job


def _log_ending(job: Job, error: Exception | None) -> None:
    ending = f"{_named(job)} {job.outcome}"
    if error is None:
        logger.info("%s", ending)
    else:
        logger.error("%s: %s", ending, error, exc_info=None if isinstance(error, Failure) else error)


def _named(job: Job) -> str:
    return f"job={job.pk} ({job.label}) user={job.actor.username}"
