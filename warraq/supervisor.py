"""Keep the site's processes running in the foreground, and stop them all at the end."""

import logging
import signal
import socket
import sys
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from django.db import Error, connections
from django.utils import timezone

from lexicon.uploads import clear_old_uploads
from warraq import first_start
from warraq.backups import schedule
from warraq.processes import Process
from warraq.services.lease import ensure_running
from workers.errors import Failure
from workers.locks import advisory_lock
from workers.models import Job
from workers.sweep import sweep


def supervise(home: Path, processes: Sequence[Process], when_up: Callable[[], None] = lambda: None) -> None:
    try:
        for process in processes:
            process.ensure_running()
        when_up()
        reported = timezone.now()
        while True:
            try:
                ensure_running(home)
                for process in processes:
                    process.ensure_running()
                _keep_house()
                reported = _report_jobs_since(reported)
            except (Error, Failure, OSError) as error:
                logging.getLogger(__name__).warning("%s", error)
                connections.close_all()
            time.sleep(1)
    except KeyboardInterrupt:
        print("Stopping…", file=sys.stderr)
    finally:
        # `make` passes Ctrl-C on a second time, which must not cut the stopping short.
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, signal.SIG_IGN)
        for process in processes:
            process.stop()


def is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def _keep_house() -> None:
    sweep()
    with advisory_lock("housekeeping") as my_turn:
        if my_turn:
            first_start.advance()
            schedule.launch_if_due()
            clear_old_uploads()


def _report_jobs_since(then: datetime) -> datetime:
    for job in Job.objects.filter(finished_at__gt=then).order_by("finished_at"):
        label = f"{job.name} {job.subject}".strip()
        print(f"{label}: {job.state} in {job.duration}. {job.error_sentence}".strip(), file=sys.stderr)
        then = job.finished_at or then
    return then
