import numpy as np
import pytest

from lexicon.arabic.spelling import clean
from lexicon.errors import Refused
from lexicon.formats.parallel import Aligned
from synsets.methods.candidates import Candidate
from synsets.methods.evaluation import HiddenWords, quality
from synsets.methods.exact import exact_posteriors
from synsets.methods.graph import SYNSET, Layers
from synsets.methods.inputs import Membership, Verdict
from synsets.methods.knowledge import Knowledge
from synsets.methods.proposing import Options, Proposer
from synsets.reasons import sentences

VOWELLED = [
    ("كِتَاب", "book; volume", "n"),
    ("عَلَم", "flag", "n"),
    ("عِلْم", "knowledge", "n"),
    ("كَتَبَ", "to write", "v"),
    ("كِتَابَة", "script", "n"),
    ("دَرَّسَ", "teach", "v"),
]


def proposed(inputs, method="combination"):
    proposer, options = Proposer(Knowledge(inputs)), Options(method, 0, 0)
    return {(c.synset, c.lemma): c for c in proposer.candidates(proposer.scorer(options), options)}


@pytest.mark.parametrize("method", ["heuristics", "network", "combination", "ranking"])
def test_each_method_prefers_the_synset_where_two_translations_meet(small_inputs, method):
    found = proposed(small_inputs(lexicons={"one": VOWELLED}), method)
    assert found["book-n", "كِتَاب"].score > found["ledger-n", "كِتَاب"].score > 0


def test_the_papers_two_heuristics_are_told_apart(small_inputs):
    found = proposed(small_inputs(lexicons={"one": VOWELLED}), "heuristics")
    assert "unique_path" in found["knowledge-n", "عِلْم"].evidence["rules"]
    assert "several_paths" in found["book-n", "كِتَاب"].evidence["rules"]
    assert not {"unique_path", "several_paths"} & set(found["ledger-n", "كِتَاب"].evidence["rules"])


def test_bare_and_inflected_headwords_join_the_vowelled_word_that_means_the_same(small_inputs):
    bare = [("العلم", "Flag"), ("يكتب", "Writes"), ("الكتب", "Books"), ("الدّرس", "Lesson")]
    found = proposed(small_inputs(lexicons={"one": VOWELLED, "two": bare}))
    for pair in (("flag-n", "عَلَم"), ("write-v", "كَتَبَ"), ("book-n", "كِتَاب")):
        assert found[pair].evidence["paths"][0]["sources"] == ["one", "two"]
    assert ("flag-n", "عِلْم") not in found
    assert [lemma for synset, lemma in found if synset == "lesson-n"] == ["دَرْس"]


@pytest.mark.parametrize("member", ["كتاب", "كِتاب", "الكِتاب"])
def test_a_member_is_not_proposed_again_in_another_spelling(small_inputs, member):
    found = proposed(small_inputs([("book-n", member)], {"one": VOWELLED}))
    assert ("book-n", "كِتَاب") not in found
    assert ("ledger-n", "كِتَاب") in found


def test_rejecting_one_vowelling_leaves_the_other(small_inputs):
    lexicons = {"one": [("عَلَم", "knowledge; flag", "n"), ("عِلْم", "knowledge", "n")]}
    found = proposed(small_inputs(lexicons=lexicons, verdicts=[Verdict("knowledge-n", "عِلْم", False)]))
    assert [lemma for synset, lemma in found if synset == "knowledge-n"] == ["عَلَم"]


def test_a_lexicon_of_whole_sentences_is_refused_plainly(small_inputs):
    with pytest.raises(Refused, match="one to three Arabic words"):
        proposed(small_inputs(lexicons={"one": [("هذا كتاب في النحو", "book")]}))


def test_gaps_and_removed_members_are_left_alone(small_inputs):
    settled = {"closed": frozenset({"flag-n"}), "removed": [Membership("book-n", "كتاب")]}
    found = proposed(small_inputs(lexicons={"one": VOWELLED}, **settled))
    assert {synset for synset, _ in found} == {"ledger-n", "knowledge-n", "write-v", "teach-v"}


def test_a_verbal_noun_reaches_the_synset_derived_from_its_verbs(small_inputs):
    knowledge = Knowledge(small_inputs([("write-v", "كَتَبَ")], {"one": VOWELLED}))
    pairs = Proposer(knowledge).describer.pairs(np.array(knowledge.translations.vocabulary.find("كِتَابَة")))
    assert "writing-n" in {knowledge.concepts.all[synset].id for synset in pairs.synset}


def test_parallel_text_teaches_a_translation_that_the_lexicon_lacks(small_inputs):
    text = [
        ("رفع الراية", "he raised the banner"),
        ("الراية حمراء", "banners are red"),
        ("رفع الكتاب", "he raised a book"),
    ]
    inputs = small_inputs(
        lexicons={"one": [*VOWELLED, ("رَايَة", "standard", "n")]},
        sentences=[Aligned(*pair) for pair in text] * 3,
    )
    assert proposed(inputs)["flag-n", "رَايَة"].evidence["paths"][0]["sources"] == ["parallel-text"]


def test_the_cluster_method_keeps_only_what_clusters_though_no_lexicon_lists_it(small_inputs):
    cluster = {"cluster": {"members": ["رَايَة"]}}
    clusters = [Candidate("flag-n", "بَيْرَق", 0.8, ("clusters",), cluster)]
    [found] = proposed(
        small_inputs(lexicons={"one": VOWELLED}, clusters=lambda _: clusters), "clusters"
    ).values()
    assert "clusters" in found.methods
    assert "رَايَة" in " ".join(sentences(found.evidence))


def test_the_graph_of_real_words_has_pgmpys_posteriors(small_inputs):
    knowledge = Knowledge(
        small_inputs(lexicons={"one": [*VOWELLED, ("كَاتِب", "book; ledger; authorship", "n")]})
    )
    layers = Layers(knowledge.translations, knowledge.concepts)
    [verb] = knowledge.translations.vocabulary.find("كَتَبَ")
    graph = layers.graph(np.flatnonzero(layers.family == layers.family[verb]))
    synsets = np.flatnonzero(graph.layers == SYNSET)
    assert len(synsets) == 4
    assert graph.posteriors()[synsets] == pytest.approx(exact_posteriors(graph.network, synsets))


def test_hiding_goes_by_letters_and_gold_is_single_vowelled_words():
    words = [f"{first}ِ{second}اب" for first in "بتثجحخدذ" for second in "رزسشصضطظ"]
    members = [Membership("a", word) for word in words] + [
        Membership("b", word.replace("ِ", "")) for word in words
    ]
    hidden = HiddenWords([*members, Membership("c", clean("دَار كُتُب"))], "salt")
    assert 0 < len(hidden.keys) < len(words) / 2
    assert {synset for synset, _ in hidden.senses} == {"a"}
    assert len(hidden.remaining) == 2 * (len(words) - len(hidden.keys)) + 1
    key = min(hidden.keys)
    proposals = [("a", key, 0.5), ("b", key, 0.9), ("elsewhere", key, 0.9)]
    assert (hidden.judge(proposals).candidates, hidden.judge(proposals, lenient=True).candidates) == (2, 1)
    assert hidden.keys != HiddenWords(members, "another").keys


def test_recall_counts_senses_that_were_never_proposed():
    result = quality(np.array([0.9, 0.8, 0.7, 0.1]), np.array([True, False, True, False]), wanted=4)
    assert (result.reach, result.recall_at_90) == (0.5, 0.25)
    assert result.average_precision == pytest.approx((1 + 2 / 3) / 4)
    assert result.calibration_error == pytest.approx((0.1 + 0.8 + 0.3 + 0.1) / 4)
