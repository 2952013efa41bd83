"""Launch, cancel and retry jobs."""

import contextlib
import sys
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from workers.console import show_progress
from workers.errors import Failure
from workers.locks import advisory_lock
from workers.models import Job
from workers.registry import job_kind
from workers.runner import claim, followers, holding, perform
from workers.runs import clear_old_runs
from workers.settings import checked_settings


def launch(name: str, actor: Any, settings: Mapping[str, Any] | None = None) -> Job:
    """Queue a job for the workers. Asking twice for the same waiting job gives that one."""
    chosen = checked_settings(job_kind(name), settings or {})
    job = Job.objects.filter(name=name, settings=chosen, state=Job.State.QUEUED).first()
    job = job or Job.objects.create(name=name, actor=actor, settings=chosen)
    wake_queued(Job.objects.filter(pk=job.pk))
    return job


def wake_queued(jobs: QuerySet[Job]) -> None:
    from workers.app import JOBS, wake

    if ids := list(jobs.filter(state=Job.State.QUEUED).order_by("pk").values_list("pk", flat=True)):
        Job.objects.filter(pk__in=ids).update(woken_at=timezone.now())
        transaction.on_commit(lambda: wake(JOBS, ids))


def run_here(name: str, actor: Any, settings: Mapping[str, Any] | None = None) -> Job:
    """Do a job and those that follow it in this process, raising the error if it fails."""
    job = _perform_here(name, actor, checked_settings(job_kind(name), settings or {}))
    for kind in followers(job):
        try:
            (launch if kind.unhurried else run_here)(kind.name, actor)
        except Failure as failure:
            print(f"{kind.name}: {failure}", file=sys.stderr)
    return job


def _perform_here(name: str, actor: Any, settings: dict[str, Any]) -> Job:
    # The sweep is told that it has just been sent, so that no worker is woken for it.
    job = Job.objects.create(
        name=name, actor=actor, settings=settings, woken_at=timezone.now() + timedelta(days=1)
    )
    try:
        with holding(job.pk) as side, advisory_lock(f"kind:{name}", wait=True, database=side):
            assert side is not None
            error = perform(job, side, show_progress) if claim(job) else None
    except KeyboardInterrupt:
        with contextlib.suppress(Exception):
            unfinished = Job.objects.filter(pk=job.pk, state__in=Job.UNFINISHED)
            unfinished.update(state=Job.State.CANCELLED, finished_at=timezone.now())
        raise
    clear_old_runs()
    if error is not None:
        raise error
    if job.state != Job.State.DONE:
        raise Failure("The job was cancelled.")
    return job


def cancel(job: Job) -> None:
    this = Job.objects.filter(pk=job.pk)
    this.filter(state=Job.State.QUEUED).update(state=Job.State.CANCELLED, finished_at=timezone.now())
    this.filter(state=Job.State.RUNNING).update(cancel_requested=True)
    job.refresh_from_db()


def retry(job: Job, actor: Any) -> Job:
    if not job.may_be_retried_by(actor):
        raise PermissionDenied
    return launch(job.name, actor, job.settings)
