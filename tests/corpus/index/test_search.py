import pytest

from corpus.formats.reading import read_file
from corpus.index.flags import ADDED, QUOTED
from corpus.index.hits import Hits
from corpus.index.overlays import Mark
from corpus.index.query import Breadth, By, Filter, Order, Query, Voice
from corpus.index.search import search
from lexicon.errors import BadInput
from lexicon.formats.archives import walk

BODY = "قرأ زيد الكتابَ وبالكتاب أخذ من المكتبة، ثم كتب رسالة. دار الكتب عند أمير المدرسة ومدرستها بالتلغراف"


def hits(corpus, words, order=Order.OLDEST, **options):
    return Hits(search(corpus, Query(words, order=order, **options)))[:]


@pytest.mark.parametrize(
    ("words", "options", "matched"),
    [
        ("كتاب", {"breadth": Breadth.LIKELIEST}, ["الكتابَ", "وبالكتاب", "الكتب"]),
        ("كتاب", {"breadth": Breadth.ALL}, ["الكتابَ", "وبالكتاب", "كتب", "الكتب"]),
        ("كتاب", {"by": By.FORM}, ["الكتابَ", "وبالكتاب"]),
        ("الكتاب", {}, ["الكتابَ", "وبالكتاب"]),
        ("«الكتاب»", {}, ["الكتابَ"]),
        ("ك ت ب", {"by": By.ROOT}, ["الكتابَ", "وبالكتاب", "المكتبة", "كتب", "الكتب"]),
        ("مكتبة", {"by": By.ROOT}, ["الكتابَ", "وبالكتاب", "المكتبة", "كتب", "الكتب"]),
        ("المدرسة", {"by": By.LEMMA}, ["المدرسة", "ومدرستها"]),
        ("سيف", {"by": By.ROOT}, []),
        ("مدرسة", {"by": By.FORM}, ["المدرسة", "ومدرستها"]),
        ("تلغراف", {}, ["بالتلغراف"]),
        ("امير", {}, ["أمير"]),
        ("أَم\u0640\u0640ِير", {}, ["أمير"]),
        ("دار كتاب", {}, ["دار الكتب"]),
        ("رسالة دار", {}, []),
        ("*كتب?", {}, ["المكتبة"]),
        ("ام*", {}, ["أمير"]),
        ("كتاب", {"near": "زيد", "within": 1}, ["الكتابَ"]),
        ("زيد", {"near": "زيد"}, []),
        ("\u064e\u0640", {}, []),
        ("*", {}, []),
        ("(\0[", {}, []),
    ],
)
def test_each_kind_of_query_marks_exactly_its_matches(corpus_of, words, options, matched):
    assert [BODY[hit.start : hit.end] for hit in hits(corpus_of(BODY), words, **options)] == matched


def test_a_first_letter_is_not_taken_for_a_clitic(corpus_of):
    assert [hit.start for hit in hits(corpus_of("كتاب وتاب"), "تاب", by=By.FORM)] == [5]


def test_a_lemma_guessed_from_a_misprint_does_not_hide_a_real_form(corpus_of):
    corpus = corpus_of("لالكتب الكتب كتاب")
    assert [hit.start for hit in hits(corpus, "الكتب", by=By.LEMMA)] == [7, 13]


def test_presentation_forms_are_one_word_with_plain_letters(corpus_of):
    corpus = corpus_of("\ufeb3\ufefc\ufee1 سلام")
    for typed in ("\ufeb3\ufefc\ufee1", "سلام"):
        assert [(hit.start, hit.end) for hit in hits(corpus, typed)] == [(0, 3), (4, 8)]


def test_a_less_likely_reading_says_what_was_counted(corpus_of):
    (hit,) = hits(corpus_of("قد كتب"), "كِتَاب", breadth=Breadth.ALL)
    assert hit.other_reading == "كَتَبَ"


@pytest.mark.parametrize(("order", "texts"), [(Order.BEFORE, [3, 1, 2]), (Order.AFTER, [2, 3, 1])])
def test_context_sorts_in_arabic_order(corpus_of, order, texts):
    corpus = corpus_of("قرأ زيد كتاب النحو", "اشترى عمرو كتاب الطب", "نسخ بكر كتاب الفقه")
    assert [hit.text.id for hit in hits(corpus, "كتاب", order)] == texts


def test_neither_a_phrase_nor_nearness_runs_into_another_text(corpus_of):
    corpus = corpus_of("هذه دار", "الكتب هنا")
    assert hits(corpus, "دار الكتب") == hits(corpus, "دار", near="الكتب") == []


def test_filters_and_date_orders(corpus_of):
    corpus = corpus_of(
        "قلم", ("قلم", {"year": 200, "region": "Iraq"}), ("قلم", {"year": 201, "author": "زيد"})
    )

    def ids(order=Order.OLDEST, **wanted):
        return [hit.text.id for hit in hits(corpus, "قلم", order, texts=Filter(**wanted))]

    assert (ids(), ids(Order.NEWEST)) == ([2, 3, 1], [3, 2, 1])
    assert ids(first_year=201) == ids(centuries=[3]) == ids(authors=["زيد"]) == [3]
    assert ids(last_year=200) == ids(regions=["Iraq"]) == [2]
    assert ids(genres=["شعر"]) == []


def test_quotations_are_labelled_and_later_additions_hidden_until_asked_for(corpus_of):
    corpus = corpus_of("قلم قلم قلم", marks=[Mark(1, 4, 7, QUOTED), Mark(1, 8, 11, ADDED)])
    assert [hit.quoted for hit in hits(corpus, "قلم")] == [False, True]
    assert len(hits(corpus, "قلم", voice=Voice.OWN)) == 1
    assert [hit.added for hit in hits(corpus, "قلم", voice=Voice.ALL)] == [False, False, True]


def test_a_sample_is_fixed_by_its_seed(corpus_of):
    corpus = corpus_of("قلم " * 100)
    assert search(corpus, Query("قلم", sample=5)).total == 100
    assert len(hits(corpus, "قلم", sample=5)) == 5
    assert (
        hits(corpus, "قلم", sample=5)
        == hits(corpus, "قلم", sample=5)
        != hits(corpus, "قلم", sample=5, seed=2)
    )


@pytest.mark.parametrize("words", ["قلم " * 13, "ق" * 201, "*ق*ل*م*"])
def test_a_query_past_the_limits_is_refused(corpus_of, words):
    with pytest.raises(BadInput, match="at most"):
        hits(corpus_of("قلم"), words)


def test_an_editors_words_in_the_muwatta_are_not_its_authors(shared_data, corpus_of):
    (file,) = walk(shared_data.glob("corpus/openiti/texts/0179MalikIbnAnas.Muwatta*"))
    corpus = corpus_of(read_file(file).documents[0].body)
    assert "مطبعة" in file.data.decode()
    assert hits(corpus, "مطبعة", breadth=Breadth.ALL, voice=Voice.ALL) == []
    assert search(corpus, Query("صلاة")).total > 100
