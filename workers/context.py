"""What a running job works with: its settings, progress, log, shards and runs."""

import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone

from workers import shards
from workers.disk import require_room, write_through
from workers.models import Job, Run
from workers.runs import make_current

Watcher = Callable[[Job, str | None], None]  # told of progress, with a new line of the log if there is one
_LOG_LINES = 1000
_SAVE_EVERY = 0.3  # seconds


class Cancelled(BaseException):
    """The job was cancelled, or a later attempt took over. No `except Exception` may swallow it."""


class JobContext:
    def __init__(self, job: Job, side: BaseDatabaseWrapper, watcher: Watcher | None = None) -> None:
        self.job, self.settings, self.actor = job, job.settings, job.actor
        # Progress goes through a second connection, to be seen while the job is in a transaction.
        self._side, self._watcher = side, watcher
        self._lines = job.log.splitlines()
        self._saved_at = 0.0
        self._runs: list[Run] = []

    def progress(self, done: float, total: float, note: object = "") -> None:
        """Report progress. Raises if the job should stop: it is cancelled, or the disk is nearly full."""
        self.job.progress = min(max(done / total, 0), 1) if total else 0
        changed = bool(note) and str(note) != self.job.note
        self.job.note = str(note) or self.job.note
        if changed or time.monotonic() - self._saved_at > _SAVE_EVERY:
            self.check_room()
            self._save()

    def log(self, text: object) -> None:
        line = str(text).replace("\0", "")
        self._lines = [*self._lines[-_LOG_LINES:], f"{timezone.localtime():%H:%M:%S} {line}"]
        self.job.log = "\n".join(self._lines)
        self._save(line)

    def map(self, function: Callable[[Any], Any], arguments: Iterable[Any], note: object = "") -> list[Any]:
        """Call a `@shard` function on each argument, here and on whichever workers are free."""
        return shards.share(
            self.job, function, list(arguments), lambda done, total: self.progress(done, total, note)
        )

    def start_run(self, kind: str, name: str = "", inputs: Mapping[str, Any] | None = None) -> Run:
        run = Run.objects.create(
            kind=kind, name=name, job=self.job, settings=self.settings, inputs=inputs or {}
        )
        self._runs.append(run)
        run.folder.mkdir(parents=True)
        return run

    def publish(self, run: Run, summary: Mapping[Any, Any] | None = None, preview: bool = False) -> None:
        """Finish a run and, unless it is a preview, show it to everyone in place of the one before."""
        write_through(run.folder)  # before Postgres says that the run is there
        with transaction.atomic():
            mine = Job.objects.filter(pk=self.job.pk, attempt=self.job.attempt, state=Job.State.RUNNING)
            if not mine.filter(cancel_requested=False).select_for_update(no_key=True):
                raise Cancelled
            run.summary = {str(label): value for label, value in (summary or {}).items()}
            run.finished_at = timezone.now()
            run.save()
            if not preview:
                make_current(run)

    def check_room(self) -> None:
        if not (self.job.kind and self.job.kind.frees_space):
            require_room()

    def discard_unfinished_files(self) -> None:
        for run in self._runs:
            if run.finished_at is None:
                shutil.rmtree(run.folder, ignore_errors=True)

    def _save(self, line: str | None = None) -> None:
        job, self._saved_at = self.job, time.monotonic()
        if self._watcher:
            self._watcher(job, line)
        with self._side.cursor() as cursor:
            # The row is skipped while the job's own transaction has it locked for publishing.
            cursor.execute(
                "UPDATE workers_job SET progress = %s, note = %s, log = %s WHERE id = (SELECT id"
                " FROM workers_job WHERE id = %s AND attempt = %s FOR NO KEY UPDATE SKIP LOCKED)",
                [job.progress, job.note, job.log, job.pk, job.attempt],
            )
            cursor.execute(
                "SELECT 1 FROM workers_job WHERE id = %s AND (cancel_requested OR attempt <> %s)",
                [job.pk, job.attempt],
            )
            if cursor.fetchone():
                raise Cancelled
