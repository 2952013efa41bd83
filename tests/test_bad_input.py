import pytest

from lexicon.formats import xml
from tests.bad_input import capped


def test_a_capped_reader_gives_its_refusal_or_nothing():
    assert capped(xml.parse, b"<a/>", "a.xml") == ""
    assert capped(xml.parse, b"<a>", "a.xml").startswith("a.xml, line 1: This is not well-formed")


@pytest.mark.parametrize(
    ("read", "cause"),
    [
        (lambda: bytes(1 << 30), "MemoryError"),
        (lambda: sum(range(1 << 60)), "died"),
        (lambda: {}[0], "KeyError"),
    ],
)
def test_greed_and_crashes_fail_the_test(read, cause):
    with pytest.raises(AssertionError, match=cause):
        capped(read, seconds=1)
