"""A word's uses, taken from the index as the sense methods need them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from corpus.index import texts as indexed
from corpus.index.corpus import Corpus, Uses
from corpus.index.query import Breadth, Query, Voice
from corpus.index.search import Result, search
from history.methods.model import CENTURIES, NO_WORD, REACH, SenseModel
from history.methods.records import UNDATED, centuries_of
from history.methods.sampling import MOST_USES, sample_uses
from lexicon.arabic.tokens import WORD

_UNSEEN = -2
_NONE = np.empty(0, np.int64)
_ALIKE = 0.3  # how far two uses in one text repeat each other


def find(corpus: Corpus, headword: str, voice: Voice = Voice.ALL) -> Result:
    """Where a word or a phrase is the likeliest reading. A headword has no wildcards."""
    return search(corpus, Query(" ".join(WORD.findall(headword)), breadth=Breadth.LIKELIEST, voice=voice))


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
    stands_for: np.ndarray  # 1, unless the word is so common that these are a sample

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
        sizes = np.repeat(np.add.reduceat(self.stands_for, self.text_starts), self.text_sizes)
        return (self.stands_for / (1 + _ALIKE * (sizes - 1))).astype(np.float32)

    def sample(self, rows: np.ndarray, size: int) -> np.ndarray:
        """At most this many of the rows, evenly by weight, so that one long book does not fill the sample."""
        if len(rows) <= size:
            return rows
        running = np.cumsum(self.weights[rows], dtype=np.float64)
        return rows[np.unique(np.searchsorted(running, np.linspace(0, running[-1], size, endpoint=False)))]


class Finder:
    """Joins an index to a model, which may be older than it: they meet in the lemmas' spellings."""

    def __init__(self, corpus: Corpus, model: SenseModel) -> None:
        self.corpus, self.model = corpus, model
        self._rows = np.append(np.full(len(corpus.lemmas), _UNSEEN), NO_WORD).astype(np.int32)

    def of_word(self, word: str, kept: np.ndarray = _NONE, most: int = MOST_USES) -> Occurrences:
        result = find(self.corpus, word)
        found = self.occurrences(result.matches.positions, kept, most)
        # The index itself draws lots among many millions.
        return replace(
            found, stands_for=found.stands_for * (result.total / max(len(result.matches.positions), 1))
        )

    def occurrences(
        self, positions: np.ndarray, kept: np.ndarray = _NONE, most: int = MOST_USES
    ) -> Occurrences:
        """`positions` are sorted. Of more than `most`, a sample is read, and always those in `kept`."""
        chosen, stands_for = sample_uses(self.corpus.texts, positions, kept, most)
        uses = self.corpus.uses(chosen)
        windows = self.windows(uses.positions, REACH)
        return Occurrences(self.corpus, uses, windows, stands_for[np.searchsorted(chosen, uses.positions)])

    def windows(self, positions: np.ndarray, width: int) -> np.ndarray:
        """Rows of the model, with each position in the middle of its window."""
        lemmas = self.corpus.windows(positions, width, stop=0)
        for lemma in np.unique(lemmas[self._rows[lemmas] == _UNSEEN]).tolist():
            self._rows[lemma] = self.model.row(self.corpus.lemmas[lemma].spelling)
        return self._rows[lemmas]
