import pytest

from lexicon.arabic.spelling import clean
from lexicon.arabic.vowelling import headword, root_key


@pytest.mark.parametrize(
    ("written", "lemma"),
    [
        ("كِتابٌ", "كِتَاب"),
        ("ضَلاَلٌ", "ضَلَال"),
        ("مَشاريعُ", "مَشَارِيع"),
        ("قَاضٍ", "قَاضِي"),
        ("مُرَبًّى", "مُرَبَّى"),
        ("مَمَرَّاتٍ", "مَمَرَّات"),
        ("يَوْمَئِذٍ", "يَوْمَئِذٍ"),
        ("فَرْداً", "فَرْدًا"),
        ("بيت", "بيت"),
    ],
)
def test_a_dictionarys_headword_becomes_a_lemma(written, lemma):
    assert headword(written) == clean(lemma) == headword(lemma)


def test_a_verb_ends_in_its_fatha():
    assert [headword(verb, verb=True) for verb in ("كَتَب", "قال", "رَمَى")] == ["كَتَبَ", "قَالَ", "رَمَى"]


def test_a_root_has_one_spelling():
    assert [root_key(root) for root in ("ق ر أ", "مدّ", "رَمَى")] == ["قرء", "مدد", "رمي"]
