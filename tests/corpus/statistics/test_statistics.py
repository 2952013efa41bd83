import numpy as np
import pytest

from corpus.index.query import Filter, Query
from corpus.index.search import search
from corpus.statistics.collocates import collocates
from corpus.statistics.frequency import by_century, rate_of, region_rates
from corpus.statistics.trends import Direction, trends
from lexicon.arabic.spelling import bare


def test_rates_are_per_million_and_leave_out_undated_texts(corpus_of):
    corpus = corpus_of(("قلم في يد زيد", {"year": 200, "region": "Iraq"}), ("سيف", {"year": 201}), "قلم")
    rates = by_century(corpus, corpus.find("قلم"))
    assert {century: rate.per_million for century, rate in rates.items()} == {2: 250_000, 3: 0}
    assert rates[2].thin and rates[3].high > 0
    assert list(region_rates(corpus.texts, search(corpus, Query("قلم")).counts)) == ["Iraq"]


def test_evenly_spread_uses_get_the_poisson_interval():
    rate = rate_of(np.full(10, 1), np.full(10, 100_000))
    assert (rate.low, rate.high) == pytest.approx((4.795, 18.39), abs=0.02)
    assert not rate.thin


def test_uses_in_one_book_get_a_wider_interval():
    words = np.full(10, 100_000)
    spread, burst = rate_of(np.full(10, 10), words), rate_of(np.array([100] + [0] * 9), words)
    assert burst.per_million == spread.per_million
    assert burst.high - burst.low > 5 * (spread.high - spread.low)


def test_collocates_are_content_words_of_the_chosen_texts(corpus_of):
    filler = "وقال الرجل شيئا. " * 100
    corpus = corpus_of(
        ("قطار من الإبل. " * 3 + filler, {"year": 100}), ("قطار في المحطة. " * 3 + filler, {"year": 1300})
    )
    late = corpus.texts.select(Filter(first_year=1200))
    assert [
        (bare(each.lemma.spelling), each.count) for each in collocates(search(corpus, Query("قطار")), late)
    ] == [("محطة", 3)]


def test_trends_need_several_texts(corpus_of):
    old, new = (
        ("الناقة الناقة الناقة الحكومة", {"year": 100}),
        ("الناقة الحكومة الحكومة الحكومة التلغراف", {"year": 1300}),
    )
    corpus = corpus_of(old, old, old, new, new, new, ("الفيل " * 3, {"year": 1300}))
    earlier, later = corpus.texts.select(Filter(last_year=1200)), corpus.texts.select(Filter(first_year=1201))
    found = {
        way: [bare(each.lemma.spelling) for each in trends(corpus, earlier, later, way)] for way in Direction
    }
    assert found == {"rising": ["حكومة"], "falling": ["ناقة"], "new": ["تلغراف"]}
