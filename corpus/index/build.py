"""The steps that make an index. Those that take a segment's name can run side by side, on any machine.

Scan each new segment; list the spellings that are new; analyse each list; merge the vocabulary; seal each
segment; finish. A step holds one segment's tokens at most, however large the corpus.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

import numpy as np

from corpus.index.analysing import Analyser, analyse, merge
from corpus.index.arrays import allow_open_files, load_arrays, locate, replace_arrays
from corpus.index.scanning import Source, scan
from corpus.index.segment import seal
from corpus.index.store import MANIFEST, VOCABULARY, Index, segment_path
from corpus.index.strings import pack, unpack
from lexicon.arabic.lemmatiser import VERSION

SEGMENT_CHARACTERS = 6_000_000  # about a million words
_BATCH_SPELLINGS = 10_000
FORMAT = f"1/{VERSION}"  # an index of another format or lemmatiser is built afresh

T = TypeVar("T")


def plan_segments(sized: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Share out texts, given with their lengths, among segments."""
    texts: list[T] = []
    filled = 0
    for text, length in sized:
        if texts and filled + length > SEGMENT_CHARACTERS:
            yield texts
            texts, filled = [], 0
        texts.append(text)
        filled += length
    if texts:
        yield texts


def scan_segment(folder: Path, name: str, sources: Iterable[Source]) -> None:
    replace_arrays(folder / f"{name}.scanned", scan(sources))


def list_new_spellings(folder: Path, names: Sequence[str], before: Index) -> int:
    """Write the spellings that `before` lacks, once each, in batches. Returns the number of batches."""
    waiting: list[str] = []
    batches = 0
    for spellings in chain(_new_spellings(folder, names, before), [None]):
        waiting += spellings or []
        while len(waiting) >= (1 if spellings is None else _BATCH_SPELLINGS):
            replace_arrays(folder / f"{batches}.listed", {"strings": pack(waiting[:_BATCH_SPELLINGS])})
            del waiting[:_BATCH_SPELLINGS]
            batches += 1
    return batches


def _new_spellings(folder: Path, names: Sequence[str], before: Index) -> Iterator[list[str]]:
    seen = [before.vocabulary["spelling_hashes.sorted"]]
    for name in names:
        scanned = load_arrays(folder / f"{name}.scanned")
        new = np.argsort(scanned["hashes"])
        for run in seen:
            new = new[~locate(run, scanned["hashes"][new])[0]]
        _remember(seen, scanned["hashes"][new])
        spellings = unpack(scanned["strings"])
        yield [spellings[number] for number in np.sort(new).tolist()]


def _remember(runs: list[np.ndarray], hashes: np.ndarray) -> None:
    """Each sorted run is at most half as long as the last, so no segment has the whole vocabulary sorted."""
    while runs and 2 * len(hashes) >= len(runs[-1]):
        hashes = np.sort(np.concatenate([runs.pop(), hashes]))
    runs.append(hashes)


def analyse_batch(folder: Path, batch: int, readings_of: Analyser) -> None:
    spellings = unpack(load_arrays(folder / f"{batch}.listed")["strings"])
    replace_arrays(folder / f"{batch}.analysed", analyse(spellings, readings_of))


def merge_vocabulary(folder: Path, batches: int, before: Index) -> None:
    allow_open_files(len(before.names) + batches)
    analysed = [load_arrays(folder / f"{batch}.analysed") for batch in range(batches)]
    replace_arrays(folder / VOCABULARY, merge(before.vocabulary, analysed))


def seal_segment(folder: Path, name: str) -> None:
    sealed = seal(load_arrays(folder / f"{name}.scanned"), load_arrays(folder / VOCABULARY))
    replace_arrays(segment_path(folder, name), sealed)


def finish(folder: Path, names: Sequence[str], before: Index, kept: Sequence[str] = ()) -> Index:
    """Link the segments kept from `before`, so that each folder is whole and the older can be deleted."""
    for name in kept:
        assert before.folder
        segment_path(folder, name).hardlink_to(segment_path(before.folder, name))
    for path in folder.iterdir():
        if path.suffix in {".scanned", ".listed", ".analysed"}:
            path.unlink()
    (folder / MANIFEST).write_text(json.dumps({"segments": [*kept, *names]}))
    return Index(folder)


def build_index(
    folder: Path, sources: Iterable[Source], readings_of: Analyser, before: Index | None = None
) -> Index:
    """Every step in this process: the texts of `before` and these."""
    before = before or Index()
    folder.mkdir(parents=True, exist_ok=True)
    names: list[str] = []
    for texts in plan_segments((source, len(source.body)) for source in sources):
        names.append(str(len(before.names) + len(names)))
        scan_segment(folder, names[-1], texts)
    batches = list_new_spellings(folder, names, before)
    for batch in range(batches):
        analyse_batch(folder, batch, readings_of)
    merge_vocabulary(folder, batches, before)
    for name in names:
        seal_segment(folder, name)
    return finish(folder, names, before, before.names)
