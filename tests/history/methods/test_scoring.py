import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st

from history.methods.english import equivalents
from history.methods.evaluation import gloss_accuracy
from history.methods.model import CENTURIES, SenseModel
from history.methods.names import PUBLISHED
from history.methods.pairs import Comparer
from history.methods.paper import Published
from history.methods.records import Gloss, Sense
from history.methods.scorers import WEIGHTS, Scorer, softmax
from tests.history.fixtures_senses import CAMELS, TRAIN

SENSES = [Sense((Gloss(CAMELS),)), Sense((Gloss(TRAIN),))]
DESERT, STATION = "ساق الحادي القطار في الصحراء", "دخل القطار المحطة ونزل الركاب"
PARALLELS = [(90, "القطار الطويل البطيء", "السيف والرمح"), (180, "القطار الأبيض الجميل", "الخبز واللحم")]
PERIODS = np.array([0] + [1] * 12 + [2] * (CENTURIES - 13))


def scorer_of(drafter, glosses=()):
    return Scorer(drafter.reader, drafter.finder, lambda _word: glosses)


def published(name, drafter):
    return Published(name, drafter.reader, drafter.model.vectors, PERIODS)


def test_scorer_picks_the_gloss_of_the_passage(drafter):
    scorer = scorer_of(drafter)
    assert [scorer.scores("قطار", text, SENSES).argmax() for text in (DESERT, STATION)] == [0, 1]


def clue(name, scorer, word, text, glosses):
    return scorer.table(word, text, [Sense((Gloss(each),)) for each in glosses])[:, list(WEIGHTS).index(name)]


def test_a_phrase_takes_the_sense_that_is_given_for_it_elsewhere(drafter_of):
    explained = [(year, f"{text} يعني {gloss}") for year, text, gloss in PARALLELS]
    scorer, glosses = scorer_of(drafter_of(*explained)), [gloss for *_, gloss in PARALLELS]
    assert [clue("parallels", scorer, "قطار", text, glosses).argmax() for _, text, _ in PARALLELS] == [0, 1]
    assert not clue("parallels", scorer, "قطار", "هذا قطار", glosses).any()


def test_a_passage_like_a_dictionarys_example_takes_after_its_gloss(drafter):
    known = [Gloss("السيف والرمح", examples=("قطار المطر",)), Gloss("الخبز واللحم", examples=("قطار القلم",))]
    passages, glosses = ("قطار السحاب والغيث", "قطار الدواة والورق"), ["الدرع والجيش", "اللبن والعسل"]
    scorer = scorer_of(drafter, known)
    assert [clue("precedents", scorer, "قطار", text, glosses).argmax() for text in passages] == [0, 1]


def test_a_verb_takes_a_verbs_gloss_and_a_noun_a_nouns(drafter):
    glosses, passages = (
        ["قلب الشيء: حوله، جعل أعلاه أسفله", "عضو في الصدر"],
        ("يقلبون الورق", "في القلوب مرض"),
    )
    assert [clue("word class", scorer_of(drafter), "قلب", text, glosses).argmax() for text in passages] == [
        0,
        1,
    ]


def test_english_glosses_are_read_through_the_lexicons(drafter):
    senses = [Sense((Gloss(text),)) for text in ("a caravan of camels", "locomotives on a railway")]
    assert [scorer_of(drafter).scores("قطار", text, senses).argmax() for text in (DESERT, STATION)] == [
        0,
        1,
    ]
    assert equivalents("to write (a letter), a book; piece of paper") == ["write", "book"]


def test_offset_chooses_between_two_uses_in_a_passage(drafter):
    text = f"{DESERT} {'و ' * 25} {STATION}"
    places = text.index("القطار"), text.rindex("القطار")
    assert [scorer_of(drafter).scores("قطار", text, SENSES, at).argmax() for at in places] == [0, 1]


def test_date_rules_out_a_sense_not_yet_born(drafter):
    early, late = (softmax(drafter.currency("قطار", SENSES).priors(year))[1] for year in (200, 1340))
    assert early < 0.02 < 0.5 < late


@given(st.text("قطار الإبل سكةَ.a1", max_size=30), st.text("قطار الإبل سكةَ.a1", max_size=12))
def test_any_text_gets_finite_scores(drafter, text, gloss):
    assert np.isfinite(scorer_of(drafter).scores("قطار", text, [Sense((Gloss(gloss),))])).all()
    assert 0 < Comparer(drafter.reader).probability("قطار", text, gloss) < 1


def test_passages_on_one_topic_share_a_sense(drafter):
    comparer = Comparer(drafter.reader)
    assert comparer.probability("قطار", STATION, "تجر القاطرة القطار ونزل الركاب") > 0.5
    assert comparer.probability("قطار", STATION, DESERT) < 0.5
    assert comparer.probability("قطار", STATION, DESERT) == comparer.probability("قطار", DESERT, STATION)


@pytest.mark.parametrize("name", PUBLISHED)
def test_published_methods_pick_the_gloss(drafter, name):
    assert [published(name, drafter).passage_scores(text, SENSES).argmax() for text in (DESERT, STATION)] == [
        0,
        1,
    ]


def test_summed_vectors_and_word_movers_distance_equal_gensims(drafter):
    model, vectors = drafter.model, KeyedVectors(drafter.model.vectors.shape[1])
    vectors.add_vectors(model.words, model.vectors[:-1])
    known = (
        [model.words[row] for row in published("sum", drafter).rows(text) if row >= 0]
        for text in (DESERT, TRAIN)
    )
    passage, gloss = known
    summed, moved = (published(name, drafter).passage_scores(DESERT, SENSES)[1] for name in ("sum", "wmd"))
    assert summed == pytest.approx(vectors.n_similarity(passage, gloss), abs=1e-4)
    assert -moved == pytest.approx(vectors.wmdistance(passage, gloss), abs=1e-3)


def test_idf_is_that_of_the_passages_period(drafter):
    method, text = published("idf", drafter), "الصحراء المحطة"
    early, late = (method.passage_scores(text, SENSES, century)[1] for century in (2, 14))
    assert early > late  # the station is rarer, and so weighs more, in the early period


def test_published_draft_takes_the_earliest_label_at_its_word(drafter_of):
    drafter = drafter_of((260, f"{'القاطرة السكة ' * 5} القطار"))
    draft = published("idf", drafter).draft(drafter.occurrences("قطار"), SENSES)
    assert [each.trace.first.year_ah for each in draft.senses] == [90, 260]


def test_saved_model_opens_the_same(drafter, tmp_path):
    drafter.model.save(tmp_path)
    opened, rows = SenseModel.open(tmp_path), np.arange(5)
    assert (opened.words, opened.english) == (drafter.model.words, drafter.model.english)
    assert (opened.adjacent.lift(rows, rows, 1) == drafter.model.adjacent.lift(rows, rows, 1)).all()


def test_tied_glosses_share_the_point():
    words = [{"word": "عين", "senses": [{"gloss": "أ", "examples": ["ب"]}] * 4}]
    assert gloss_accuracy(lambda *_: np.zeros(4), words) == 0.25
