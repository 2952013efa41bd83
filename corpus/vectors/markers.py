"""Choose GraPaVec's markers, the one step that its paper leaves to a person."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from lexicon.arabic.spelling import compatible, search_key

MAX_MARKERS = 1000
_MAX_AUTOMATIC = 300


@dataclass(frozen=True, slots=True)
class MarkerRule:
    """The cut is a rank, since a frequency would mean something else once texts are added or selected."""

    cut: int | None = None  # None: chosen automatically
    added: Collection[str] = ()
    removed: Collection[str] = ()

    def rows(self, words: Sequence[str], counts: np.ndarray, length: int) -> list[int]:
        cut = automatic_cut(counts, length) if self.cut is None else min(self.cut, len(words))
        return sorted((set(range(cut)) | _rows_of(self.added, words)) - _rows_of(self.removed, words[:cut]))


def automatic_cut(counts: np.ndarray, length: int) -> int:
    """Where markers come to make up half the text: that a word is one then tells the most."""
    half = int(np.searchsorted(np.cumsum(counts), length / 2))
    return 1 + min(half, _MAX_AUTOMATIC - 1, int(np.count_nonzero(counts)) // 10)


def automatic_pattern_threshold(length: int) -> int:
    """The paper's 300 for 7.8 million words, and in proportion for any other number."""
    return max(2, round(300 * length / 7_800_000))


def _rows_of(chosen: Collection[str], words: Sequence[str]) -> set[int]:
    """A lemma also names its unvowelled and normalised spellings, for models of those."""
    if not chosen:
        return set()
    keys = {search_key(word): word for word in chosen}
    alike = ((row, word, keys[key]) for row, word in enumerate(words) if (key := search_key(word)) in keys)
    return {
        row
        for row, word, named in alike
        if word in chosen or word == search_key(word) or compatible(word, named)
    }
