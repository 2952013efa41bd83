"""Count a corpus shard by shard. Tasks are JSON and results are files, so any worker can take any shard."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from corpus.vectors.grapavec import (
    Automaton,
    PatternCounts,
    build_automaton,
    count_slots,
    sequence_frequencies,
    slots_of,
)
from corpus.vectors.patterns import Pattern, Skeleton, frequent_sequences, marker_symbols, skeleton
from corpus.vectors.stream import SHARD_TOKENS, shard_bounds
from corpus.vectors.summing import bands, keep_counts, kept_counts, summed_band
from corpus.vectors.windows import Window, count_windows

Task = dict[str, Any]
Spread = Callable[[list[Task]], list[Any]]  # runs `run_task` on each task, anywhere, and keeps their order

_MOST_THREADS = 4  # each holds a shard in memory


def in_threads(tasks: list[Task]) -> list[Any]:
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        return list(threads.map(run_task, tasks))


class ShardCounter:
    """Counts one stream of tokens, which it keeps in a folder that every worker can read."""

    def __init__(
        self,
        tokens: np.ndarray,
        size: int,
        folder: Path,
        spread: Spread = in_threads,
        shard: int = SHARD_TOKENS,
    ) -> None:
        np.save(folder / "tokens.npy", tokens)
        self._folder, self._size, self._spread = folder, size, spread
        self._bounds = shard_bounds(tokens, shard)

    def windows(self, window: Window) -> csr_array:
        self._run("windows", window=asdict(window))
        return self._total()

    def patterns(self, markers: Sequence[int], joker_length: int, threshold: int) -> PatternCounts:
        """Whatever is frequent in the corpus has at least its share in some shard, so the
        shards name candidates, then count all of them, and then count the words in those that pass."""
        share, alphabet = -(-threshold // len(self._bounds)), len(markers) + 1
        named = self._run("candidates", threshold=share, markers=list(markers), joker_length=joker_length)
        candidates = sorted({tuple(found) for shard in named for found in shard}, key=lambda s: (len(s), s))
        _keep(build_automaton(candidates, alphabet), self._folder, "automaton")
        totals = np.sum(self._run("frequencies"), axis=0)
        frequent = [found for found, total in zip(candidates, totals, strict=True) if total >= threshold]
        _keep(build_automaton(frequent, alphabet), self._folder, "automaton")
        self._run("slots")
        return PatternCounts(slots_of(frequent), self._total())

    def _run(self, step: str, bounds: Iterable[tuple[int, int]] = (), **settings: object) -> list[Any]:
        shared = {"step": step, "folder": str(self._folder), "size": self._size, **settings}
        return self._spread([{"start": start, "end": end, **shared} for start, end in bounds or self._bounds])

    def _total(self) -> csr_array:
        starts = [start for start, _ in self._bounds]
        rows = list(pairwise(bands(self._folder / f"{starts[0]}.counts", len(starts))))
        self._run("sums", rows, shards=starts)
        return vstack([kept_counts(self._folder / f"{first}.sums") for first, _ in rows], format="csr")


def run_task(task: Task) -> Any:
    folder, start, end = Path(task["folder"]), task["start"], task["end"]
    if task["step"] == "sums":
        paths = [folder / f"{shard}.counts" for shard in task["shards"]]
        return keep_counts(folder / f"{start}.sums", summed_band(paths, start, end))
    result = _STEPS[task["step"]](np.asarray(np.load(folder / "tokens.npy", mmap_mode="c")[start:end]), task)
    return keep_counts(folder / f"{start}.counts", result) if isinstance(result, csr_array) else result


def _windows(tokens: np.ndarray, task: Task) -> csr_array:
    return count_windows(tokens, task["size"], Window(**task["window"]))


def _candidates(tokens: np.ndarray, task: Task) -> list[Pattern]:
    text = skeleton(tokens, marker_symbols(task["markers"], task["size"]), task["joker_length"])
    _keep(text, Path(task["folder"]), task["start"])
    return frequent_sequences(text.symbols, len(task["markers"]) + 1, task["threshold"])


def _frequencies(tokens: np.ndarray, task: Task) -> list[int]:
    return sequence_frequencies(*_kept(task)).tolist()


def _slots(tokens: np.ndarray, task: Task) -> csr_array:
    return count_slots(*_kept(task), task["size"])


def _keep(arrays: Skeleton | Automaton, folder: Path, name: object) -> None:
    for part, array in arrays._asdict().items():
        np.save(folder / f"{name}.{part}.npy", array)


def _kept(task: Task) -> tuple[Skeleton, Automaton]:
    def arrays(name: object, parts: Sequence[str]) -> Iterator[np.ndarray]:
        return (
            np.asarray(np.load(Path(task["folder"], f"{name}.{part}.npy"), mmap_mode="c")) for part in parts
        )

    return Skeleton(*arrays(task["start"], Skeleton._fields)), Automaton(
        *arrays("automaton", Automaton._fields)
    )


_STEPS = {"windows": _windows, "candidates": _candidates, "frequencies": _frequencies, "slots": _slots}
