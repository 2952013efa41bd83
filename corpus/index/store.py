"""An index on disk: a folder with one vocabulary and any number of segments."""

import json
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from corpus.index.analysing import empty_vocabulary
from corpus.index.arrays import Arrays, allow_open_files, joined, load_arrays, starts_of
from corpus.index.segment import postings

MANIFEST = "manifest.json"
VOCABULARY = "vocabulary.arrays"
PART_SEGMENTS = 64


class Part(NamedTuple):
    """Neighbouring segments, and their texts. A query holds the uses of its words in one part at a time."""

    segments: slice
    rows: slice


def segment_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.segment"


class Index:
    """With no folder, the empty index. A position numbers a token across all the segments."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.names: list[str] = json.loads((folder / MANIFEST).read_text())["segments"] if folder else []
        allow_open_files(len(self.names))
        # Everything is mapped now, so that a reader outlives the deletion of the folder.
        self.segments = [load_arrays(segment_path(folder, name)) for name in self.names] if folder else []
        self.vocabulary: Arrays = load_arrays(folder / VOCABULARY) if folder else empty_vocabulary()
        self.bases = starts_of([len(segment["flags"]) for segment in self.segments])

    @cached_property
    def text_ids(self) -> np.ndarray:
        return joined(segment["text_ids"] for segment in self.segments)

    @cached_property
    def text_starts(self) -> np.ndarray:
        """The position of each text's first token, and the end of the last text."""
        starts = (
            base + segment["text_starts"][:-1]
            for base, segment in zip(self.bases, self.segments, strict=False)
        )
        return joined([*starts, self.bases[-1:]])

    @cached_property
    def parts(self) -> list[Part]:
        rows = starts_of([len(segment["text_ids"]) for segment in self.segments]).tolist()
        cuts = [*range(0, len(self.segments), PART_SEGMENTS), len(self.segments)]
        return [Part(slice(first, end), slice(rows[first], rows[end])) for first, end in pairwise(cuts)]

    def positions(self, spellings: np.ndarray, part: Part) -> np.ndarray:
        """Where these distinct spellings stand, in order."""
        wanted = spellings.astype(np.int32)
        runs = [postings(segment, wanted) for segment in self.segments[part.segments] if len(wanted)]
        positions, done = np.empty(sum(map(len, runs)), np.int64), 0
        for base, run in zip(self.bases[part.segments], runs, strict=False):
            if len(run):
                np.add(run, base, out=positions[done : done + len(run)])
                done += len(run)
        return positions

    def gather(self, column: str, positions: np.ndarray) -> np.ndarray:
        """A column's values at sorted positions."""
        cuts = np.searchsorted(positions, self.bases)
        parts = [
            self.segments[number][column].take(
                positions[cuts[number] : cuts[number + 1]] - self.bases[number]
            )
            for number in np.flatnonzero(np.diff(cuts))
        ]
        return np.concatenate(parts) if parts else np.empty(0, np.int32)

    def run(self, column: str, start: int, end: int) -> np.ndarray:
        """A column's values between two positions of one segment, without a copy."""
        if start == end:
            return np.empty(0, np.int32)
        number = np.searchsorted(self.bases, start, "right") - 1
        return self.segments[number][column][start - self.bases[number] : end - self.bases[number]]
