"""Files past a limit are refused quickly, and damaged ones with a sentence."""

import gzip
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from history.drafting.answers import GlossQuestion
from history.drafting.questions import questions
from history.formats import files, glossaries, imports
from history.formats.files import ENDINGS, WRITERS, read_entries
from history.formats.glossaries import read_glossary
from history.formats.imports import entries_under, glosses_under
from lexicon.errors import BadInput
from lexicon.formats.archives import MB, File
from tests.bad_input import capped, mutated
from tests.history.formats.test_files import BUNDLE, FOREIGN

SAMPLES = {"a" + ENDINGS[name]: write(BUNDLE) for name, write in WRITERS.items()} | {
    "b.xml": FOREIGN.encode()
}
MARKS = [
    b"<sense>",
    b"</sense>",
    b"<entry>",
    b"<date>0</date>",
    b'"year_ah": 0,',
    b'"parent": "c",',
    b"\\ud800",
]
SHEET = "الكلمة,المعنى,الجذر,المثال,المعجم,السنة\nقطار,الإبل على نسق,قطر,رأيت قطارا,المحيط,385 هـ\n".encode()
QUESTION = json.dumps(
    {"word": "قطار", "context": "سار القطار", "glosses": ["إبل"], "year_ah": 9}, ensure_ascii=False
)
FORM = "<form><orth>قطار</orth></form>"
ENTRY = '{"document": {"word": "قطار"}}'


def tei(entry):
    return f"<TEI><entry>{entry}</entry></TEI>".encode()


def gzipped(times, data):
    return gzipped(times - 1, gzip.compress(data)) if times else data


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.json.gz", lambda: gzip.compress(b" " * MB) * 2000, "larger than 128 MB"),
        ("a.json.gz.gz.gz.gz", lambda: gzipped(4, b"{}"), "nested"),
        ("a.json", lambda: b'{"entries": [' + b"{}," * 5_000_000, "more than 8000000 values"),
        ("a.json", lambda: ENTRY.encode() * 1_000_000, "at most 50000 entries"),
        ("a.json", lambda: b'{"more": ' + b"[" * 100_000, "not a JSON file"),
        ("a.xml", lambda: tei(FORM + "<sense>" * 5000 + "</sense>" * 5000), "XML"),
        ("a.xml", lambda: tei("<a/>" * 4_000_001), "4,000,000"),
        ("a.xml", lambda: tei(FORM + "<sense/>" * 200_000), "elements"),
        ("a.xml", lambda: tei(FORM + "<sense><def>x</def></sense>" * 9000), "200"),
        ("a.xml", lambda: tei(FORM.replace("قطار", "ق" * 101)), "too long"),
    ],
)
def test_a_file_of_entries_past_a_limit_is_refused(tmp_path, name, content, told):
    (tmp_path / name).write_bytes(content())
    assert told in capped(entries_under, [tmp_path])


def test_entries_are_counted_in_a_file_and_across_files(tmp_path, monkeypatch):
    for module in (files, imports):
        monkeypatch.setattr(module, "MOST_ENTRIES", 3)
    for name in "ab":
        (tmp_path / f"{name}.json").write_text(f'{{"entries": [{ENTRY}, {ENTRY}]}}')
    assert "b.json: One import takes at most 3" in capped(entries_under, [tmp_path])
    (tmp_path / "a.json").write_text(f'{{"entries": [{", ".join([ENTRY] * 4)}]}}')
    assert "a.json: A file holds at most 3" in capped(entries_under, [tmp_path])


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("قطار,إبل,,\n" * 1001, "at most 1000 rows"),
        ("".join(f"قطار,إبل,{number},\n" for number in range(101)), "at most 100 dictionaries"),
        (f"قطار,إبل,,{'ق' * 4001}", "line 2: A cell is too long"),
    ],
    ids=["rows", "books", "cell"],
)
def test_a_dictionary_past_a_limit_is_refused(tmp_path, monkeypatch, rows, told):
    monkeypatch.setattr(glossaries, "MOST_GLOSSES", 1000)
    (tmp_path / "a.csv").write_text("word,gloss,book,example\n" + rows)
    assert told in capped(glosses_under, [tmp_path])


@pytest.mark.parametrize(
    ("piece", "times", "told"),
    [
        ("{}\n", 500_001, "500000 lines"),
        ("[", 1_000_001, "line 1: A line holds"),
        ("[", 100_000, "not a JSON"),
    ],
)
def test_questions_past_a_limit_are_refused(tmp_path, piece, times, told):
    (tmp_path / "a.jsonl").write_text(piece * times)
    assert told in capped(questions, tmp_path / "a.jsonl", GlossQuestion)


def test_an_endless_file_of_questions_is_not_read_to_its_end(tmp_path):
    with (tmp_path / "a.jsonl").open("wb") as file:
        file.truncate(10_000 * MB)
    assert "more than 100 MB" in capped(questions, tmp_path / "a.jsonl", GlossQuestion)


@pytest.mark.parametrize("name", SAMPLES)
@given(data=st.data())
def test_what_is_read_from_a_damaged_file_can_be_written_in_every_format(name, data):
    with suppress(BadInput):
        bundle = read_entries(File(name, data.draw(mutated(SAMPLES[name], MARKS))))
        assert all(write(bundle) for write in WRITERS.values())


@given(mutated(SHEET))
def test_a_damaged_dictionary_gives_glosses_that_can_be_stored(content):
    with suppress(BadInput):
        for gloss in read_glossary(File("a.csv", content)):
            assert gloss.headword and gloss.text
            assert "\\x00" not in repr(gloss)


@given(content=mutated(QUESTION.encode(), MARKS))
def test_damaged_questions_are_read_or_refused(tmp_path_factory, content):
    (path := tmp_path_factory.getbasetemp() / "questions.jsonl").write_bytes(content)
    with suppress(BadInput):
        assert all(each["word"].encode() and each["glosses"] for each in questions(path, GlossQuestion))
