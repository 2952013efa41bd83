"""Keep the site's processes running in the foreground, and stop them all at the end."""

import itertools
import logging
import signal
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from django.db import Error, connections
from django.utils import timezone

from warraq import housekeeping
from warraq.processes import Process
from warraq.services.daemon import trim_logs
from warraq.services.lease import revive
from workers.errors import Failure
from workers.models import Job

logger = logging.getLogger(__name__)

Chore = Callable[[], object]
_TIDY_EVERY = 60  # rounds, which are a second apart


def supervise(home: Path, processes: Sequence[Process], when_up: Chore = lambda: None) -> None:
    try:
        for process in processes:
            process.ensure_running()
        when_up()
        often: list[Chore] = [partial(revive, home), *(process.ensure_running for process in processes)]
        _repeat(
            [*often, housekeeping.keep_jobs_going, _JobReporter()],
            [partial(trim_logs, home), housekeeping.tidy],
        )
    except KeyboardInterrupt:
        print("Stopping…", file=sys.stderr)
    finally:
        # `make` passes Ctrl-C on a second time, which must not cut the stopping short.
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, signal.SIG_IGN)
        for process in processes:
            process.stop()


def _repeat(often: list[Chore], seldom: list[Chore]) -> None:
    """One chore's trouble holds up no other, and is told once for as long as it lasts."""
    told: set[str] = set()
    for turn in itertools.count():
        troubles = set(filter(None, map(_trouble_with, often if turn % _TIDY_EVERY else often + seldom)))
        for trouble in troubles - told:
            logger.warning("%s", trouble)
        told = troubles
        time.sleep(3 if troubles else 1)


def _trouble_with(chore: Chore) -> str:
    try:
        chore()
    except (Error, Failure, OSError) as error:
        connections.close_all()
        return " ".join(str(error).split())
    return ""


class _JobReporter:
    """Tells the terminal of each job that has ended since it last looked."""

    def __init__(self) -> None:
        self._since = timezone.now()

    def __call__(self) -> None:
        for job in Job.objects.filter(finished_at__gt=self._since).order_by("finished_at"):
            print(f"{job.label}: {job.outcome}. {job.error_sentence}".strip(), file=sys.stderr)
            self._since = job.finished_at or self._since
