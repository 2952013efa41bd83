from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.arabic.stopwords import is_stop_word
from lexicon.arabic.tokens import tokenize, words
from lexicon.arabic.transliteration import to_arabic

ARABIC_BLOCKS = st.one_of(
    st.characters(min_codepoint=0x600, max_codepoint=0x6FF),
    st.characters(min_codepoint=0xFB50, max_codepoint=0xFEFF),
    st.sampled_from(" a1.\u200c"),
)


def test_words_are_not_cut_at_marks_or_glued_to_punctuation():
    assert words("عَلَّمَ المُعَلِّمُ الدَّرْسَ، فَهَلْ فَهِمُوا؟") == ["علم", "المعلم", "الدرس", "فهل", "فهموا"]


def test_presentation_forms_are_letters_and_keep_their_place():
    assert tokenize("(\ufeb3\ufefc\ufee1) ١٢") == [(1, 4, "سلام")]


def test_tatweel_persian_letters_and_a_separate_hamza_spell_the_usual_word():
    assert words("أم\u0640\u0640ير کتاب را\u0654س ٱلحمد ـــ ﷺ") == ["أمير", "كتاب", "رأس", "الحمد"]


@settings(derandomize=True, max_examples=300)
@given(st.text(ARABIC_BLOCKS))
def test_every_token_is_one_word_at_its_offsets(text):
    for token in tokenize(text):
        assert token.spelling.isalpha()
        assert words(text[token.start : token.end]) == [token.spelling]


def test_transliteration_gives_letters_and_marks():
    assert to_arabic("kitaAb") == "كِتَاب"
    assert to_arabic("$y'") == "شيء"


def test_stop_words_are_known_with_marks_and_conjunctions():
    assert all(map(is_stop_word, ["فِي", "والتي", "عليهم", "الى"]))
    assert not any(map(is_stop_word, ["كتاب", "فلك"]))
