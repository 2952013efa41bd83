import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.arabic.context import choose
from lexicon.arabic.spelling import bare, clean
from lexicon.morphology import lemmatiser


@pytest.mark.parametrize(
    ("spelling", "lemma", "root", "pos"),
    [
        ("وبالسيارات", "سَيَّارَة", "سير", "n"),
        ("القضاة", "قَاضِي", "قضي", "n"),
        ("فسيكتبونها", "كَتَبَ", "كتب", "v"),
        ("فَاكْتُبُوهُ", "كَتَبَ", "كتب", "v"),
        ("حدثنا", "حَدَّثَ", "حدث", "v"),
        ("المعادن", "مَعْدِن", "عدن", "n"),
        ("قلنا", "قَالَ", "قول", "v"),
        ("للغة", "لُغَة", "لغو", "n"),
        ("عليهم", "عَلَى", "", "p"),
        ("فى", "فِي", "", "p"),
    ],
)
def test_clitics_plurals_and_verb_forms_lead_to_their_lemma(spelling, lemma, root, pos):
    assert lemmatiser().readings(spelling)[0][:3] == (clean(lemma), root, pos)


@pytest.mark.parametrize("noun", ["سيارة", "جريدة", "مطبعة", "حكومة", "قهوة", "طيارة", "مكتبة"])
def test_a_feminine_noun_is_one_lemma_of_its_own(noun):
    forms = (noun, f"ال{noun}", f"وبال{noun}", f"{noun[:-1]}تهم")
    [lemma] = {lemmatiser().lemma(form) for form in forms}
    assert bare(lemma) == noun


def test_a_feminine_adjective_is_its_masculine():
    assert lemmatiser().lemma("الجميلة") == "جَمِيل"


@pytest.mark.parametrize("spelling", ["بعد", "وبينهم", "عندي", "وقد", "لها", "فلما"])
def test_function_words_are_not_taken_for_the_verbs_they_look_like(spelling):
    assert lemmatiser().readings(spelling)[0].pos == "p"


def test_the_common_function_words_keep_their_lemma_and_its_vowels():
    text = "هذا هذه ذلك الذي على إلى في عن ثم حتى لكن إذا كيف عند ولا فلا فما"
    assert {reading.pos for word in text.split() for reading in lemmatiser().lemmatise([word])} == {"p"}


def test_a_spelling_keeps_all_its_readings():
    assert {"كَتَبَ", "كِتَاب"} <= {reading.lemma for reading in lemmatiser().readings("كتب")}


def test_unknown_words_shed_their_clitics():
    forms = ["زنفطروس", "الزنفطروس", "وبالزنفطروس", "للزنفطروس", "وزنفطروس", "الزنفطروسات", "زنفطروسهم"]
    assert {lemmatiser().lemma(form) for form in forms} == {"زنفطروس"}
    assert not lemmatiser().readings(forms[0])[0].known


def test_an_unknown_word_keeps_a_first_letter_that_looks_like_a_preposition():
    assert {lemmatiser().lemma(form) for form in ("بزغنطر", "وبزغنطر", "البزغنطر")} == {"بزغنطر"}


def test_a_listed_name_is_one_lemma_with_or_without_the_article():
    assert lemmatiser().lemma("والإسكندر") == lemmatiser().lemma("إسكندر")


def test_neighbours_tell_a_verb_from_a_noun():
    def second(text):
        return lemmatiser().lemmatise(text.split())[1].lemma

    assert (second("في كتب النحو"), second("قد كتب الرسالة")) == ("كِتَاب", "كَتَبَ")


def test_a_break_keeps_a_word_from_its_neighbour():
    readings = [lemmatiser().readings(word) for word in ("في", "كتب")]
    assert choose(readings, np.array([0, 1, 0, -1, 1])).tolist() == [0, 1, 0, 0, 0]


def test_a_headword_is_found_under_the_vowels_it_is_given():
    assert {"عِلْم", "عَلَم"} <= {found.lemma for found in lemmatiser().lemmas("علم")}
    assert [found.lemma for found in lemmatiser().lemmas("عِلْم")] == ["عِلْم"]
    assert lemmatiser().lemmas("والعلم") == []


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ءأؤئابتةسعفكلمنهوىي", min_size=1, max_size=9))
def test_any_spelling_has_ranked_readings_whose_weights_sum_to_one(spelling):
    readings = lemmatiser().readings(spelling)
    weights = [reading.weight for reading in readings]
    assert weights == sorted(weights, reverse=True)
    assert sum(weights) == pytest.approx(1)
    assert all(bare(reading.lemma) and reading.lemma == clean(reading.lemma) for reading in readings)
