"""Everything that the corpus says of one word."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from corpus.concordance.forms import years_of
from corpus.concordance.lines import Line, lines_of
from corpus.index.corpus import Corpus
from corpus.index.hits import Hits
from corpus.index.query import Breadth, Filter, Query, Voice
from corpus.index.search import Result, search
from corpus.index.texts import NO_CENTURY
from corpus.index.vocabulary import Lemma
from corpus.models import Period, Region
from corpus.statistics.collocates import Collocate, collocates
from corpus.statistics.frequency import Rate, century_rates, rate_of, region_rates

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
    result, texts = counted(corpus, word), corpus.texts
    others = [each for each in re.split(r"[\s,،;؛]+", compare) if each and each != word][:MOST_COMPARED]
    compared = {word: result.counts} | {each: counted(corpus, each).counts for each in others}
    lemmas, spellings = _commonest(result, "lemmas", 8), _commonest(result, "spellings", _MOST_SPELLINGS)
    return Usage(
        word,
        rate_of(result.counts, texts.words),
        int(result.counts[texts.made_up].sum()),
        [LemmaCount(corpus.lemmas[each], uses) for each, uses in lemmas],
        [SpellingCount(corpus.spellings[each], uses) for each, uses in spellings],
        {each: century_rates(texts, counts) for each, counts in compared.items()},
        _regions(result),
        _earliest(result),
    )


def counted(corpus: Corpus, word: str) -> Result:
    """The uses that statistics count: the likeliest readings, in the authors' own words."""
    return search(corpus, Query(word, breadth=Breadth.LIKELIEST, voice=Voice.OWN))


def collocates_by_period(corpus: Corpus, word: str) -> list[PeriodCollocates]:
    result = counted(corpus, word)
    periods: list[tuple[Period | None, np.ndarray]] = [
        (period, texts)
        for period in Period.objects.all()
        if result.counts[texts := corpus.texts.select(years_of(period))].any()
    ]
    return [
        PeriodCollocates(period, int(result.counts[texts].sum()), collocates(result, texts))
        for period, texts in periods or [(None, corpus.texts.live)]
    ]


def _commonest(result: Result, column: str, limit: int) -> list[tuple[int, int]]:
    """Ids and their uses, which are estimates if the result is a sample. A phrase has none."""
    positions = result.matches.positions
    if result.matches.width > 1 or not len(positions):
        return []
    ids, counts = np.unique(result.corpus.at(column, positions), return_counts=True)
    best, scale = np.argsort(-counts, kind="stable")[:limit], result.total / len(positions)
    return [(int(ids[place]), round(counts[place] * scale)) for place in best]


def _regions(result: Result) -> list[RegionRate]:
    rates = {
        key: rate for key, rate in region_rates(result.corpus.texts, result.counts).items() if rate.count
    }
    found = [RegionRate(region, rates[region.pk]) for region in Region.objects.filter(pk__in=rates)]
    return sorted(found, key=lambda each: (each.rate.thin, -each.rate.per_million))


def _earliest(result: Result) -> list[Line]:
    """The first use in each of the oldest texts."""
    texts = result.corpus.texts
    wanted = (result.counts > 0) & (texts.centuries != NO_CENTURY)
    rows = texts.oldest_first[wanted[texts.oldest_first]][:_EARLIEST]
    if result.is_sample and len(rows):
        result = search(result.corpus, replace(result.query, texts=Filter(text_ids=texts.ids[rows].tolist())))
    positions = result.matches.positions
    firsts = positions[np.searchsorted(positions, np.sort(texts.starts[rows]))]
    return lines_of(Hits(result.narrowed(firsts))[:], located=True)
