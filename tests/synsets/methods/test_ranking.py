"""A made-up language, large enough to learn from, in which the truth is known."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from lexicon.formats.bilingual import BilingualSense
from lexicon.morphology import lemmatiser
from synsets.methods.evaluation import quality
from synsets.methods.features import Describer
from synsets.methods.inputs import Concept, Inputs, Membership, Verdict
from synsets.methods.knowledge import Knowledge
from synsets.methods.proposing import Options, Proposer
from synsets.reasons import METHOD_LABELS, sentences

SIZE, DONE = 900, 600  # English words, and how many of them have their Arabic already.
ARABIC = ["ُ".join(letters) for letters in product("جخذصضظغ", repeat=4)]
ENGLISH = ["".join(letters) + "q" for letters in product("bcdfghjklm", repeat=3)]


def is_right(synset, lemma):
    """A word has its translation's first sense, but the list `odd` is wrong wherever it is unchecked."""
    number = ARABIC.index(lemma)
    return synset == f"{number % SIZE}-1" and (number < SIZE or number % SIZE < DONE)


@pytest.fixture
def world():
    concepts = [
        Concept(f"{n}-{rank}", "n", "thing", "", [(ENGLISH[n], rank, 0)])
        for n in range(SIZE)
        for rank in (1, 2)
    ]
    members = [Membership(f"{n}-1", ARABIC[n + shift]) for n in range(DONE) for shift in (0, SIZE)]
    members += [Membership(f"{n}-2", ARABIC[-1]) for n in range(DONE)]
    lexicons = {
        name: [BilingualSense(ARABIC[n + shift], ENGLISH[n], "n") for n in range(SIZE)]
        for name, shift in (("sound", 0), ("odd", SIZE))
    }
    return Inputs(concepts, [], members, lexicons, lemmatiser())


def queue(inputs):
    proposer, options = Proposer(Knowledge(inputs)), Options(least=0, least_new=0)
    return sorted(proposer.candidates(proposer.scorer(options), options), key=lambda c: -c.score)


def measured(candidates):
    right = np.array([is_right(c.synset, c.lemma) for c in candidates])
    return quality(np.array([c.score for c in candidates]), right, right.sum())


def test_the_wordnet_teaches_which_sense_to_prefer_even_where_there_is_no_arabic(world):
    found = queue(world)
    scores = {(c.synset, c.lemma): c.score for c in found}
    assert scores[f"{DONE}-1", ARABIC[DONE]] > 0.5 > 0.1 > scores[f"{DONE}-2", ARABIC[DONE]]
    assert "It translates" in " ".join(sentences(found[0].evidence))
    assert {method for c in found for method in c.methods} <= METHOD_LABELS.keys()
    assert queue(world) == found


def test_replaying_decisions_improves_the_rest_of_the_queue(world):
    before = queue(world)
    reviewed = before[:600:5]
    verdicts = [Verdict(c.synset, c.lemma, is_right(c.synset, c.lemma)) for c in reviewed]
    members = [*world.members, *(Membership(*verdict[:2]) for verdict in verdicts if verdict.accepted)]
    after = queue(replace(world, members=members, verdicts=verdicts))
    untouched = [c for c in before if c not in reviewed]
    assert {(c.synset, c.lemma) for c in after} == {(c.synset, c.lemma) for c in untouched}
    assert measured(after).average_precision > max(0.95, measured(untouched).average_precision + 0.2)
    assert measured(after).calibration_error < measured(untouched).calibration_error


def test_a_word_rejected_for_its_form_sinks_everywhere_but_not_one_rejected_for_its_meaning(world):
    verdicts = [Verdict(f"{n}-2", ARABIC[n], False, faults_word=n == DONE) for n in (DONE, DONE + 1)]
    scores = {(c.synset, c.lemma): c.score for c in queue(replace(world, verdicts=verdicts))}
    assert scores[f"{DONE}-1", ARABIC[DONE]] < 0.5 < scores[f"{DONE + 1}-1", ARABIC[DONE + 1]]


def test_a_words_own_membership_is_in_none_of_its_features(world):
    def described(inputs):
        return Describer(Knowledge(inputs)).pairs(np.array([0])).features

    without = [member for member in world.members if member.lemma != ARABIC[0]]
    np.testing.assert_array_equal(described(world), described(replace(world, members=without)))
