"""Run a compiled parser in a process of its own, within limits of memory and time.

A few hundred bytes can make PDFium or calamine take all the memory there is, or abort the process, and
PDFium cannot be used from two threads.
"""

import json
import logging
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from lexicon.errors import BadInput

MEGABYTES = 2048
SECONDS, SECONDS_PER_MB, MOST_SECONDS = 10, 30, 600
_LARGEST_ANSWER = 512 << 20


def confined(read: Callable[[bytes], Any], data: bytes, file: str) -> Any:
    """What `read(data)` returns, as JSON gives it back."""
    seconds = min(SECONDS + (SECONDS_PER_MB * len(data) >> 20), MOST_SECONDS)
    command = [sys.executable, "-P", "-m", __name__, read.__module__, read.__name__, str(seconds)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, input=data, capture_output=True, env=environment)
    if done.returncode:
        logging.getLogger(__name__).info("%s: %s", file, done.stderr[-1000:].decode(errors="replace"))
        raise BadInput(
            "The file is damaged, or reading it takes more than %(size)s MB or %(seconds)s seconds.",
            file=file, size=MEGABYTES, seconds=seconds,
        )  # fmt: skip
    answer = json.loads(done.stdout)
    if "refusal" in answer:
        raise BadInput(answer["refusal"], file=file, **answer["values"])
    return answer["result"]


def _answer(module: str, function: str, seconds: str) -> None:
    _limit(resource.RLIMIT_AS, MEGABYTES << 20)
    _limit(resource.RLIMIT_CPU, int(seconds))
    _limit(resource.RLIMIT_CORE, 0)
    try:
        answer = {"result": getattr(import_module(module), function)(sys.stdin.buffer.read())}
    except BadInput as refusal:
        answer = {"refusal": refusal.message, "values": refusal.values}
    if len(written := json.dumps(answer, ensure_ascii=False, default=str).encode()) > _LARGEST_ANSWER:
        raise MemoryError
    sys.stdout.buffer.write(written)


def _limit(kind: int, most: int) -> None:
    inherited = resource.getrlimit(kind)[1]
    most = most if inherited == resource.RLIM_INFINITY else min(most, inherited)
    resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    _answer(*sys.argv[1:])
