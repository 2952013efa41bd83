from contextlib import suppress

import pytest
from hypothesis import given

from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.formats.xml import MAX_ELEMENTS
from synsets.formats import limits
from synsets.formats.files import read_wordnets
from tests.bad_input import capped, mutated
from tests.synsets.samples import LMF_PIECES, RICH, TAB, TAB_PIECES, document

ROW = "02870092-n\tarb:lemma\tكتاب\n"
SENSE = '<Sense id="s%d" synset="a%d"/>'


def entry(body, attributes=""):
    return document(f'<LexicalEntry id="w"{attributes}><Lemma writtenForm="كتاب"/>{body}</LexicalEntry>')


def numbered(pattern, count):
    return "".join(pattern.replace("%d", str(number)) for number in range(count))


HOSTILE = {
    "at most 1000000 rows": lambda: ROW + "\n" * limits.MOST_ROWS,
    "line 1: A row, text or attribute may have": lambda: ROW.strip() + "ﷺ" * 3_000_000,
    "line 2: A word may have at most 200 characters": lambda: ROW + ROW.replace("كتاب", "ﷺ" * 20),
    "line 1001: A synset may have at most 1000 members": lambda: ROW * 5000,
    "line 502: A word may have at most 500 forms": lambda: (
        ROW + numbered("02870092-n\tlemma:plural\tج%d\n", 50_000)
    ),
    "at most 200 glosses and examples": lambda: numbered("02870092-n\tarb:exe\t%d\tمثال\n", 201),
    "line 2: More than 100000 things": lambda: ROW + "x\n" * 900_000,
    "A document may have": lambda: document("<a/>" * MAX_ELEMENTS),
    "not well-formed": lambda: document("<a>" * 100_000),
    "line 4: A word may have at most 500 forms": lambda: entry('<Form writtenForm="كتب"/>' * 20_000),
    "line 4: A row, text or attribute may have": lambda: entry("", f' note="{"x" * 20_000}"'),
    "too many forms and attributes": lambda: entry(numbered(SENSE, 10_000), f' note="{"x" * 9000}"'),
}


@pytest.mark.parametrize("refusal", HOSTILE)
def test_a_file_past_a_limit_is_refused_quickly(refusal):
    assert refusal in capped(read_wordnets, File("a", HOSTILE[refusal]().encode()))


def test_the_senses_of_a_lexicon_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "MOST_SENSES", 2)
    assert "at most 2 senses" in capped(read_wordnets, File("a", (ROW * 3).encode()))


@given(mutated(document(RICH).encode(), LMF_PIECES) | mutated(TAB.encode(), TAB_PIECES))
def test_a_damaged_file_is_read_or_refused(data):
    with suppress(BadInput):
        for wordnet in read_wordnets(File("a", data)):
            assert all(len(sense.lemma) <= limits.LONGEST_WORD for sense in wordnet.senses)
