"""Entries and users' dictionaries in files."""

from dataclasses import replace

import pytest
from lxml import etree

from history.documents.entry import Attested, Document, Head, Quotation, Sense, Source
from history.formats.bundle import Bundle, Issued
from history.formats.files import ENDINGS, WRITERS, read_entries
from history.formats.glossaries import read_glossary
from lexicon.errors import BadInput
from lexicon.formats.archives import File

SEEN = Attested(year_ah=-50, authors=("امرؤ القيس", "الجاحظ"), first_places=("نجد",), spread=("العراق",))
QUOTATION = Quotation(
    key="q1", words='قطار <من> "الإبل" & الخيل', author="الجاحظ", title="الحيوان", year_ah=255,
    place="العراق", page="2/14", credit="OpenITI", digest="ab" * 32, offset=70, match="قطار",
)  # fmt: skip
SOURCE = Source(text="قطار الإبل", book="العين", year_ah=170, examples=("رأيت قطارا",))
DOCUMENT = Document(
    word="قِطَار",
    head=Head(
        root="قطر", pos="n", plurals=("قُطُر",), pattern="فِعَال", transitivity="لازم", etymology="من القطر"
    ),
    attested=SEEN,
    senses=(
        Sense(
            key="a",
            gloss="الإبل على نسق",
            confirmed=True,
            attested=SEEN,
            quotations=(QUOTATION,),
            sources=(SOURCE,),
        ),
        Sense(
            key="b",
            gloss="عربات",
            parent="a",
            confirmed=True,
            labels=("محدث",),
            synset="04468005-n",
            ili="i60422",
        ),
        Sense(key="c", gloss="فاتته الفرصة", parent="b", idiom="فاته القطار", confirmed=True),
        Sense(key="d", gloss="جماعة القطر"),
    ),
)
ISSUED = Issued(
    document=DOCUMENT, state="published", edition=2, date="2027-01-02", address="/history/entry/1/2/"
)
BUNDLE = Bundle(entries=(ISSUED, Issued(document=replace(DOCUMENT, word="قَطَار"))), credits=("OpenITI",))
FOREIGN = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><entry type="wordFamily">
<form><orth>قطر</orth></form><entry><form type="lemma"><orth>قطار</orth></form>
<sense><sense><cit type="translationEquivalent"><form><orth>train</orth></form></cit></sense></sense>
</entry></entry></body></text></TEI>"""


def round_trip(name):
    return read_entries(File("out" + ENDINGS[name], WRITERS[name](BUNDLE))).entries[0].document


@pytest.mark.parametrize("name", ["tei", "json"])
def test_nothing_is_lost_on_the_way_out_and_back(name):
    assert round_trip(name) == DOCUMENT


def test_the_papers_xml_keeps_dates_places_nesting_and_doubt():
    read = round_trip("paper")
    assert read.senses[0].attested == SEEN
    assert list(read.numbers().values()) == ["1", "1.1", "1.1.1", "2"]
    assert [sense.confirmed for sense in read.senses] == [True, True, True, False]


@pytest.mark.parametrize("bundle", [BUNDLE, Bundle(entries=())])
def test_tei_is_valid_lex0(shared_data, bundle):
    schema = etree.RelaxNG(etree.parse(shared_data / "schemas/tei-lex0/TEILex0.rng"))
    schema.assertValid(etree.fromstring(WRITERS["tei"](bundle)))


def test_another_dictionarys_tei_gives_glosses():
    [gloss] = read_glossary(File("wehr.xml", FOREIGN.encode()), year=1380)
    assert (gloss.headword, gloss.text, gloss.language, gloss.book_title, gloss.year_ah) == (
        "قطار",
        "train",
        "en",
        "wehr",
        1380,
    )


def test_a_sheet_with_arabic_headings_gives_dated_glosses():
    sheet = "الكلمة;المعنى;المعجم;السنة\r\nقطار;الإبل على نسق;المحيط;٣٨٥ هـ\r\n".encode("utf-8-sig")
    [gloss] = read_glossary(File("mine.csv", sheet))
    assert (gloss.text, gloss.book_title, gloss.year_ah) == ("الإبل على نسق", "المحيط", 385)


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.csv", "word,gloss\nقطار,إبل\nسيارة,\n", "a.csv, line 3: Each row needs"),
        ("a.csv", "word,gloss,year\nقطار,إبل,soon\n", "a.csv, line 2: The date"),
        (
            "a.xml",
            "<dictionary>\n<word><sense>إبل</sense></word></dictionary>",
            "a.xml, line 2: An entry has no",
        ),
        ("a.xml", "<html/>", "root element is html"),
        ("a.json", '{"entries":\n[,]}', "a.json, line 2: This is not"),
        (
            "a.json",
            '{"entries": [{"document": {"word": "ب", "senses": [{"key": "a", "gloss": " "}]}}]}',
            "no def",
        ),
        ("a.json", '{"entries": [{"document": {"word": 3}}]}', "$.entries[0].document.word"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(name, content, told):
    with pytest.raises(BadInput) as refusal:
        read_glossary(File(name, content.encode()))
    assert told in str(refusal.value)
