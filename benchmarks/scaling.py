"""Time indexing, counting and drafting on one `warraq worker` and then on two, each pinned to a core.

Usage, on a home with `library` and `dictionaries` that nothing else is using: python -m benchmarks.scaling
Without DATABASE_URL and REDIS_URL, it starts the home's Postgres and Redis and gives the workers their URLs.
It leaves a new index, new drafts and a model called `scaling`.
"""

import hashlib
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import psutil

from warraq.session import site

JOBS: dict[str, dict[str, Any]] = {
    "index": {"afresh": True},
    "vectors": {"name": "scaling"},
    "senses": {"words": 1800},
}
_POLL = 0.1
_START = 8  # seconds for a worker's processes to be listening


@dataclass
class Outcome:
    seconds: float = 0
    processor: float = 0  # the workers' own seconds
    steps: Counter[str] = field(default_factory=Counter)
    megabytes: int = 0  # the most that one process held, less the files that it maps
    digest: str = ""


def service_urls() -> dict[str, str]:
    from django.conf import settings

    database = settings.DATABASES["default"]
    own = f"postgres://{database['USER']}@/{database['HOST']}/{database['NAME']}"
    return {"DATABASE_URL": os.environ.get("DATABASE_URL") or own, "REDIS_URL": settings.CELERY_BROKER_URL}


@contextmanager
def workers(cores: list[int]) -> Iterator[list[psutil.Popen]]:
    command, environment = [sys.executable, "-m", "warraq", "worker"], os.environ | service_urls()
    running = [
        psutil.Popen(["taskset", "-c", str(core), *command], env=environment, stderr=subprocess.DEVNULL)
        for core in cores
    ]
    try:
        time.sleep(_START)
        yield running
    finally:
        for worker in running:
            worker.send_signal(signal.SIGINT)
            worker.wait()


def start(name: str, settings: dict[str, Any]) -> Any:
    from lexicon.roles import system_user
    from workers.launch import launch

    return launch(name, system_user(), settings)


def wait_until_idle() -> None:
    from workers.models import Job

    while Job.objects.filter(state__in=Job.UNFINISHED).exists():
        time.sleep(0.5)


def watch(job: Any, running: list[psutil.Popen]) -> Outcome:
    outcome, sampled, last = Outcome(), 0.0, time.monotonic()
    spent = processor_seconds(running)
    while not job.is_finished:
        time.sleep(_POLL)
        now = time.monotonic()
        outcome.steps[job.note] += now - last  # type: ignore[assignment]
        job.refresh_from_db(fields=["state", "note"])
        if (last := now) - sampled > 2:
            outcome.megabytes, sampled = max(outcome.megabytes, largest_process(running)), now
    job.refresh_from_db()
    assert job.state == "done", job.error_sentence
    outcome.seconds = (job.finished_at - job.started_at).total_seconds()
    outcome.processor = processor_seconds(running) - spent
    return outcome


def processor_seconds(running: list[psutil.Popen]) -> float:
    total = 0.0
    for each in (each for worker in running for each in worker.children(recursive=True)):
        with suppress(psutil.Error):
            total += sum(each.cpu_times()[:4])  # with its children that have ended
    return total


def largest_process(running: list[psutil.Popen]) -> int:
    with suppress(psutil.Error):
        sizes = [each.memory_info() for worker in running for each in worker.children(recursive=True)]
        return max(size.rss - size.shared for size in sizes) >> 20
    return 0


def digest_of(job: Any) -> str:
    """Of every file that the job wrote, and every draft."""
    from history.models import Drafted

    run, digest = job.runs.first(), hashlib.sha256()
    for path in sorted(run.folder.iterdir()):
        digest.update(path.read_bytes())
    drafts = Drafted.objects.filter(run=run).order_by("word").values_list("word", "uses", "senses", "shares")
    digest.update(repr(list(drafts)).encode())
    return digest.hexdigest()


def short_job_beside_a_long_one(running: list[psutil.Popen]) -> None:
    """The long one also loads the compiled code, which a worker does once."""
    long = start("vectors", {"name": "scaling", "model": "corpus"})
    while long.note != "Counting contexts" and not long.is_finished:
        time.sleep(_POLL)
        long.refresh_from_db()
    watch(short := start("index", {}), running)
    watch(long, running)
    taken, ahead = short.finished_at - short.created_at, long.finished_at - short.finished_at
    print(
        f"  a short job took {taken.total_seconds():.1f} s, the long one {ahead.total_seconds():.1f} s more"
    )


def measure(cores: list[int]) -> dict[str, Outcome]:
    print(f"Workers: {len(cores)}", flush=True)
    outcomes = {}
    with workers(cores) as running:
        wait_until_idle()
        short_job_beside_a_long_one(running)
        for name, settings in JOBS.items():
            wait_until_idle()
            outcomes[name] = watch(job := start(name, settings), running)
            outcomes[name].digest = digest_of(job)
    return outcomes


def report(name: str, one: Outcome, two: Outcome) -> None:
    def line(label: str, alone: float, shared: float) -> str:
        return f"{label:34}{alone:7.1f} s{shared:7.1f} s{alone / shared:6.2f} ×"

    results = "equal results" if one.digest == two.digest else "RESULTS DIFFER"
    print(
        line(name, one.seconds, two.seconds), f"{results}, {max(one.megabytes, two.megabytes)} MB", sep="  "
    )
    print(f"  {'Processor time':32}{one.processor:7.1f} s{two.processor:7.1f} s")
    for step in filter(two.steps.get, one.steps):
        print(line(f"  {step or 'Starting'}", one.steps[step], two.steps[step]))


def main() -> None:
    cores = sorted(os.sched_getaffinity(0))[:2]
    with site():
        from corpus.current import current_corpus
        from history.drafting.store import prepare

        prepare()  # the sense model is learnt once, by one process
        print(f"{current_corpus().words:,} words")
        one, two = measure(cores[:1]), measure(cores)
    for name in JOBS:
        report(name, one[name], two[name])
    sys.exit(any(one[name].digest != two[name].digest for name in JOBS))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    main()
