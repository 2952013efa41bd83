"""What is known of each indexed text, as columns. It comes from outside the index and can change freely."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from corpus.dates import century_of
from corpus.index.arrays import distinct, edges_passed
from corpus.index.query import Filter
from corpus.index.sampling import lots
from corpus.index.store import Index

UNDATED = 99_999  # as a year, so that undated texts sort last
NO_CENTURY = -1


class TextFacts(NamedTuple):
    id: int
    title: str = ""
    author: str = ""
    year: int | None = None
    region: str | None = None
    genre: str = ""
    made_up: bool = False
    restricted: bool = False


class Texts:
    """One row for each text in the index. A text whose facts are not given is not live: nothing finds it."""

    words: np.ndarray  # the author's own; the corpus, which knows the marked passages, counts them

    def __init__(self, index: Index, facts: Iterable[TextFacts]) -> None:
        given = {text.id: text for text in facts}
        self.ids, self.starts, self.ends = index.text_ids, index.text_starts[:-1], index.text_starts[1:]
        self._rows = {text_id: row for row, text_id in enumerate(self.ids.tolist())}
        self.facts = [given.get(text_id) or TextFacts(text_id) for text_id in self._rows]
        self.live = np.array([text_id in given for text_id in self._rows], bool)
        self.waiting = len(given) - int(self.live.sum())  # texts that are not indexed yet
        self.made_up = np.array([text.made_up for text in self.facts], bool)
        self.years = np.array([UNDATED if text.year is None else text.year for text in self.facts], np.int32)
        self.centuries = _centuries(self.years)
        self.author_names, self.authors = _coded([text.author for text in self.facts])
        self.region_names, self.regions = _coded([text.region or "" for text in self.facts])
        self.genre_names, self.genres = _coded([text.genre for text in self.facts])
        self.oldest_first = np.lexsort((self.ids, self.years))

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def newest_first(self) -> np.ndarray:
        return np.lexsort((self.ids, np.where(self.years == UNDATED, UNDATED, -self.years)))

    @cached_property
    def live_centuries(self) -> list[int]:
        return distinct(self.centuries[self.live]).tolist()

    def row(self, text_id: int) -> int | None:
        row = self._rows.get(text_id)
        return row if row is not None and self.live[row] else None

    def rows_at(self, positions: np.ndarray) -> np.ndarray:
        """The row of each sorted position."""
        return edges_passed(self.ends, positions)

    def counts(self, positions: np.ndarray) -> np.ndarray:
        """How many of the sorted positions fall in each text."""
        if len(positions) < len(self):
            return np.bincount(self.rows_at(positions), minlength=len(self))
        return np.diff(np.searchsorted(positions, self.ends), prepend=0)

    def in_order(self, positions: np.ndarray, rows: np.ndarray, part: slice = slice(None)) -> np.ndarray:
        """The places in sorted `positions` that belong to each row in turn, or a part of that list."""
        counts = self.counts(positions)
        rows = rows[counts[rows] > 0]
        ranks, reached = np.arange(*part.indices(len(positions))), np.cumsum(counts[rows])
        return ranks + (np.cumsum(counts)[rows] - reached)[edges_passed(reached, ranks)]

    def select(self, wanted: Filter) -> np.ndarray:
        selected = self.live.copy()
        if wanted.first_year is not None:
            selected &= (self.years >= wanted.first_year) & (self.years != UNDATED)
        if wanted.last_year is not None:
            selected &= (self.years <= wanted.last_year) & (self.years != UNDATED)
        for values, column in ((wanted.centuries, self.centuries), (wanted.text_ids, self.ids)):
            if values:
                selected &= np.isin(column, list(values))
        return (
            selected
            & _among(wanted.regions, self.region_names, self.regions)
            & _among(wanted.authors, self.author_names, self.authors)
            & _among(wanted.genres, self.genre_names, self.genres)
        )

    def sample(self, selected: np.ndarray, most_words: int) -> np.ndarray:
        """The selected texts or, if they have more words than this, as many as fit, drawn by lot."""
        if self.words[selected].sum() <= most_words:
            return selected
        rows = np.flatnonzero(selected)
        rows = rows[np.argsort(lots(self.ids[rows]))]
        drawn = np.zeros(len(self), bool)
        drawn[rows[: max(np.searchsorted(np.cumsum(self.words[rows]), most_words, "right"), 1)]] = True
        return drawn


def _centuries(years: np.ndarray) -> np.ndarray:
    each, places = np.unique(years, return_inverse=True)
    return np.array(
        [NO_CENTURY if year == UNDATED else century_of(year) for year in each.tolist()], np.int32
    )[places]


def _coded(values: Sequence[str]) -> tuple[list[str], np.ndarray]:
    codes = {"": 0}
    column = np.array([codes.setdefault(value, len(codes)) for value in values], np.int32)
    return list(codes), column


def _among(wanted: Collection[str], names: Sequence[str], codes: np.ndarray) -> np.ndarray | bool:
    return np.array([name in wanted for name in names])[codes] if wanted else True
