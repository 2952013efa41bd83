"""Choose GraPaVec's markers, the one step that its paper leaves to a person."""

from collections.abc import Collection

import numpy as np

from corpus.vectors.stream import Vocabulary

MAX_MARKERS = 1000
_MAX_AUTOMATIC = 300


def automatic_threshold(counts: np.ndarray, tokens: int) -> int:
    """The frequency at which markers make up half the text: a token's being one then tells the most."""
    half = int(np.searchsorted(np.cumsum(counts), tokens / 2))
    return int(counts[min(half, _MAX_AUTOMATIC - 1, len(counts) // 10)])


def choose_markers(
    vocabulary: Vocabulary, threshold: int, added: Collection[str] = (), removed: Collection[str] = ()
) -> list[int]:
    """The rows of the words that reach the threshold, as a person has corrected them."""
    frequent = vocabulary.counts >= threshold
    rows = (
        r for r, word in enumerate(vocabulary.words) if word in added or (frequent[r] and word not in removed)
    )
    return list(rows)


def automatic_pattern_threshold(tokens: int) -> int:
    """The paper's 300 for 7.8 million words, and in proportion for any other number."""
    return max(2, round(300 * tokens / 7_800_000))
