"""Tiny inputs for the proposal methods."""

import pytest

from lexicon.arabic.spelling import clean
from lexicon.formats.bilingual import BilingualSense
from lexicon.morphology import lemmatiser
from synsets.methods.inputs import Concept, Inputs, Membership

CONCEPTS = {
    "book-n": ("book, volume", "pages bound together"),
    "ledger-n": ("ledger, book:2", "a record of accounts"),
    "flag-n": ("flag, banner", "an emblem of cloth"),
    "knowledge-n": ("knowledge", "the result of learning"),
    "write-v": ("write", "produce a literary work"),
    "writing-n": ("authorship", "the act of creating written works"),
    "teach-v": ("teach, instruct", "impart skills"),
    "lesson-n": ("lesson", "a unit of instruction"),
}
LINKS = [("ledger-n", "hypernym", "book-n"), ("write-v", "derivation", "writing-n")]


def _concept(id_, english, gloss):
    words = [(*word.split(":"), 1)[:2] for word in english.split(", ")]
    return Concept(id_, id_[-1], id_[-1], gloss, [(lemma, int(rank), 0) for lemma, rank in words])


@pytest.fixture
def small_inputs():
    """Give it members as (synset, lemma), and each lexicon as rows of (Arabic, English, part of speech)."""

    def inputs(members=(), lexicons=None, **others):
        return Inputs(
            concepts=[_concept(id_, *texts) for id_, texts in CONCEPTS.items()],
            links=LINKS,
            members=[Membership(synset, clean(lemma)) for synset, lemma in members],
            lexicons={
                name: [BilingualSense(clean(arabic), *rest) for arabic, *rest in rows]
                for name, rows in (lexicons or {}).items()
            },
            lemmatiser=lemmatiser(),
            **others,
        )

    return inputs
