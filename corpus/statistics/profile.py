"""How often, and how widely, some texts use every lemma."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from corpus.index.corpus import Corpus, Shard
from corpus.index.texts import UNDATED

MOST_WORDS = 100_000_000  # of more, a sample of the texts is counted: a page waits for it
_MOST_KEPT = 16
_kept: WeakKeyDictionary[Corpus, dict[bytes, "Profile"]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Profile:
    """By lemma: its uses, the texts that have it, its uses in the text that has most, and its first year."""

    words: int
    counts: np.ndarray
    texts: np.ndarray
    largest: np.ndarray
    earliest: np.ndarray

    @property
    def shared(self) -> np.ndarray:
        """The uses left when the keenest text is set aside, so that one book's subject makes no trend."""
        return self.counts - self.largest


def profile(corpus: Corpus, selected: np.ndarray) -> Profile:
    """It takes a pass over the selected texts, so the latest few are kept for as long as the corpus is."""
    kept, key = _kept.setdefault(corpus, {}), np.packbits(selected).tobytes()
    if (found := kept.get(key)) is None:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        found = kept[key] = _count(corpus, corpus.texts.sample(selected, MOST_WORDS))
    return found


def _count(corpus: Corpus, selected: np.ndarray) -> Profile:
    counts, texts, largest = np.zeros((3, len(corpus.lemmas)), np.int32)
    earliest = np.full(len(corpus.lemmas), UNDATED, np.int32)
    for shard in corpus.shards(selected):
        lemmas, rows, uses = _uses_by_text(shard)
        np.add.at(counts, lemmas, uses)
        np.add.at(texts, lemmas, np.int32(1))
        np.maximum.at(largest, lemmas, uses)
        np.minimum.at(earliest, lemmas, corpus.texts.years[rows])
    return Profile(int(corpus.texts.words[selected].sum()), counts, texts, largest, earliest)


def _uses_by_text(shard: Shard) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A lemma, a text's row and a count, for each text that has the lemma."""
    own = ~shard.corpus.not_authors.hold(shard.positions)
    pairs = np.sort((shard.lemmas.astype(np.int64) << 32 | shard.rows)[own])
    firsts = np.flatnonzero(np.diff(pairs, prepend=-1))
    return (
        pairs[firsts] >> 32,
        pairs[firsts].astype(np.int32),
        np.diff(firsts, append=len(pairs)).astype(np.int32),
    )
