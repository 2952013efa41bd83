"""Time loading and indexing 30M words beside farahidi, then the index alone at 3M, 30M and 300M words.

Usage, with an empty WARRAQ_HOME and with WARRAQ_MIRROR set:
    python -m benchmarks.indexing [load]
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


class Watch:
    """Runs commands, sampling each with its workers, Postgres and Redis. Shared pages count once."""

    def __init__(self) -> None:
        self.seconds, self.memory = 0.0, 0
        self.processor: dict[psutil.Process, float] = {}

    def run(self, *arguments: str) -> None:
        started = time.perf_counter()
        command = psutil.Popen([sys.executable, "manage.py", *arguments], stdout=subprocess.DEVNULL)
        while command.poll() is None:
            self.memory = max(
                self.memory, sum(map(self._sample, command.children(recursive=True)), self._sample(command))
            )
            time.sleep(0.5)
        assert command.returncode == 0
        self.seconds += time.perf_counter() - started

    def _sample(self, process: psutil.Process) -> int:
        with suppress(psutil.Error):
            self.processor[process] = sum(process.cpu_times()[:2])
            return process.memory_full_info().pss
        return 0


def farahidi_rate() -> float:
    from farahidi import Disambiguator

    from corpus.bodies import slices
    from corpus.models import Text

    ids = list(Text.objects.filter(length__gt=20_000).values_list("id", flat=True))
    passages = slices([(each, 10_000, 12_000) for each in ids[:: len(ids) // FARAHIDI_TEXTS]])
    first, *sentences = (words(passage)[:FARAHIDI_WORDS] for passage in passages)
    disambiguator = Disambiguator()
    disambiguator.disambiguate(first)  # its tables load here, untimed
    started = time.process_time()
    for sentence in sentences:
        disambiguator.disambiguate(sentence)
    return sum(map(len, sentences)) / (time.process_time() - started)


def load() -> None:
    with site():  # installs the services and builds the lemmatiser's tables
        from lexicon.morphology import lemmatiser

        started = time.perf_counter()
        lemmatiser()
        print(f"lemmatiser's tables: {time.perf_counter() - started:.1f} s, once")
    wikipedia = str(Path(os.environ["WARRAQ_MIRROR"], WIKIPEDIA))
    watch = Watch()
    watch.run("load", "library")
    watch.run("import", "texts", wikipedia)
    with site():
        from corpus.current import current_corpus

        count, peer = int(current_corpus().index.bases[-1]), farahidi_rate()
    seconds, processor = watch.seconds, sum(watch.processor.values())
    print(f"{count:,} words in {seconds:.0f} s, {processor:.0f} CPU s, {watch.memory / MEGABYTE:,.0f} MB")
    print(f"{count / seconds:,.0f} words/s, farahidi {peer:,.0f}: {count / seconds / peer:,.0f} times")


def scan(folder: Path, name: str, texts: list[tuple[int, int]]) -> None:
    from corpus.bodies import bodies

    read = dict(bodies(stored for _, stored in texts))
    build.scan_segment(folder, name, (Source(number, read[stored]) for number, stored in texts))


def analyse(folder: Path, batch: int) -> None:
    from lexicon.morphology import lemmatiser

    build.analyse_batch(folder, batch, lemmatiser().readings)


def measured(step: Callable[..., Any], *arguments: Any) -> tuple[Any, int, float]:
    """What the step returns, the most memory that this worker has held, and the step's CPU seconds."""
    started, result = time.process_time(), step(*arguments)
    (line,) = (
        line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM")
    )
    return result, int(line.split()[1]) * 1024, time.process_time() - started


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
    names, peaks, processor = [str(number) for number in range(len(planned))], {}, {}
    started = time.perf_counter()
    with ProcessPoolExecutor(2, get_context("spawn"), django.setup) as pool:

        def run(step: Callable[..., Any], *columns: Any) -> Any:
            results = list(pool.map(measured, repeat(step), repeat(folder), *columns))
            peaks[step] = max(peak for _, peak, _ in results)
            processor[step] = sum(seconds for _, _, seconds in results)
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
        f"{sum(processor.values()):6.1f} CPU s ({processor[analyse]:.1f} analysing)",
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
    step, *sizes = sys.argv[1:] or ["load"]
    {"load": load, "scale": scale}[step](*sizes)
