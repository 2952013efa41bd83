"""Named arrays in one memory-mapped file, and the few array idioms that the index rests on."""

import json
import mmap
import resource
from collections.abc import Iterable, Mapping
from pathlib import Path
from uuid import uuid4

import numpy as np

Arrays = Mapping[str, np.ndarray]

_HEADER_BYTES = 4096
_ALIGNMENT = 64


def replace_arrays(path: Path, arrays: Arrays) -> None:
    """A step that was cut short can be run again, and leaves no half-written file meanwhile."""
    partial = path.with_name(f"{path.name}.{uuid4().hex}")
    _save_arrays(partial, arrays)
    partial.replace(path)


def _save_arrays(path: Path, arrays: Arrays) -> None:
    """One file for all, because every mapped file holds a descriptor for as long as it is open."""
    layout = {}
    with path.open("xb") as file:
        file.write(b" " * _HEADER_BYTES)
        for name, array in arrays.items():
            layout[name] = (array.dtype.str, len(array), file.tell())
            file.write(np.ascontiguousarray(array).data)
            file.write(bytes(-file.tell() % _ALIGNMENT))
        file.seek(0)
        file.write(json.dumps(layout).encode())


def load_arrays(path: Path) -> Arrays:
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    layout = json.loads(mapped[:_HEADER_BYTES])
    return {name: np.frombuffer(mapped, *where) for name, where in layout.items()}


def allow_open_files(count: int) -> None:
    """A process starts with leave for about a thousand, and may raise that as far as the system's limit."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 1024 + 4 * count  # caches may hold a few earlier indexes open
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))


def joined(parts: Iterable[np.ndarray], dtype: type = np.int64) -> np.ndarray:
    """Like `np.concatenate`, but no parts make an empty array."""
    return np.concatenate([np.empty(0, dtype), *parts], dtype=dtype, casting="unsafe")


def starts_of(counts: np.ndarray | list[int]) -> np.ndarray:
    """Where each run begins when runs of these lengths lie end to end, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


def ranges(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The integers of every range, one range after another."""
    counts = ends - starts
    laid = starts_of(counts)
    return np.arange(laid[-1]) + np.repeat(starts - laid[:-1], counts)


def edges_passed(edges: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each sorted value, the number of sorted edges at or below it."""
    if len(values) <= len(edges):
        return np.searchsorted(edges, values, "right")
    cuts = np.searchsorted(values, edges)
    return np.repeat(np.arange(len(edges) + 1, dtype=np.int32), np.diff(cuts, prepend=0, append=len(values)))


def locate(table: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which of the values a sorted table holds, and the places of those in it."""
    places = np.searchsorted(table, values)
    found = places < len(table)
    found[found] = table[places[found]] == values[found]
    return found, places[found]


def distinct(values: np.ndarray) -> np.ndarray:
    """The values in order, once each. Many times faster than `np.unique`, which hashes integers."""
    ordered = np.sort(values)
    first = np.ones(len(ordered), bool)
    first[1:] = ordered[1:] != ordered[:-1]
    return ordered[first]


def grouped(ids: np.ndarray) -> np.ndarray:
    """The places of 32-bit ids, ordered by id and then by place: a stable argsort at a plain sort's cost."""
    return np.sort(ids.astype(np.int64) << 32 | np.arange(len(ids))).astype(np.int32)


def stable_order(keys: np.ndarray) -> np.ndarray:
    """A stable argsort of 64-bit keys, at a third of the cost of NumPy's."""
    order = np.argsort(keys)
    ordered = keys[order]
    ranks = np.cumsum(np.r_[False, ordered[1:] != ordered[:-1]][: len(keys)], dtype=np.int64)
    return np.sort(ranks << 32 | order).astype(np.int32)
