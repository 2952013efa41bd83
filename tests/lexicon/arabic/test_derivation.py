import pytest

from lexicon.arabic.derivation import family
from lexicon.arabic.spelling import clean


def own_words(verb, root=""):
    return {one.lemma for one in family(verb, root) if one.own}


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("علّم", "عَلَّمَ تَعْلِيم مُعَلِّم مُعَلِّمَة مُعَلَّم مُعَلَّمَة"),
        ("قال", "قَالَ قَوْل قَائِل قَائِلَة مَقُول مَقُولَة"),
        ("رمى", "رَمَى رَمْي رَامِي رَامِيَة مَرْمِيّ مَرْمِيَّة"),
        ("اِسْتدْعى", "اِسْتَدْعَى اِسْتِدْعَاء مُسْتَدْعِي مُسْتَدْعِيَة مُسْتَدْعَى مُسْتَدْعَاة"),
        ("مدّ", "مَدَّ مَدّ مَادّ مَادَّة مَمْدُود"),
        ("جزّأ", "جَزَّأَ تَجْزِئَة مُجَزِّئ مُجَزِّئَة مُجَزَّأَة"),
        ("اتصل بـ", "اِتَّصَلَ اِتِّصَال مُتَّصِل"),
        ("إِضْطرب", "اِضْطَرَبَ اِضْطِرَاب مُضْطَرِبَة"),
        ("دحْرج", "دَحْرَجَ دَحْرَجَة مُدَحْرِج مُدَحْرَجَة"),
    ],
)
def test_a_partly_vowelled_verb_gives_its_nouns_and_participles(verb, expected):
    assert set(clean(expected).split()) <= own_words(verb)


def test_sister_forms_are_not_the_verbs_own_and_say_whether_they_are_attested():
    verbs = {one.form: one for one in family("علِم", "علم") if one.kind == "verb" and one.form != "I"}
    assert verbs["X"].lemma == "اِسْتَعْلَمَ"
    assert verbs["X"].attested
    assert not verbs["VII"].attested
    assert not any(one.own for one in verbs.values())


def test_a_wrong_root_is_set_aside():
    assert {one.root for one in family("كتب", "قرأ")} == {"كتب"}


@pytest.mark.parametrize("text", ["", "َ", "أنعم النظر", "write", "؟؟"])
def test_what_is_no_single_verb_has_no_family(text):
    assert family(text) == []
