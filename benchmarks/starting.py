"""Run `warraq` as a person would, from a benchmark."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.browsing import free_port

WARRAQ = (sys.executable, "-m", "warraq")


@contextmanager
def started() -> Iterator[int]:
    """`warraq start` on the home that WARRAQ_HOME names; yields its port."""
    port = free_port()
    with subprocess.Popen(
        [*WARRAQ, "start", "--port", str(port)], stdout=subprocess.PIPE, text=True
    ) as start:
        try:
            assert start.stdout is not None and str(port) in start.stdout.readline(), "start failed"
            yield port
        finally:
            start.send_signal(signal.SIGINT)
            start.communicate()
