"""The web server and the Celery workers, as processes that a command starts and stops."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from warraq.services.daemon import Daemon
from warraq.services.lease import is_held

_SIMULTANEOUS_JOBS = 4
# KiB past which a worker is replaced after its task, to give memory back. Shards come many in a row,
# and the index that they map counts too.
_RENEWED_PAST = {"jobs": 500_000, "shards": 1_500_000}
_CHECKOUT = str(Path(__file__).parent.parent)


@dataclass(frozen=True)
class Process:
    daemon: Daemon
    arguments: list[str]
    ending: signal.Signals
    niceness: int = 0

    def ensure_running(self) -> None:
        if self.daemon.process() is None:
            path = os.pathsep.join(filter(None, [_CHECKOUT, os.environ.get("PYTHONPATH")]))
            environment = {**os.environ, "PYTHONPATH": path, "C_FORCE_ROOT": "1"}
            python = ["nice", "-n", str(self.niceness), sys.executable, "-P", "-m"]
            # In this session, since Linux weighs niceness only among the processes of one session.
            self.daemon.start([*python, *self.arguments], env=environment, process_group=0)

    def stop(self) -> None:
        self.daemon.stop(self.ending, patience=0 if self.ending == signal.SIGKILL else 3)


def is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def web_server(home: Path, address: str, logs_to_file: bool = True, processes: int = 8) -> Process:
    # Threads, because browsers hold idle connections open, which would block a plain worker.
    sizes = ["--workers", str(min(cores(), processes)), "--threads", "4", "--timeout", "300", "--preload"]
    settings = ["--config", "python:warraq.connections", "--no-control-socket"]
    arguments = ["gunicorn", "warraq.wsgi", "--bind", address, *settings, *sizes]
    return Process(Daemon(home, "web", logs_to_file), arguments, signal.SIGQUIT)


def workers(home: Path, shards: int | None = None, logs_to_file: bool = True) -> list[Process]:
    return [
        _worker(Daemon(home, "jobs", logs_to_file), "jobs", _SIMULTANEOUS_JOBS),
        _worker(Daemon(home, "shards", logs_to_file), "shards", shards or _spare_cores()),
    ]


def _spare_cores() -> int:
    # A job works on its own shards, which takes one core.
    return max(cores() - 1, 1)


def _worker(daemon: Daemon, queue: str, concurrency: int) -> Process:
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel", "WARNING"]
    size = ["-c", str(concurrency), "--max-memory-per-child", str(_RENEWED_PAST[queue])]
    arguments = ["celery", "--quiet", "-A", "workers.app", "worker", "-Q", queue, *size, *quiet]
    # Jobs give way to people reviewing. One that is cut off is queued again, so there is no need to wait.
    return Process(daemon, arguments, signal.SIGKILL, niceness=10)


@contextmanager
def lent_workers(home: Path) -> Iterator[None]:
    """Workers for one command's shards, unless this home has some already."""
    from filelock import FileLock, Timeout

    try:
        lock = FileLock(home / "lent-workers.lock").acquire(blocking=False)
    except Timeout:
        yield
        return
    worker = _worker(Daemon(home, "lent-shards"), "shards", _spare_cores())
    with lock:
        try:
            worker.stop()
            if cores() > 1 and not is_held(home / "start.lock"):
                worker.ensure_running()
            yield
        finally:
            worker.stop()
