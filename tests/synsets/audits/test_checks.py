import pytest

from lexicon.arabic.spelling import clean, search_key
from lexicon.morphology import lemmatiser
from synsets.audits.checks.faults import find_faults
from synsets.audits.checks.records import Concept, Entry, Gloss, Wordnet

CONCEPTS = [
    Concept("write", "v", ["write"], "produce a literary work"),
    Concept("criticize", "v", ["criticize"], "find fault with"),
    Concept("thing", "n", ["artifact"], "a man-made object"),
    Concept("flag", "n", ["flag"], "emblem made of cloth"),
    Concept("banner", "n", ["banner"], "a long strip of cloth"),
    Concept("Bern", "n", ["Bern"], "the capital of Switzerland"),
    Concept("own", "n", [], "", local=True),
]
GLOSSES = [
    Gloss("كَتَبَ", "v", "to write"),
    Gloss("أَكَلَ", "v", "to eat; to consume"),
    Gloss("عِلْم", "n", "knowledge; science"),
    Gloss("عَلَم", "n", "flag; banner"),
]


def faults(queue, **members):
    entries = [
        word._replace(synset=synset) if isinstance(word, Entry) else Entry(synset, clean(word))
        for synset, words in members.items()
        for word in words
    ]
    glosses = {}
    for gloss in GLOSSES:
        glosses.setdefault(search_key(gloss.arabic), []).append(gloss)
    concepts, hypernyms = {one.id: one for one in CONCEPTS}, [("flag", "thing"), ("banner", "flag")]
    found = find_faults(Wordnet(concepts, entries, hypernyms, lemmatiser(), glosses=glosses))
    return [fault for fault in found if fault.queue == queue]


def values(fault):
    return [fix.value for fix in fault.fixes]


def test_compatible_twins_come_before_two_real_words_and_merge_into_the_vowelled_one():
    compatible, distinct = faults("vowelling", write=["كتب", "كَتَبَ"], flag=["عَلَم", "عِلْم"])
    assert values(compatible) == ["كَتَبَ", "كتب"]
    assert distinct.reasons[0].code == "two-headwords"


def test_a_verb_whose_translations_are_elsewhere_is_doubted():
    [fault] = faults("doubtful", write=["كتب", "أكل"])
    assert (fault.lemma, fault.translations) == ("أكل", ["eat", "consume"])


def test_a_noun_among_verbs_is_doubted_most():
    assert [fault.lemma for fault in faults("doubtful", write=["أكل", "مكالمة"])] == ["مكالمة", "أكل"]


def test_a_member_that_the_team_added_is_not_doubted():
    assert faults("doubtful", write=[Entry("", "أكل", vetted=True)]) == []


@pytest.mark.parametrize(
    ("synset", "written", "reason", "corrected"),
    [
        ("write", "يكتب", "inflected", "كَتَبَ"),
        ("write", "كُتِب", "marks", "كَتَبَ"),
        ("write", "كتب\ufffd", "broken", "كَتَبَ"),
        ("criticize", "إنتقد بشدة", "wasla", "اِنْتَقَدَ بشدة"),
        ("flag", "العلم", "article", "عَلَم"),
        ("flag", "عَلَمٌ", "case-ending", "عَلَم"),
        ("flag", "أعلامهم", "inflected", "عَلَم"),
    ],
)
def test_a_faulty_form_comes_with_its_correction(synset, written, reason, corrected):
    [fault] = faults("spelling", **{synset: [written]})
    assert (fault.reasons[0].code, values(fault)[0]) == (reason, corrected)


def test_a_correction_to_a_word_already_there_is_a_merge():
    [fault] = faults("spelling", write=["يكتب", "كتب"])
    assert fault.fixes[0][:2] == ("merge", "كتب")


def test_sound_members_and_names_are_left_alone():
    assert faults("spelling", write=["كَتَبَ", "أَلَّفَ"], flag=["إِشَارَة"], Bern=["البرن"]) == []


def test_the_vowelling_that_fits_the_synset_comes_before_the_commonest():
    [fault] = faults("vowels", flag=["علم"], write=["كَتَبَ"])
    assert values(fault)[:2] == ["عَلَم", "عِلْم"]


def test_missing_and_damaged_roots_are_supplied():
    found = faults("root", write=["قَرَأَ", Entry("", "كَتَبَ", "كَتَبَ"), Entry("", "أَلَّفَ", "ألف")])
    assert [(fault.other, values(fault)) for fault in found] == [("كَتَبَ", ["كتب"]), ("", ["قرأ"])]


def test_the_plural_is_that_of_the_word_meant():
    [fault] = faults("plural", flag=["علم"])
    assert values(fault) == ["أَعْلَام"]


def test_of_two_equal_synsets_one_is_reported():
    [fault] = faults("subset", flag=["عَلَم", "رَايَة"], banner=["علم", "رَايَة"])
    assert [reason.code for reason in fault.reasons] == ["equal", "parent"]


def test_homographs_do_not_make_a_subset():
    assert faults("subset", flag=["عَلَم", "رَايَة"], banner=["عِلْم", "رَايَة"]) == []


def test_singletons_gaps_and_orphans_are_found():
    members = {"banner": ["رَايَة"], "own": ["رَايَة", "بَيْرَق"], "Bern": ["برن"]}
    assert [fault.synset for fault in faults("singleton", **members)] == ["banner"]
    assert [fault.synset for fault in faults("gap", **members)] == ["flag", "thing"]
    assert [fault.synset for fault in faults("orphan", **members)] == ["own"]
