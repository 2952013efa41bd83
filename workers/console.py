"""Show a job's progress on standard error."""

import sys
import time

from workers.models import Job

_PAUSE = 2  # seconds between lines
_shown_at: dict[int, float] = {}


def show_progress(job: Job, line: str | None) -> None:
    if line is not None:
        print(f"{job.label}: {line}", file=sys.stderr)
    elif time.monotonic() - _shown_at.get(job.pk, 0) > _PAUSE:
        _shown_at[job.pk] = time.monotonic()
        print(f"{job.label}: {job.progress:4.0%} {job.note}", file=sys.stderr)
