"""Bytes become the right text or a clear error, never garbled text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.errors import BadInput
from lexicon.formats.decoding import decode

SENTENCE = "قرأ زيد كِتَاب النحو، ثم نسخه في يومين"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.text("ابتثجحطعفقلمنهوي َِّ\n;,#a1", max_size=60),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_unicode_files_are_always_recognised(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


def test_windows_arabic_is_recognised():
    assert decode(SENTENCE.encode("cp1256"), "a.txt") == SENTENCE


def test_mac_arabic_is_refused_until_it_is_named():
    with pytest.raises(BadInput, match="Mac Arabic"):
        decode(SENTENCE.encode("mac-arabic"), "a.txt")
    assert decode(SENTENCE.encode("mac-arabic"), "a.txt", "mac-arabic") == SENTENCE


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (SENTENCE.encode() + b"\xff", "", "not recognised"),
        (b"ok\n" + SENTENCE.encode("cp1256"), "utf-8", "a.txt, line 2: This is not utf-8"),
        (SENTENCE.encode("utf-16-le"), "", "not plain text"),
        ("سطر\nك\ufffdاب".encode(), "", "line 2: A letter was lost"),
        (b"text", "klingon", "no encoding called"),
    ],
)
def test_damage_is_named(data, encoding, cause):
    with pytest.raises(BadInput, match=cause):
        decode(data, "a.txt", encoding)
