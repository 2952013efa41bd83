"""What a corpus of billions of words needs, tried with small texts at made-up positions."""

import resource

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.concordance.summary import summarise
from corpus.index import build, store
from corpus.index.arrays import stable_order
from corpus.index.corpus import Corpus
from corpus.index.flags import QUOTED
from corpus.index.hits import Hits
from corpus.index.overlays import Correction, Mark
from corpus.index.query import Filter, Order, Query, Voice
from corpus.index.sampling import draw
from corpus.index.search import search
from corpus.index.store import Index
from corpus.index.texts import TextFacts
from corpus.index.vocabulary import Lemma
from corpus.statistics.frequency import rate_of
from tests.bad_input import capped

TEXTS = ("قرأ زيد كتاب النحو", "اشترى عمرو كتاب الطب ثم قرأ الكتاب", "قال بكر", "نسخ بكر كتاب الفقه وقرأ")
FACTS = [TextFacts(number, year=500 - 100 * number) for number in range(1, 5)]
OVERLAYS = [Mark(2, 0, 15, QUOTED)], [Correction(Lemma("كُتَّاب", "n"), "", 4, 8)]
QUERIES = [
    Query("كتاب"),
    Query("كُتَّاب"),
    Query("كتاب", voice=Voice.OWN, order=Order.AFTER),
    Query("كتاب", near="قرأ", within=3, order=Order.NEWEST),
    Query("كتاب ال*"),
    Query("*كر", texts=Filter(last_year=150)),
]


@pytest.fixture
def folder(corpus_of, monkeypatch):
    monkeypatch.setattr(build, "SEGMENT_CHARACTERS", 1)
    return corpus_of(*TEXTS).index.folder


def answers(index):
    corpus = Corpus(index, FACTS, *OVERLAYS)
    results = [search(corpus, query) for query in QUERIES]
    assert all(result.total for result in results)
    windows = corpus.windows(corpus.find("كتاب"), 2).tolist()
    return [(Hits(each)[:], summarise(each)) for each in results], windows, corpus.frequencies().tolist()


@pytest.mark.parametrize("first", [2**31 - 6, 2**32 - 6, 7_600_000_000])
def test_positions_past_32_bits_give_the_same_answers(folder, first):
    far = Index(folder)
    far.bases += first
    assert answers(far) == answers(Index(folder))


def test_the_split_into_parts_changes_nothing(folder, monkeypatch):
    whole = answers(Index(folder))
    monkeypatch.setattr(store, "PART_SEGMENTS", 1)
    assert answers(Index(folder)) == whole


def test_past_the_bound_all_matches_are_counted_and_a_sample_is_kept(folder, monkeypatch):
    monkeypatch.setattr("corpus.index.search.MOST_MATCHES", 2)
    result = search(Corpus(Index(folder), FACTS), Query("كتاب"))
    assert (len(Hits(result)), result.total, result.is_sample) == (2, 4, True)
    assert summarise(result).by_century == {1: 1, 3: 2, 4: 1}


@given(st.integers(1, 40), st.integers(1, 30), st.integers(0, 2**31))
def test_a_sample_does_not_depend_on_the_parts(most, parts, seed):
    positions = np.arange(200) * 50_000_000
    drawn = draw(np.array_split(positions, parts), most, seed).tolist()
    assert drawn == draw([positions], most, seed).tolist() == sorted(set(drawn))
    assert len(drawn) == most


def test_a_sample_of_texts_is_of_whole_selected_texts(folder):
    texts = Corpus(Index(folder), FACTS).texts
    selected = texts.select(Filter(last_year=300))
    assert texts.sample(selected, 14) is selected
    assert 0 < texts.words[drawn := texts.sample(selected, 9)].sum() <= 9
    assert not (drawn & ~selected).any()


def test_more_segments_open_than_a_process_is_first_allowed_files(folder):
    def open_many():
        resource.setrlimit(resource.RLIMIT_NOFILE, (200, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
        assert len(Index(folder).segments) == 300

    (folder / store.MANIFEST).write_text(str({"segments": ["0"] * 300}).replace("'", '"'))
    assert capped(open_many) == ""


def test_a_rate_holds_for_billions_of_words():
    rate = rate_of(np.full(2, 2_000_000_000), np.full(2, 4_000_000_000))
    assert (rate.low, rate.per_million, rate.high) == pytest.approx([500_000] * 3, rel=1e-4)


@given(st.lists(st.sampled_from([-(2**63), -1, 0, 5, 2**63 - 1])))
def test_the_quick_stable_order_is_numpys(keys):
    keys = np.array(keys, np.int64)
    assert stable_order(keys).tolist() == np.argsort(keys, kind="stable").tolist()


@pytest.mark.parametrize("order", [Order.BEFORE, Order.AFTER, Order.MATCH])
def test_each_page_of_a_sorted_result_is_its_stretch_of_the_whole(folder, order):
    hits = Hits(search(Corpus(Index(folder), FACTS), Query("*ر*", order=order)))
    assert len(hits) > 5
    assert [hit for start in range(0, 20, 2) for hit in hits[start : start + 2]] == hits[:]
