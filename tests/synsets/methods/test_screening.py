"""Keeping inflections, antonyms and co-hyponyms out, and scoring maps."""

import numpy as np
import pytest

from corpus.vectors.building import Built, save
from corpus.vectors.measures import pairwise_f, paper_f
from corpus.vectors.model import Model
from corpus.vectors.space import Space
from corpus.vectors.stream import Stream, Vocabulary
from corpus.vectors.table import Table
from corpus.vectors.witnesses import Witnesses
from synsets.formats.relations import Link
from synsets.methods.clusters.english import EnglishNet
from synsets.methods.clusters.screening import Objection, Screen

ENGLISH = {
    "فَرَح": "joy", "سُرُور": "gladness", "حُزْن": "sorrow", "أَسَد": "lion", "نَمِر": "tiger", "لَيْث": "",
    "أُسُود": "lion", "مُعَلِّم": "teacher", "مُعَلِّمَة": "teacher", "فَرِحَ": "",
}  # fmt: skip


@pytest.fixture
def screen(tmp_path):
    words = list(ENGLISH)
    vocabulary = Vocabulary(words, np.ones(len(words)), pos=["n"] * 9 + ["v"])
    found = Witnesses(vocabulary).translations((word, english, "n") for word, english in ENGLISH.items())
    space, table = Space(words, np.eye(len(words))), Table.of(found.matrix, found.names)
    save(
        Built({"vectors": space}, {"translations": table}),
        Stream(np.zeros(0), vocabulary, 0, np.zeros(0)),
        tmp_path,
    )
    senses = [("joy", "1-n"), ("gladness", "1-n"), ("sorrow", "2-n"), ("lion", "3-n"), ("tiger", "4-n")]
    links = [Link("1-n", "antonym", "2-n"), Link("3-n", "hypernym", "5-n"), Link("4-n", "hypernym", "5-n")]
    return Screen(Model(tmp_path), EnglishNet([(*sense, 1) for sense in senses], links), [("أسود", "أسد")])


@pytest.mark.parametrize(
    ("word", "other", "objection"),
    [
        ("فَرَح", "سُرُور", None),
        ("أَسَد", "لَيْث", None),
        ("حُزْن", "سُرُور", Objection.ANTONYM),
        ("أَسَد", "نَمِر", Objection.CO_HYPONYM),
        ("أَسَد", "أُسُود", Objection.INFLECTION),
        ("مُعَلِّمَة", "مُعَلِّم", Objection.INFLECTION),
        ("فَرَح", "فَرِحَ", Objection.GRAMMAR),
    ],
)
def test_the_screen_names_its_objection(screen, word, other, objection):
    assert screen.objection(*map(list(ENGLISH).index, (word, other))) == objection


def test_a_collapsed_map_wins_the_papers_f_but_not_pairwise_f():
    synsets = [{2 * number, 2 * number + 1} for number in range(900)]
    collapsed, perfect = dict.fromkeys(range(1800), 0), {word: word // 2 for word in range(1800)}
    assert (
        paper_f(collapsed, 910, synsets) == paper_f(perfect, 910, synsets) == pytest.approx(0.994, abs=0.001)
    )
    assert pairwise_f(collapsed, synsets) < 0.01
    assert pairwise_f(perfect, synsets) == 1
