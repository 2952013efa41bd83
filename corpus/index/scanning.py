"""Cut texts into arrays of tokens, numbering their spellings as they come."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from corpus.index.arrays import Arrays, joined, ranges, starts_of
from corpus.index.flags import CAESURA, PARAGRAPH, PAUSE, SENTENCE
from corpus.index.query import LONGEST_SPELLING
from corpus.index.strings import hashes, pack
from lexicon.arabic.spelling import clean
from lexicon.arabic.tokens import WORD, spelling_of

_LONGEST_WRITTEN = np.iinfo(np.uint16).max
_PIECE = 1_000_000  # characters split at a time, which bounds the strings alive at once
_SPLIT = re.compile(f"({WORD.pattern})", WORD.flags)
_SPACE = re.compile(r"\s")
_SENTENCE_END = re.compile("[.!?؟؛;:۔]")
_NEW_PARAGRAPH = PARAGRAPH | SENTENCE | PAUSE
_COLUMNS = {"spellings": np.int32, "offsets": np.int32, "lengths": np.uint16, "flags": np.uint8}


class Source(NamedTuple):
    """A text to index. Its `layout` lists (start, end, flag) for the verse and the headings."""

    id: int
    body: str
    layout: Sequence[tuple[int, int, int]] = ()


class _Gaps(dict[str, int]):
    def __missing__(self, gap: str) -> int:
        flags = PAUSE if clean(gap) else 0
        flags |= SENTENCE if _SENTENCE_END.search(gap) else 0
        flags |= CAESURA | PAUSE if "\t" in gap else 0
        flags |= _NEW_PARAGRAPH if "\n" in gap else 0
        self[gap] = flags
        return flags


class _Words(dict[str, int]):
    """From a word as written to the number of its spelling, or -1."""

    def __init__(self) -> None:
        self.spellings: dict[str, int] = {}

    def __missing__(self, written: str) -> int:
        spelling = spelling_of(written) if len(written) <= _LONGEST_WRITTEN else ""
        is_word = 0 < len(spelling) <= LONGEST_SPELLING
        number = self[written] = self.spellings.setdefault(spelling, len(self.spellings)) if is_word else -1
        return number


def scan(sources: Iterable[Source]) -> Arrays:
    words, gaps = _Words(), _Gaps()
    texts = {source.id: _scan_text(source, words, gaps) for source in sources}
    return {
        "text_ids": np.array(list(texts), np.int64),
        "text_starts": starts_of([len(text["flags"]) for text in texts.values()]),
        "strings": pack(words.spellings),
        "hashes": hashes(words.spellings),
        **{name: joined((text[name] for text in texts.values()), kind) for name, kind in _COLUMNS.items()},
    }


def _scan_text(source: Source, words: _Words, gaps: _Gaps) -> Arrays:
    pieces = [_scan_piece(piece, start, words, gaps) for start, piece in _pieces(source.body)]
    spellings, offsets, lengths, flags = (np.concatenate(column) for column in zip(*pieces, strict=True))
    kept = np.flatnonzero(spellings >= 0)
    # A word takes the breaks of everything dropped since the word before it.
    flags = np.bitwise_or.reduceat(flags[: kept[-1] + 1], np.r_[0, kept[:-1] + 1]) if len(kept) else flags[:0]
    flags[:1] |= _NEW_PARAGRAPH
    _flag_layout(flags, offsets[kept], source.layout)
    return {"spellings": spellings[kept], "offsets": offsets[kept], "lengths": lengths[kept], "flags": flags}


def _pieces(body: str) -> Iterator[tuple[int, str]]:
    start = 0
    while space := _SPACE.search(body, start + _PIECE):
        yield start, body[start : space.start()]
        start = space.start()
    yield start, body[start:]


def _scan_piece(piece: str, start: int, words: _Words, gaps: _Gaps) -> tuple[np.ndarray, ...]:
    """One entry for each word with the gap before it, and a wordless entry for the last gap."""
    parts = [*_SPLIT.split(piece), ""]
    sizes = np.fromiter(map(len, parts), np.int32, len(parts))
    spellings = np.fromiter(map(words.__getitem__, parts[1::2]), np.int32)
    flags = np.fromiter(map(gaps.__getitem__, parts[::2]), np.uint8)
    flags[:-1][spellings[:-1] < 0] |= PAUSE
    return spellings, start + np.cumsum(sizes, dtype=np.int32)[::2], sizes[1::2], flags


def _flag_layout(flags: np.ndarray, offsets: np.ndarray, layout: Sequence[tuple[int, int, int]]) -> None:
    for flag in {flag for _, _, flag in layout}:
        bounds = np.searchsorted(offsets, [span[:2] for span in layout if span[2] == flag])
        flags[ranges(bounds[:, 0], bounds[:, 1])] |= flag
