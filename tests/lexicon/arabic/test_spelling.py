import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.arabic.spelling import bare, clean, compatible, search_key

messy = st.text("كتباأىة _\u064e\u064f\u0650\u0651\u0652\u0654\u0640\u200f\u00a0\ufefc\ufe77", max_size=12)


@pytest.mark.parametrize(
    ("stored", "query"),
    [
        ("أَمِير", "امير"),
        ("أَمِير", "أم\u0640\u0640ير"),
        ("إِمَارَة", "اماره"),
        ("مُسْتَشْفَى", "مستشفي"),
        ("کتاب", "كتاب"),
    ],
)
def test_a_search_key_forgives_marks_hamza_tatweel_and_final_letters(stored, query):
    assert search_key(stored) == search_key(query)


def test_marks_alone_have_an_empty_key():
    assert search_key("\u064e\u0640") == ""


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("\u0633\u0650\u0631\u0651\u064c", "\u0633\u0650\u0631\u064c\u0651"),
        ("\u0631\u0627\u0654\u0633", "رأس"),
        ("\ufeb3\ufefc\ufee1", "سلام"),
        ("دار_كتب", "دار كتب"),
        ("دار\u00a0كتب ", "دار كتب"),
        ("\u200fدار كتب\u200c", "دار كتب"),
    ],
)
def test_one_word_has_one_stored_spelling(written, stored):
    assert clean(written) == stored


@pytest.mark.parametrize(
    ("one", "other"), [("كِتَاب", "كتَاب"), ("تنفس", "تنفّس"), ("كِتَابٌ", "كِتَابُ"), ("عَلَّمَ", "علّم")]
)
def test_a_missing_mark_means_unknown(one, other):
    assert compatible(one, other)


@pytest.mark.parametrize(("one", "other"), [("عِلْم", "عَلَم"), ("عصا", "عصى"), ("علي", "على"), ("كَتَبَ", "كَتَّبَ")])
def test_different_words_stay_apart(one, other):
    assert not compatible(one, other)


@given(messy)
def test_cleaning_twice_changes_nothing(written):
    assert clean(clean(written)) == clean(written)


@given(messy, messy)
def test_compatibility_is_symmetric_and_holds_for_the_bare_word(one, other):
    assert compatible(one, other) == compatible(other, one)
    assert compatible(one, bare(one))
