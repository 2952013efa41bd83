import gzip
import io
import struct
import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.arabic.spelling import clean
from lexicon.errors import BadInput
from lexicon.formats.bilingual import BilingualSense, equivalents
from lexicon.formats.buckwalter import read_buckwalter
from lexicon.formats.camel_morph import read_camel_morph
from lexicon.formats.freedict import read_freedict
from lexicon.formats.parallel import read_columns, read_line_aligned, read_tmx
from lexicon.formats.sheets import write_csv, write_xlsx
from lexicon.formats.wiktionary import read_wiktionary, wiktionary_senses
from lexicon.formats.word_list import read_word_list


def stardict(headword, markup, forms):
    files = {
        "d.dict.dz": gzip.compress(markup.encode()),
        "d.idx": headword.encode() + b"\0" + struct.pack(">II", 0, len(markup.encode())),
        "d.syn": b"".join(form.encode() + bytes(5) for form in forms),
    }
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return archive.getvalue()


def test_a_gloss_lists_its_equivalents_without_remarks():
    gloss = "(dated (rare)) to write; copy, set down [+ object]. record"
    assert equivalents(gloss) == ["to write", "copy", "set down", "record"]


def test_wiktionary_keeps_words_apart_from_roots_and_latin_forms():
    markup = (
        "<i>root</i><br><ol><li>writing</li></ol><br><i>verb</i><br><ol><li>to write &amp; copy</li></ol>"
    )
    [article] = read_wiktionary(stardict("كتب", markup, ["kataba", "يكتب"]))
    assert article.forms == ("يكتب",)
    assert list(wiktionary_senses([article])) == [BilingualSense("كتب", "to write & copy", "v")]


def test_buckwalter_gives_vowelled_lemmas_with_shadda_and_ta_marbuta():
    glosses = {(sense.arabic, sense.pos): sense.english for sense in read_buckwalter()}
    assert "teach" in glosses[clean("دَرَّسَ"), "v"]
    assert "school" in glosses[clean("مَدْرَسَة"), "n"]


def test_camel_morph_drops_suffixes_and_commented_rows():
    text = (
        ",ROOT,DEFINE,LEMMA,GLOSS,FEAT\n0,k.t.b,LEXICON,katab-u,write;set_down,pos:verb\n"
        "1,NTWS,LEXICON,maAwiy~_1,Maoist,pos:adj\n2,k.t.b,#LEXICON,kat~ab,x,pos:verb\n"
    )
    assert list(read_camel_morph(text)) == [
        BilingualSense("كَتَبَ", "write; set down", "v", "كتب"),
        BilingualSense(clean("مَاوِيّ"), "Maoist", "a"),
    ]


def test_freedict_reads_either_direction():
    tei = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><entry><orth>{}</orth><quote>{}</quote></entry></TEI>'
    forwards = read_freedict(tei.format("كتاب", "Book").encode(), "f", from_arabic=True)
    backwards = read_freedict(tei.format("Book", "كتاب").encode(), "f", from_arabic=False)
    assert list(forwards) == list(backwards) == [BilingualSense("كتاب", "Book")]


def test_parallel_text_is_read_from_columns_lines_and_tmx():
    sides = '<tuv xml:lang="en-US"><seg>Go</seg></tuv><tuv xml:lang="ar"><seg>اذهب</seg></tuv>'
    tmx = f"<tmx><tu>{sides}</tu></tmx>"
    assert list(read_columns("Go\tاذهب\tcredit\n", arabic=1, english=0)) == [("اذهب", "Go")]
    assert list(read_line_aligned("اذهب\r\n", "Go\r\n")) == [("اذهب", "Go")]
    assert list(read_tmx(tmx.encode(), "f")) == [("اذهب", "Go")]
    with pytest.raises(BadInput, match="number of lines"):
        read_line_aligned("اذهب\nقف", "Go")


@pytest.mark.parametrize(
    "content",
    [
        "arabic,english\nعَلَم,flag\n".encode(),
        "My list\r\n\r\nEnglish;Arabic\r\nflag;عَلَم\r\n\r\n".encode("cp1256"),
        "الكلمة\tالترجمة\nعَلَم\tflag".encode("utf-16"),
        "عَلَم,flag\n".encode(),
        "flag,عَلَم\n".encode(),
    ],
)
def test_a_word_list_reads_the_same_however_it_was_saved(content):
    assert read_word_list(content, "list.csv") == [BilingualSense("عَلَم", "flag")]


def test_a_word_list_may_be_a_workbook_with_parts_of_speech_and_roots():
    workbook = write_xlsx(["Arabic", "English", "POS", "Root"], [["نَسَخَ", "copy", "Verb", "نسخ"]])
    assert read_word_list(workbook, "list.xlsx") == [BilingualSense("نَسَخَ", "copy", "v", "نسخ")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",flag,", "no Arabic"),
        ("علم,,", "no English"),
        ("علم,flag,thing", "not noun"),
        (f"{'ع' * 101},flag,", "100 characters"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(row, cause):
    with pytest.raises(BadInput, match=f"list.csv, line 3: .*{cause}"):
        read_word_list(f"arabic,english,pos\nكتاب,book,n\n{row}\n".encode(), "list.csv")


@given(
    st.lists(
        st.tuples(st.text("ابتث", min_size=1), st.from_regex(r'[a-c][a-c,;"]*', fullmatch=True)), min_size=1
    )
)
def test_any_list_written_as_csv_is_read_back(rows):
    content = b"".join(write_csv(["arabic", "english"], rows))
    assert [sense[:2] for sense in read_word_list(content, "list.csv")] == rows
