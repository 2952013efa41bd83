"""Time loading and indexing 30M words beside farahidi, then the index alone at 3M, 30M and 300M words.

Usage, with an empty WARRAQ_HOME and with WARRAQ_MIRROR set:
    python -m benchmarks.indexing load
    python -m benchmarks.indexing scale [MILLIONS...]
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import cycle, repeat
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import django
import psutil

from corpus.index import build
from corpus.index.scanning import Source
from corpus.index.store import Index
from lexicon.arabic.tokens import words
from warraq.session import site

WIKIPEDIA = "corpus/modern/wikipedia-ar-20170120.tar.xz"
FARAHIDI_TEXTS, FARAHIDI_WORDS = 40, 100
MEGABYTE = 1 << 20


def memory_in_use(command: psutil.Process, home: str) -> int:
    """Of the command, its workers, Postgres and Redis, with shared pages counted once."""
    processes = {command}
    for process in psutil.process_iter(["cmdline"]):
        if any(home in part for part in process.info["cmdline"] or ()):
            processes.add(process)
    total = 0
    for process in {each for parent in processes for each in (parent, *children_of(parent))}:
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def children_of(process: psutil.Process) -> list[psutil.Process]:
    try:
        return process.children(recursive=True)
    except psutil.Error:
        return []


def run_command(*arguments: str) -> tuple[float, int]:
    started, peak = time.perf_counter(), 0
    command = psutil.Popen([sys.executable, "manage.py", *arguments], stdout=subprocess.DEVNULL)
    while True:
        with suppress(psutil.TimeoutExpired):
            assert command.wait(1) == 0
            return time.perf_counter() - started, peak
        peak = max(peak, memory_in_use(command, os.environ["WARRAQ_HOME"]))


def farahidi_rate() -> float:
    from farahidi import Disambiguator

    from corpus.bodies import slices
    from corpus.models import Text

    ids = list(Text.objects.filter(length__gt=20_000).values_list("id", flat=True))
    passages = slices([(each, 10_000, 12_000) for each in ids[:: len(ids) // FARAHIDI_TEXTS]])
    first, *sentences = (words(passage)[:FARAHIDI_WORDS] for passage in passages)
    disambiguator = Disambiguator()
    disambiguator.disambiguate(first)  # its tables load here, untimed
    started = time.perf_counter()
    for sentence in sentences:
        disambiguator.disambiguate(sentence)
    return sum(map(len, sentences)) / (time.perf_counter() - started)


def load() -> None:
    with site():  # installs the services and builds the lemmatiser's tables
        from lexicon.morphology import lemmatiser

        started = time.perf_counter()
        lemmatiser()
        print(f"lemmatiser's tables: {time.perf_counter() - started:.1f} s, once")
    wikipedia = str(Path(os.environ["WARRAQ_MIRROR"], WIKIPEDIA))
    steps = [run_command("load", "library"), run_command("import", "texts", wikipedia)]
    seconds, peak = sum(step[0] for step in steps), max(step[1] for step in steps)
    with site():
        from corpus.current import current_corpus

        count, peer = int(current_corpus().index.bases[-1]), farahidi_rate()
    print(f"{count:,} words in {steps[0][0]:.0f} + {steps[1][0]:.0f} s, {peak / MEGABYTE:,.0f} MB at most")
    print(f"{count / seconds:,.0f} words/s, farahidi {peer:,.0f}: {count / seconds / peer:,.0f} times")


def scan(folder: Path, name: str, texts: list[tuple[int, int]]) -> None:
    from corpus.bodies import bodies

    read = dict(bodies(stored for _, stored in texts))
    build.scan_segment(folder, name, (Source(number, read[stored]) for number, stored in texts))


def analyse(folder: Path, batch: int) -> None:
    from lexicon.morphology import lemmatiser

    build.analyse_batch(folder, batch, lemmatiser().readings)


def measured(step: Callable[..., Any], *arguments: Any) -> tuple[Any, int]:
    """What the step returns, and the most memory that this worker has held."""
    result = step(*arguments)
    (line,) = (
        line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM")
    )
    return result, int(line.split()[1]) * 1024


def list_spellings(folder: Path, names: list[str]) -> int:
    return build.list_new_spellings(folder, names, Index())


def merge(folder: Path, batches: int) -> None:
    build.merge_vocabulary(folder, batches, Index())


def repeated_texts(wanted: int) -> Iterator[tuple[tuple[int, int], int]]:
    """The stored texts in a fixed shuffle, round and round under new numbers, up to so many words."""
    from corpus.models import Text

    stored = Text.objects.order_by("digest").values_list("id", "length", "words")
    for number, (text_id, length, count) in enumerate(cycle(stored)):
        if wanted <= 0:
            return
        wanted -= count
        yield (number, text_id), length


def index_so_many(wanted: int, folder: Path) -> None:
    """The steps of the `index` job, on two processes."""
    planned = list(build.plan_segments(repeated_texts(wanted)))
    names, peaks = [str(number) for number in range(len(planned))], {}
    started = time.perf_counter()
    with ProcessPoolExecutor(2, get_context("spawn"), django.setup) as pool:

        def run(step: Callable[..., Any], *columns: Any) -> Any:
            results = list(pool.map(measured, repeat(step), repeat(folder), *columns))
            peaks[step] = max(peak for _, peak in results)
            return results[0][0]

        run(scan, names, planned)
        batches = run(list_spellings, [names])
        run(analyse, range(batches))
        run(merge, [batches])
        run(build.seal_segment, names)
    index, seconds = build.finish(folder, names, Index()), time.perf_counter() - started
    size, spellings = (
        sum(path.stat().st_size for path in folder.iterdir()),
        len(index.vocabulary["spelling_keys"]),
    )
    print(
        f"{index.bases[-1]:>12,} words {spellings:>9,} spellings {seconds:6.1f} s",
        f"{size / MEGABYTE:6,.0f} MB on disk; a worker's peak: {peaks[scan] / MEGABYTE:.0f} MB scanning,",
        f"{max(peaks.values()) / MEGABYTE:.0f} MB in all",
        flush=True,
    )


def scale(*millions: str) -> None:
    with site():
        for size in millions or ("3", "30", "300"):
            with tempfile.TemporaryDirectory(dir=os.environ["WARRAQ_HOME"]) as folder:
                index_so_many(int(size) * 1_000_000, Path(folder))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warraq.settings")
    {"load": load, "scale": scale}[sys.argv[1]](*sys.argv[2:])
