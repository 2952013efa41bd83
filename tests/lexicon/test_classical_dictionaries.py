"""The layouts and traps of the classical dictionaries, each in a few lines."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from history.glosses import glosses_for
from lexicon.errors import BadInput
from lexicon.formats.dictionaries.books import LAYOUTS, read_book
from lexicon.models import DataSet
from lexicon.morphology import lemmatiser
from tests.bad_input import mutated
from workers.launch import run_here

ARTICLE = "# ركب: والركاب بالكسر: الإبل، وقيل: الخيل. وركبته من باب تعب ركوبا علوته فهو راكب.\n"
EVERY_LAYOUT = "".join(f"### | {heading}\n{ARTICLE}" for heading in ("[ركب]", "(ركب)", "ر ك ب", "( ر ك ب )"))
MARKS = [mark.encode() for mark in ("و", "ال", ":", "،", " أي ", " فهو ", "\n### | ", "\n# ", "هـ", "ـ")]


def glosses(layout, text):
    return [gloss for _, found in read_book(text, layout, lemmatiser()) for gloss in found]


def pairs(layout, text):
    return [(gloss.headword, gloss.text) for gloss in glosses(layout, text)]


@pytest.mark.parametrize(
    ("layout", "text"),
    [
        ("ayn", "### | مقدمة الكتاب\n# ركب: الركاب: الإبل «2» التي\n~~تحمل القوم."),
        ("jamhara", "# | ( ب ر ك )\n# والركاب : الإبل التي تحمل القوم ."),
        ("square", "### | [ركب]\n# والركاب: الإبل التي PageV01P002 تحمل القوم، والجمع ركب."),
        ("round", "### | (ركب) \n# والركاب: الإبل التي\n# PageV01P002\n# تحمل القوم. قال:"),
        ("mufradat", "# ركب ms209 : الركاب الإبل التي تحمل القوم ، قال : @QB@ من خيل ولا ركاب"),
        ("mukhtar", "### | ر ك ب\n# : و (الركاب) الإبل التي\n### | [ص: 26]\n# تحمل القوم."),
        ("misbah", "### | (ر ك ب)\n# : والركاب الإبل التي\n### | تحم\n# ل القوم والجمع ركب"),
        ("plain", "# | ركب\n# : ( *!الركاب ) : الإبل التي تحمل القوم ."),
    ],
)
def test_each_layout_gives_the_same_root_headword_and_gloss(layout, text):
    [gloss] = glosses(layout, text)
    assert (gloss.root, gloss.headword, gloss.text) == ("ركب", "ركاب", "الإبل التي تحمل القوم")


def test_an_editors_introduction_defines_nothing():
    text = "# قطب: القطب: شوك في رأي المحقق.\n### | مقدمة الكتاب\n# قطر: القطر: النحاس."
    assert pairs("ayn", text) == [("قطر", "النحاس")]


def test_verse_defines_nothing():
    assert pairs("square", "### | [قطر]\n# والقطر: صوب الغمام سرى ... وريح الخزامى ونشر القطر") == []


def test_alternatives_and_named_vowels_are_kept():
    text = "### | [قطر]\n# والقطر بالكسر: النحاس، وقيل: الحديد المذاب."
    assert pairs("square", text) == [("قِطر", "النحاس"), ("قِطر", "الحديد المذاب")]


def test_a_figurative_phrase_goes_to_its_verb():
    [gloss] = glosses("spaced", "### | ق ط ر\n# ومن المجاز: تقاطرت الكتب: جاءت أرسالا.")
    assert (gloss.headword, gloss.pos, gloss.example, gloss.figurative) == (
        "تقاطر",
        "v",
        "تقاطرت الكتب",
        True,
    )


def test_a_term_has_a_gloss_for_each_field():
    text = "# الصوم: في اللغة: مطلق الإمساك، وفي الشرع: إمساك مخصوص."
    assert pairs("terms", text) == [("صوم", "مطلق الإمساك"), ("صوم", "إمساك مخصوص (في الشرع)")]


def test_a_later_sense_is_a_gloss_of_its_own():
    text = "### | (ب ر د)\n# : والبريد الرسول ثم استعمل في المسافة التي يقطعها"
    assert pairs("misbah", text) == [("بريد", "الرسول"), ("بريد", "المسافة التي يقطعها")]


def test_a_roots_own_waw_is_kept_and_a_place_is_no_sense():
    text = "### | [وصف]\n# ورجل وصاف: حاذق بالوصف. والوصاف: موضع بالشام."
    assert pairs("square", text) == [("وصاف", "حاذق بالوصف")]


def test_a_set_is_loaded_once_and_a_missing_book_is_named(admin, settings, tmp_path, monkeypatch):
    settings.MIRROR = tmp_path
    (tmp_path / "here").write_text("# | ركب\n# الركاب: الإبل.")
    book = {"set": "large-dictionaries", "layout": "plain", "year_ah": "711", "url": "", "sha256": ""}
    rows = [
        book | dict.fromkeys(("name", "path", "title", "title_en", "author"), name)
        for name in ("here", "gone")
    ]
    monkeypatch.setattr("lexicon.catalogue.rows", lambda table: rows)
    for _ in range(2):
        run_here("load", admin, {"set": "large-dictionaries"})
    assert [(gloss.text, gloss.book, gloss.year_ah) for gloss in glosses_for("رِكَاب")] == [
        ("الإبل", "here", 711)
    ]
    assert [part["what"]["en"] for part in DataSet.objects.get(name="large-dictionaries").missing] == ["gone"]


@pytest.mark.parametrize(
    "remark",
    ["والركوب في الدواب", "والركوب أخص من السير", "والركاب جمعه ركب", "وقرئ ركوبتهم أي دوابهم"],
)
def test_a_remark_about_a_word_is_no_gloss(remark):
    assert pairs("misbah", f"### | (ر ك ب)\n# : {remark}") == []


@pytest.mark.parametrize("more", ["فهو راكب", "وقد ركبه ركوبا", "وأصله من الركبة", "فإذا نزل فهو راجل"])
def test_a_gloss_ends_where_the_book_turns_to_another_form(more):
    assert pairs("square", f"### | [ركب]\n# والركوب: علو الدابة {more}.") == [("ركوب", "علو الدابة")]


def test_a_field_in_a_heading_labels_the_gloss():
    assert pairs("terms", "# الفساد عند الحكماء: زوال الصورة.") == [("فساد", "زوال الصورة (عند الحكماء)")]


@pytest.mark.parametrize(
    ("root", "phrase", "verb"),
    [("مدد", "مددت الحبل", "مد"), ("جرر", "جره بثوبه", "جر"), ("كتب", "كتبته", "كتب")],
)
def test_an_inflected_verb_gives_its_own_headword(root, phrase, verb):
    assert pairs("square", f"### | [{root}]\n# و{phrase}: جذبه.") == [(verb, "جذبه")]


@given(layout=st.sampled_from(sorted(LAYOUTS)), text=mutated(EVERY_LAYOUT.encode(), MARKS))
def test_a_damaged_book_gives_only_whole_glosses(layout, text):
    with suppress(BadInput):
        assert all(headword and gloss for headword, gloss in pairs(layout, text.decode(errors="ignore")))
