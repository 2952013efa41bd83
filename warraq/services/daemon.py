"""A background process that any later command can find again by its record on disk."""

import contextlib
import logging
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from workers.errors import Failure

_PATIENCE = 300  # seconds; Postgres may have a long log to replay after a crash
LARGEST_LOG = 10_000_000  # bytes


@dataclass(frozen=True)
class Daemon:
    home: Path
    name: str
    logs_to_file: bool = True  # else to this process's standard error, where a container's logs are read

    @property
    def log(self) -> Path:
        return self.home / "logs" / f"{self.name}.log"

    @property
    def _record(self) -> Path:
        return self.home / "processes" / self.name

    def process(self) -> psutil.Process | None:
        """The living process; its start time tells it from a stranger that inherited its id."""
        with contextlib.suppress(FileNotFoundError, ValueError, psutil.Error):
            pid, born = self._record.read_text().split()
            process = psutil.Process(int(pid))
            if abs(process.create_time() - float(born)) < 2 and _alive(process):
                return process
        return None

    def start(self, command: Sequence[str], **options: Any) -> None:
        """`options` must give it a process group of its own, which also keeps Ctrl-C from reaching it."""
        if self._record.exists():
            logging.getLogger(__name__).warning("%s had stopped, and is started again", self.name)
        self.stop()
        for folder in (self.log.parent, self._record.parent):
            folder.mkdir(mode=0o700, exist_ok=True)
        trim_logs(self.home)
        with self.log.open("ab") if self.logs_to_file else contextlib.nullcontext(sys.stderr) as log:
            child = psutil.Popen(list(command), stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options)
        try:
            self._record.write_text(f"{child.pid} {child.create_time()}")
        except OSError:
            _end([child], patience=0)  # or each try would leave another that nobody can find
            self._record.unlink(missing_ok=True)
            raise

    def wait_until(self, ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not ready():
            if self.process() is None or time.monotonic() > deadline:
                raise Failure("%(name)s did not start; its log is %(log)s.", name=self.name, log=self.log)
            time.sleep(0.01)

    def stop(self, how: signal.Signals = signal.SIGTERM, patience: float = 60) -> None:
        if process := self.process():
            with contextlib.suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                process.send_signal(how)
                _end(family, patience)
        else:
            self._end_orphans()
        self._record.unlink(missing_ok=True)

    def _end_orphans(self) -> None:
        """End the children that a killed daemon left in its process group."""
        with contextlib.suppress(FileNotFoundError, ValueError):
            pid, born = self._record.read_text().split()
            if float(born) > psutil.boot_time() and not _leads_anew(int(pid), float(born)):
                _end([each for each in psutil.process_iter() if _group(each) == int(pid)], patience=0)


def trim_logs(home: Path) -> None:
    """Keep one earlier part of each log. It is copied, not moved, since its writers hold the file open."""
    for log in (home / "logs").glob("*.log"):
        if log.stat().st_size > LARGEST_LOG:
            with contextlib.suppress(OSError):  # on a full disk, room matters more
                shutil.copyfile(log, log.with_suffix(".log.1"))
            os.truncate(log, 0)


def _leads_anew(pid: int, born: float) -> bool:
    with contextlib.suppress(psutil.Error):
        return abs(psutil.Process(pid).create_time() - born) >= 2
    return False


def _group(process: psutil.Process) -> int | None:
    with contextlib.suppress(OSError):
        return os.getpgid(process.pid)
    return None


def _alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _end(processes: list[psutil.Process], patience: float) -> None:
    deadline = time.monotonic() + patience
    while living := [process for process in processes if _alive(process)]:
        if time.monotonic() >= deadline:
            for process in living:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
        time.sleep(0.005)
    psutil.wait_procs(processes, timeout=0)
