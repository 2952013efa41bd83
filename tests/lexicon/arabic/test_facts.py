import pytest

from lexicon.arabic.definitions import numbered_senses
from lexicon.arabic.facts import Facts, describe, senses
from lexicon.arabic.spelling import bare, clean


def test_a_noun_has_its_root_plural_and_definition():
    facts = describe("هاتِف", "n")
    assert (facts.root, facts.plurals, facts.vowelled) == ("هتف", ("هَوَاتِف",), ("هَاتِف",))
    assert "التليفون" in bare(facts.definition)
    assert '""' not in facts.definition


def test_vowels_choose_between_homographs():
    assert describe("كِتاب").plurals == ("كُتُب",)
    assert describe("كُتّاب").plurals == ("كَتَاتِيب",)


@pytest.mark.parametrize(
    ("verb", "pattern"),
    [("قال", "فَعَلَ يَفْعُلُ"), ("علِم", "فَعِلَ يَفْعَلُ"), ("أكّد", "فَعَّلَ"), ("إنتقد", "اِفْتَعَلَ"), ("اندحر", "اِنْفَعَلَ")],
)
def test_a_verb_has_its_pattern(verb, pattern):
    assert clean(describe(verb, "v").pattern) == clean(pattern)


@pytest.mark.parametrize("word", ["", "زنفطروس", "book", "\x00"])
def test_an_unknown_word_has_no_facts(word):
    assert describe(word) == Facts()


def test_numbered_senses_come_with_their_examples():
    assert [len(sense.examples) for sense in senses("قطار")] == [1, 2, 1]


def test_a_definition_that_breaks_off_loses_its_broken_word():
    raw = '"باب-باب [ب و ب] ج: أبواب. 1.""باب الدار"" : مدخلها. 2.""باب الكتاب"" : قسم من أقسا"'
    assert numbered_senses(raw) == [("مدخلها", ("باب الدار",)), ("قسم من …", ("باب الكتاب",))]
