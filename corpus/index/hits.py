"""Put a result's matches in order, and say where in its text each one stands."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from corpus.index.arrays import distinct, stable_order
from corpus.index.corpus import Corpus
from corpus.index.flags import ADDED, QUOTED
from corpus.index.query import By, Order
from corpus.index.search import Result, partners
from corpus.index.texts import TextFacts

_ALPHABETICAL = str.maketrans("أإآؤئىة", "اااءءيه")


class Hit(NamedTuple):
    """A match, by its characters in the text. `near` is where the other word of the query stands."""

    text: TextFacts
    start: int
    end: int
    quoted: bool = False
    added: bool = False
    other_reading: str = ""  # the likelier lemma, when it is not the one searched for
    near: tuple[int, int] | None = None


class Hits:
    """A result in order. Slicing it describes just those hits, so a paginator can page it."""

    def __init__(self, result: Result) -> None:
        self.result = result

    def __len__(self) -> int:
        return len(self.result.matches.positions)

    def __getitem__(self, part: slice) -> list[Hit]:
        by_date = self.result.query.order in (Order.OLDEST, Order.NEWEST)
        places = self._by_date(part) if by_date else self._by_context(part)
        order = np.argsort(places)
        hits = _describe(self.result, self.result.matches.positions[places[order]])
        return [hits[place] for place in np.argsort(order)]

    def _by_date(self, part: slice) -> np.ndarray:
        texts = self.result.corpus.texts
        rows = texts.newest_first if self.result.query.order is Order.NEWEST else texts.oldest_first
        return texts.in_order(self.result.matches.positions, rows, part)

    def _by_context(self, part: slice) -> np.ndarray:
        """By two words, the nearer first, and then by date. Only the stretch that is asked for is sorted."""
        start, stop, _ = part.indices(len(self))
        if start >= stop:
            return np.empty(0, np.int64)
        nearer, reached = self._nearer, np.cumsum(np.bincount(self._nearer))
        first, last = np.searchsorted(reached, [start, stop - 1], "right")
        places = np.flatnonzero((first <= nearer) & (nearer <= last))
        texts, positions = self.result.corpus.texts, self.result.matches.positions[places]
        keys = nearer[places] << 32 | self._ranks(positions, 1)
        by_date = texts.in_order(positions, texts.oldest_first)
        passed = reached[first - 1] if first else 0
        return places[by_date[stable_order(keys[by_date])][start - passed : stop - passed]]

    @cached_property
    def _nearer(self) -> np.ndarray:
        return self._ranks(self.result.matches.positions, 0)

    def _ranks(self, positions: np.ndarray, word: int) -> np.ndarray:
        corpus, width = self.result.corpus, self.result.matches.width
        steps = {Order.BEFORE: (-1, -2), Order.AFTER: (width, width + 1), Order.MATCH: (0, 1)}
        return _alphabetical(corpus, _spellings_at(corpus, positions, steps[self.result.query.order][word]))


def _spellings_at(corpus: Corpus, positions: np.ndarray, step: int) -> np.ndarray:
    """The spelling so many words from each position, or -1 outside its text."""
    rows, moved = corpus.texts.rows_at(positions), positions + step
    inside = (moved >= corpus.texts.starts[rows]) & (moved < corpus.texts.ends[rows])
    spellings = np.full(len(positions), -1)
    spellings[inside] = corpus.at("spellings", moved[inside])
    return spellings


def _alphabetical(corpus: Corpus, spellings: np.ndarray) -> np.ndarray:
    """Each spelling's rank among these. No spelling at all ranks first."""
    each = distinct(spellings[spellings >= 0])
    keys = corpus.spellings.joined(each).translate(_ALPHABETICAL).split()
    ranks = np.zeros(len(corpus.spellings) + 1, np.int64)
    ranks[each[sorted(range(len(each)), key=keys.__getitem__)]] = np.arange(1, len(each) + 1)
    return ranks[spellings]


def _describe(result: Result, positions: np.ndarray) -> list[Hit]:
    corpus, matches = result.corpus, result.matches
    texts = [corpus.texts.facts[row] for row in corpus.texts.rows_at(positions)]
    spans, flags = _characters(corpus, positions, matches.width), corpus.at("flags", positions).tolist()
    nears: Sequence[tuple[int, int] | None] = [None] * len(positions)
    if result.near:
        nears = _characters(corpus, partners(result, positions), result.near.width)
    columns = zip(texts, spans, flags, _other_readings(result, positions), nears, strict=True)
    return [
        Hit(text, *span, bool(flag & QUOTED), bool(flag & ADDED), other, near)
        for text, span, flag, other, near in columns
    ]


def _characters(corpus: Corpus, positions: np.ndarray, width: int) -> list[tuple[int, int]]:
    last = positions + width - 1
    ends = corpus.at("offsets", last) + corpus.at("lengths", last)
    return list(zip(corpus.at("offsets", positions).tolist(), ends.tolist(), strict=True))


def _other_readings(result: Result, positions: np.ndarray) -> list[str]:
    terms, lemmas = result.matches.terms, result.corpus.lemmas
    if len(terms) != 1 or terms[0].by not in (By.LEMMA, By.ROOT) or not lemmas.known[terms[0].lemmas].any():
        return [""] * len(positions)
    chosen = result.corpus.at("lemmas", positions)
    return ["" if lemma in terms[0].lemmas else lemmas[lemma].spelling for lemma in chosen]
