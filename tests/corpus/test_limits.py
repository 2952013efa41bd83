"""Input past a limit is refused, and awkward input within them is read, under a cap on memory and time."""

import gzip
import io
import tarfile
import zipfile
import zlib

import pytest

from corpus.formats.reading import read_file
from corpus.index.query import Query
from corpus.index.search import search
from corpus.texts.sheet import read_sheet
from corpus.vectors.word2vec_format import read_word2vec
from lexicon.formats.archives import MB, File, Limits, walk
from tests.bad_input import capped
from tests.corpus.formats.samples import EPUB, HEADER, pdf, word_parts, workbook_parts, zipped

MANY = 50_000


def read(name, make):
    return read_file(File(name, content.encode() if isinstance(content := make(), str) else content))


def tei(body):
    return f"<TEI><text>{body}</text></TEI>"


def swollen_pdf():
    return pdf(zlib.compress(zlib.compress(b"q " * 20_000_000, 1)), b"/Filter[/FlateDecode/FlateDecode]")


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.txt", lambda: "ب\n" * 5_000_001, "5,000,000 lines"),
        ("a.markdown", lambda: HEADER + "{بب}" * 5_000_001, "5,000,000 lines"),
        ("wiki_00", lambda: '<doc id="1">\n' + "ب\n" * 5_000_001, "5,000,000 lines"),
        ("wiki_01", lambda: '{"id":' + "[" * MANY, "not an article"),
        ("a.xml", lambda: tei("<p/>" * 4_000_001), "4,000,000 elements"),
        ("a.xml", lambda: tei("<p>" * 300 + "ب" + "</p>" * 300), "not well-formed"),
        ("a.html", lambda: "<br>" * 4_000_001, "4,000,000 elements"),
        ("a.epub", lambda: zipped(EPUB | {"o/a.xhtml": "<br>" * 4_000_001}), "4,000,000 elements"),
        ("a.docx", lambda: zipped(word_parts("<w:p/>" * 4_000_001)), "4,000,000 elements"),
        ("a.docx", lambda: zipped(word_parts("<w:p>" * 300 + "</w:p>" * 300)), "damaged"),
        ("a.docx", lambda: zipped({"a": "a"}, zipfile.ZIP_BZIP2), "rare method"),
        ("a.pdf", swollen_pdf, "takes more than"),
    ],
)
def test_a_text_past_a_limit_is_refused(name, make, cause):
    assert cause in capped(read, name, make)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.markdown", lambda: HEADER + "@QB@ب " * MANY + "{بب}"),
        ("a.markdown", lambda: HEADER + "كلمة طويلة %~%" + "ب PageV01P001 " * MANY),
        ("a.markdown", lambda: HEADER + "ب" + " %" * MANY + "\n# " + "_" * MANY + " " * MANY),
        ("a.markdown", lambda: HEADER + "ب" + "<a" * MANY + "![" * MANY + "@QUR@1" + " " * MANY),
        ("a.xml", lambda: tei('كلمات<lb break="no"/>' * MANY)),
        ("a.xml", lambda: tei("<quote>" * 250 + "<p>ب</p>" * (MANY // 5) + "</quote>" * 250)),
        ("a.xml", lambda: tei('<p a="1" a="1">ب' + "".join(f' b{n}="1"' for n in range(MANY // 5)) + "</p>")),
        ("a.html", lambda: "ب" + "<title " * MANY),
        ("wiki_00", lambda: '<doc id="1">\nب' + "<ref>" * MANY + "&#" + "9" * MANY),
        ("a.txt", lambda: "الكتاب: ب\n" + "[" * MANY + "{" * MANY + "﴿" * MANY),
    ],
)
def test_an_awkward_text_takes_time_in_proportion(name, make):
    assert "Arabic" in (capped(read, name, make, seconds=3) or "Arabic")


def far_apart(cell):
    parts = workbook_parts()
    sheet = parts["xl/worksheets/sheet1.xml"].replace(b'r="B2"', b'r="%s"' % cell)
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"file\n" + b"a\n" * 5_000_000, "100000 rows"),
        (lambda: b"file,date\n" + b"," * 20_000_001, "20,000,000 cells"),
        (lambda: b"file,date\n" + b"a" * MB, "cannot be read"),
        (lambda: far_apart(b"XFD1048576"), "Cell limit"),
        (lambda: far_apart(b"CA1048576"), "takes more than"),
    ],
)
def test_a_spreadsheet_past_a_limit_is_refused(make, cause):
    assert cause in capped(lambda: read_sheet(File("a.csv", make()), None))


def endless_name():
    header = tarfile.TarInfo("a")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, 4096 * MB
    return header.tobuf(tarfile.GNU_FORMAT)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.txt.gz", lambda: gzip.compress(bytes(MB)) * 10_000, "larger than 8 MB"),
        ("a.zip", lambda: zipped(dict.fromkeys(map(str, range(20)), bytes(MB))), "100 times its size"),
        ("a.zip", lambda: zipped({"a": "a"}, zipfile.ZIP_LZMA), "rare method"),
        ("a.tar", endless_name, "header is too long"),
    ],
)
def test_an_archive_past_a_limit_is_refused_once(tmp_path, name, make, cause):
    def unpack():
        (tmp_path / name).write_bytes(make())
        errors = []
        sum(len(file.data) for file in walk([tmp_path], limits=Limits(8 * MB), on_error=errors.append))
        (error,) = errors
        raise error

    assert cause in capped(unpack)


@pytest.mark.parametrize(
    ("data", "binary", "cause"),
    [(b"4000000 1\n", True, "3,000,000 words"), (b"a" + b" 1" * MB, False, "4096 dimensions")],
    ids=["words", "dimensions"],
)
def test_vectors_past_a_limit_are_refused(data, binary, cause):
    assert cause in capped(read_word2vec, io.BytesIO(data), "v", binary)


@pytest.mark.parametrize(
    ("words", "cause"),
    [("ب" * 201, "200 characters"), ("ب " * 13, "12 words"), ("*ب*ب*ب*", "3 stars"), ("ب*", "too many")],
)
def test_a_query_past_a_bound_is_refused(corpus_of, monkeypatch, words, cause):
    monkeypatch.setattr("corpus.index.terms.MOST_WILDCARD_SPELLINGS", 1)
    assert cause in capped(search, corpus_of("باب بيت"), Query(words))
