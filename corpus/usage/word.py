"""Everything that the corpus says of one word."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from corpus.concordance.forms import years_of
from corpus.concordance.lines import Line, lines_of
from corpus.index.corpus import Corpus
from corpus.index.hits import Hits
from corpus.index.query import Breadth, Query, Voice
from corpus.index.search import Result, search
from corpus.index.texts import NO_CENTURY
from corpus.index.vocabulary import Lemma
from corpus.models import Period, Region
from corpus.statistics.collocates import Collocate, collocates
from corpus.statistics.frequency import Rate, by_century, by_region, overall

MOST_COMPARED = 5
_MOST_SPELLINGS = 16
_EARLIEST = 5


class LemmaCount(NamedTuple):
    lemma: Lemma
    uses: int


class SpellingCount(NamedTuple):
    spelling: str
    uses: int


class RegionRate(NamedTuple):
    region: Region
    rate: Rate


class PeriodCollocates(NamedTuple):
    period: Period | None  # all the texts, when none that has the word is dated
    uses: int
    collocates: list[Collocate]


@dataclass(frozen=True, slots=True)
class Usage:
    """`centuries` holds the word and those it is compared with. `made_up` counts uses in such texts."""

    word: str
    rate: Rate
    made_up: int
    lemmas: list[LemmaCount]
    spellings: list[SpellingCount]
    centuries: dict[str, dict[int, Rate]]
    regions: list[RegionRate]
    earliest: list[Line]


def usage(corpus: Corpus, word: str, compare: str = "") -> Usage:
    result = counted(corpus, word)
    positions = result.matches.positions
    others = [each for each in re.split(r"[\s,،;؛]+", compare) if each and each != word][:MOST_COMPARED]
    compared = {word: positions} | {each: counted(corpus, each).matches.positions for each in others}
    single = positions if result.matches.width == 1 else positions[:0]
    return Usage(
        word,
        overall(corpus, positions),
        len(corpus.within(positions, corpus.texts.made_up)),
        [LemmaCount(corpus.lemmas[each], uses) for each, uses in _commonest(corpus.at("lemmas", single), 8)],
        [
            SpellingCount(corpus.spellings[each], uses)
            for each, uses in _commonest(corpus.at("spellings", single), _MOST_SPELLINGS)
        ],
        {each: by_century(corpus, its) for each, its in compared.items()},
        _regions(corpus, positions),
        _earliest(result),
    )


def counted(corpus: Corpus, word: str) -> Result:
    """The uses that statistics count: the likeliest readings, in the authors' own words."""
    return search(corpus, Query(word, breadth=Breadth.LIKELIEST, voice=Voice.OWN))


def collocates_by_period(corpus: Corpus, word: str) -> list[PeriodCollocates]:
    matches = counted(corpus, word).matches
    counts = corpus.texts.counts(matches.positions)
    periods: list[tuple[Period | None, np.ndarray]] = [
        (period, texts)
        for period in Period.objects.all()
        if counts[texts := corpus.texts.select(years_of(period))].any()
    ]
    return [
        PeriodCollocates(
            period, int(counts[texts].sum()), collocates(corpus, matches.positions, texts, matches.width)
        )
        for period, texts in periods or [(None, corpus.texts.live)]
    ]


def _commonest(ids: np.ndarray, limit: int) -> list[tuple[int, int]]:
    counts = np.bincount(ids)
    present = np.flatnonzero(counts)
    return [
        (int(each), int(counts[each]))
        for each in present[np.argsort(-counts[present], kind="stable")[:limit]]
    ]


def _regions(corpus: Corpus, positions: np.ndarray) -> list[RegionRate]:
    rates = {key: rate for key, rate in by_region(corpus, positions).items() if rate.count}
    found = [RegionRate(region, rates[region.pk]) for region in Region.objects.filter(pk__in=rates)]
    return sorted(found, key=lambda each: (each.rate.thin, -each.rate.per_million))


def _earliest(result: Result) -> list[Line]:
    """The first use in each of the oldest texts."""
    texts, positions = result.corpus.texts, result.matches.positions
    wanted = (texts.counts(positions) > 0) & (texts.centuries != NO_CENTURY)
    rows = texts.oldest_first[wanted[texts.oldest_first]][:_EARLIEST]
    firsts = positions[np.searchsorted(positions, np.sort(texts.starts[rows]))]
    return lines_of(Hits(replace(result, matches=replace(result.matches, positions=firsts)))[:], located=True)
