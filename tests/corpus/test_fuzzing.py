"""Damaged files and odd queries are read or refused, never crashed on. FUZZ=50 tries fifty times as many."""

import gzip
import io
import os
from contextlib import suppress

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from corpus.crawling.client import Answer
from corpus.crawling.pages import read_answer
from corpus.formats.reading import read_file
from corpus.index.query import Breadth, By, Order, Voice
from corpus.models import Text
from corpus.texts import sheet
from corpus.texts.arrivals import arrival_of
from corpus.vectors.word2vec_format import read_word2vec
from lexicon.errors import BadInput
from lexicon.formats.archives import File, walk
from tests.bad_input import mutated
from tests.corpus.formats import samples
from workers.errors import Failure

MARKS = "@QB@ @QE@ %~% % PageV01P001 ### ~~ \x01 \x05 ﴿ &#0; &#xD800; \\ud800 <p> </p> <quote> <pb/> </doc>"
PIECES = [piece.encode() for piece in (*MARKS.split(" "), "9" * 5000, "&#" + "9" * 5000, "\n# ", "sep=")]
SHEET = 'file;title;date;region;restricted\na.txt;"ال;بخلاء";255 هـ;دمشق;لا\nb;;15 July 622 CE;;\n'.encode()
TYPED = st.lists(st.sampled_from([*'كتابلهىة*?؟ «»"َّـ_.\\[(\x00ﷺﻻx٣', "كتاب", "قال", "ال"]), max_size=8)


def fuzz(examples):
    count = examples * int(os.environ.get("FUZZ", 1))
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


def check(document):
    """Whatever was read can be stored."""
    arrival_of(document, "a")
    assert not set(document.body) & set("\x00\x01\x02\x03\x04\x05\x06")
    assert all(0 <= span.start < span.end <= len(document.body) for span in document.spans)


def read(name, data):
    with suppress(BadInput):
        for document in read_file(File(name, data)).documents:
            check(document)


def describe(data):
    with suppress(BadInput):
        for row in sheet.read_sheet(File("a.csv", data), None):
            sheet.apply_row(Text(), row)


def damaged_package(parts, names):
    """One part changed and packed again, so that the checksum lets the change through to the parser."""
    encoded = {name: part.encode() if isinstance(part, str) else part for name, part in parts.items()}
    changes = st.one_of(st.tuples(st.just(name), mutated(encoded[name], PIECES)) for name in names or parts)
    return changes.map(lambda change: samples.zipped(encoded | dict([change]))) | mutated(
        samples.zipped(parts)
    )


@pytest.mark.parametrize("name", samples.TEXTS)
@fuzz(40)
@given(st.data())
def test_a_damaged_text(name, data):
    # A letter cut in two would stop most examples before they reached the parser.
    text = data.draw(mutated(samples.TEXTS[name].encode(), PIECES)).decode(errors="ignore")
    read(name, text.encode())


@fuzz(20)
@given(damaged_package(samples.EPUB, ()))
def test_a_damaged_epub(data):
    read("a.epub", data)


WORD_PARTS = (
    "word/document.xml",
    "word/styles.xml",
    "docProps/core.xml",
    "_rels/.rels",
    "[Content_Types].xml",
)


@fuzz(20)
@given(damaged_package(samples.word_parts(), WORD_PARTS))
def test_a_damaged_word_document(data):
    read("a.docx", data)


@fuzz(2)
@given(mutated(samples.pdf()))
def test_a_damaged_pdf(data):
    read("a.pdf", data)


@fuzz(2)
@given(damaged_package(samples.workbook_parts(), ("xl/workbook.xml", "xl/worksheets/sheet1.xml")))
def test_a_damaged_workbook(data):
    describe(data)


@fuzz(50)
@given(mutated(SHEET, PIECES))
def test_a_damaged_spreadsheet(data):
    describe(data.decode(errors="ignore").encode())


@pytest.mark.parametrize("name", ["a.zip", "a.tar", "a.txt.gz"])
@fuzz(20)
@given(st.data())
def test_a_damaged_archive(tmp_path, name, data):
    files = {"شعر/a.txt": b"a", "b.txt.gz": (packed := gzip.compress(b"b", mtime=0))}
    valid = {"a.zip": samples.zipped(files), "a.tar": samples.tarred(files)[:4096], "a.txt.gz": packed}
    (tmp_path / name).write_bytes(data.draw(mutated(valid[name])))
    assert all(file.name.encode() for file in walk([tmp_path / name], on_error=str))


@pytest.mark.parametrize("valid", ["2 2\nكتاب 1 0.5\nقلم -1 2e3\n".encode(), b"1 2\na \0\0\x80?\0\0\0@\n"])
@fuzz(25)
@given(st.data())
def test_damaged_vectors(valid, data):
    with suppress(BadInput):
        space, _ = read_word2vec(io.BytesIO(data.draw(mutated(valid, [b"nan"]))), "v", b"\0" in valid)
        assert abs(space.matrix).max() <= 1.001


@fuzz(10)
@given(mutated(samples.HTML.encode(), PIECES), st.sampled_from(["", "utf-8", "idna", "hex", "x", "utf-7"]))
def test_a_damaged_crawled_page(content, charset):
    headers = httpx.Headers({"content-type": f"text/html; charset={charset}"})
    with suppress(Failure):
        page = content.decode(errors="ignore").encode()
        if document := read_answer(Answer("http://site.test/a", 200, headers, page)).document:
            check(document)


def test_any_query_is_answered_or_refused(add_text, index_texts, client_for, reader):
    add_text("قال زيد: قرأت الكتاب.\nقال كتابه", year=200)
    index_texts()
    client, words = client_for(reader), TYPED.map("".join)
    choices = {"by": By, "readings": Breadth, "voice": Voice, "sort": Order}
    options = {name: st.sampled_from(list(kind)) for name, kind in choices.items()}
    options |= dict.fromkeys(("within", "century", "first", "sample", "seed", "page"), st.integers(-2, 3))
    addresses = [
        "/concordance/",
        "/api/concordance/",
        "/concordance/export.csv",
        "/word/",
        "/word/collocates/",
    ]

    @fuzz(40)
    @given(st.sampled_from(addresses), words, st.fixed_dictionaries({}, optional={"near": words, **options}))
    def ask(address, typed, given):
        response = client.get(address, {"q": typed, "w": typed, **given})
        assert response.status_code in (200, 302, 400, 404)
        response.getvalue()

    ask()
