"""A word's uses, taken from the index as the sense methods need them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corpus.index import texts as indexed
from corpus.index.corpus import Corpus, Uses
from history.methods.model import CENTURIES, NO_WORD, REACH, SenseModel
from history.methods.records import UNDATED, centuries_of

_UNSEEN = -2
_BLOCK = 50_000
_ALIKE = 0.3  # how far two uses in one text repeat each other


def centuries_of_texts(corpus: Corpus) -> np.ndarray:
    return _centuries(_years(corpus.texts.years))


def century_of(year: int | None) -> int:
    return int(_centuries(np.array(UNDATED if year is None else year)))


def _years(years: np.ndarray) -> np.ndarray:
    return np.where(years == indexed.UNDATED, UNDATED, years)


def _centuries(years: np.ndarray) -> np.ndarray:
    return np.minimum(centuries_of(years), CENTURIES - 1).astype(np.intp)


@dataclass(frozen=True)
class Occurrences:
    """Oldest first, the undated last; the uses of one text lie together."""

    corpus: Corpus
    uses: Uses
    windows: np.ndarray  # rows of the model, the word itself in the middle

    def __len__(self) -> int:
        return len(self.uses)

    @cached_property
    def years(self) -> np.ndarray:
        return _years(self.uses.years)

    @cached_property
    def centuries(self) -> np.ndarray:
        return _centuries(self.years)

    @cached_property
    def text_starts(self) -> np.ndarray:
        return np.flatnonzero(np.diff(self.uses.rows, prepend=-1))

    @cached_property
    def text_sizes(self) -> np.ndarray:
        return np.diff(self.text_starts, append=len(self))

    @cached_property
    def witnesses(self) -> np.ndarray:
        """A number for each author, and for each text whose author is unknown."""
        return np.where(self.uses.authors > 0, self.uses.authors, -1 - self.uses.rows)

    @cached_property
    def weights(self) -> np.ndarray:
        """What each use is worth as independent evidence: a hundred in one book are not a hundred books."""
        return np.repeat(1 / (1 + _ALIKE * (self.text_sizes - 1)), self.text_sizes).astype(np.float32)

    def sample(self, rows: np.ndarray, size: int) -> np.ndarray:
        """At most this many of the rows, evenly by weight, so that one long book does not fill the sample."""
        if len(rows) <= size:
            return rows
        running = np.cumsum(self.weights[rows], dtype=np.float64)
        return rows[np.unique(np.searchsorted(running, np.linspace(0, running[-1], size, endpoint=False)))]


class Finder:
    """Joins an index to a model, which may be older than it: they meet in the lemmas' spellings."""

    def __init__(self, corpus: Corpus, model: SenseModel) -> None:
        self.corpus, self._model = corpus, model
        self._rows = np.append(np.full(len(corpus.lemmas), _UNSEEN), NO_WORD).astype(np.int32)

    def occurrences(self, positions: np.ndarray) -> Occurrences:
        uses = self.corpus.uses(positions)
        blocks = np.split(uses.positions, range(_BLOCK, len(uses), _BLOCK))
        windows = [self._rows_of(self.corpus.windows(block, REACH, stop=0)) for block in blocks if len(block)]
        return Occurrences(
            self.corpus, uses, np.concatenate([np.empty((0, 2 * REACH + 1), np.int32), *windows])
        )

    def _rows_of(self, lemmas: np.ndarray) -> np.ndarray:
        for lemma in np.unique(lemmas[self._rows[lemmas] == _UNSEEN]).tolist():
            self._rows[lemma] = self._model.row(self.corpus.lemmas[lemma].spelling)
        return self._rows[lemmas]
