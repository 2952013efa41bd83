"""A bilingual word list that is past a limit, or damaged."""

from contextlib import suppress

from hypothesis import given

from lexicon.errors import BadInput
from lexicon.formats import word_list
from lexicon.formats.word_list import read_word_list
from tests.bad_input import capped, mutated

LIST = 'arabic,english,pos,root\nكِتَاب,"book, volume",n,كتب\nكَتَبَ,to write,verb,كتب\n'.encode()


def test_too_many_rows_and_too_long_a_cell_are_refused(monkeypatch):
    monkeypatch.setattr(word_list, "MAX_ROWS", 1000)
    assert "at most 1000 rows" in capped(read_word_list, "باب,door\n".encode() * 100_000, "a.csv")
    assert "line 1: A word may have" in capped(read_word_list, f"باب,{'d' * 1001}".encode(), "a.csv")


@given(mutated(LIST))
def test_a_damaged_list_gives_whole_rows_or_a_refusal(content):
    with suppress(BadInput):
        assert all(row.arabic and row.english for row in read_word_list(content, "a.csv"))
