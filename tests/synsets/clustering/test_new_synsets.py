"""Clusters as proposed members and as proposed new synsets."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from corpus.semantics import computing
from lexicon.arabic.spelling import bare, search_key
from lexicon.changes import changes_about, revert
from lexicon.errors import Forbidden
from lexicon.models import BilingualLexicon
from synsets.clustering import evaluating
from synsets.clustering.current import current_evidence, lemmas_by_synset
from synsets.clustering.deciding import reject_cluster
from synsets.clustering.queue import Decided, open_clusters
from synsets.models import Cluster, ClusterDecision, Member, Proposal, Relation, Synset

NOTEBOOK, ARTIFACT = "03832405-n", "00021939-n"


@pytest.fixture
def notebooks(wordnet):
    Member.spelled(NOTEBOOK, "سِجِلّ", order=2, source="awn").save()


@pytest.fixture
def swords(notebooks, mapped, compute):
    compute("new-synsets")
    return Cluster.objects.get(pk=open_clusters(word="سيف")[0])


def verdict(cluster, verdict, **more):
    return {"verdict": verdict, "words": cluster.words, "members": cluster.words[:2], "pos": "n", **more}


def test_a_word_that_clusters_with_members_is_a_candidate_with_its_evidence(notebooks, mapped):
    candidates = current_evidence().candidates({**lemmas_by_synset(Member.objects.all()), "02695627-n": []})
    found = max((each for each in candidates if each.synset == NOTEBOOK), key=lambda each: each.score)
    assert (bare(found.lemma), found.methods) == ("مفكرة", ("clusters",))
    assert set(found.evidence["cluster"]["members"]) == {"دَفْتَر", "سِجِلّ"}


def test_such_a_word_reaches_the_queue_with_its_evidence(
    notebooks, mapped, compute, client_for, editor, monkeypatch
):
    lexicon = BilingualLexicon.objects.create(name="stationery", size=1)
    lexicon.translations.create(arabic="مُفَكِّرَة", key=search_key("مفكرة"), pos="n", english="notebook")
    monkeypatch.setattr("synsets.proposal_inputs.defined_words", list)  # Reading Arramooz takes seconds.
    compute("propose", min_score=0)
    proposal = Proposal.objects.get(synset=NOTEBOOK, key=search_key("مفكرة"))
    assert "clusters" in proposal.methods
    assert (
        "it clusters with"
        in client_for(editor).get(reverse("synsets:review"), {"synset": NOTEBOOK, "method": "clusters"}).text
    )


def test_only_clusters_that_match_no_synset_are_proposed(swords):
    assert set(map(bare, swords.words)) == {"سيف", "حسام", "مهند"}
    assert swords.equivalents == [ARTIFACT]
    assert open_clusters(word="مفكرة") == []


def test_a_lexicographer_makes_a_synset_of_the_ticked_words(page_for, swords, lexicographer):
    page = page_for(lexicographer)
    page.goto("/new-synsets/?q=سيف")
    result = Axe().run(page, options={"preload": False})
    assert not result.violations_count, result.generate_report()
    page.get_by_role("checkbox", name="مُهَنَّد").uncheck()
    page.get_by_label("Gloss").fill("سلاح ذو نصل طويل")
    page.locator(f"[name=hypernym][value='{ARTIFACT}']").check()
    page.get_by_role("button", name="Create the synset").click()
    expect(page.get_by_role("status")).to_contain_text("Saved in the synset")
    made = Synset.objects.get(arabic_gloss="سلاح ذو نصل طويل")
    assert {bare(member.lemma) for member in made.members.all()} == {"سيف", "حسام"}
    assert Relation.objects.get(source=made).target_id == ARTIFACT


def test_a_refusal_keeps_what_was_typed_and_saves_nothing(swords, client_for, lexicographer):
    sent = verdict(swords, "create", gloss="سلاح قاطع", hypernym="99999999-n")
    response = client_for(lexicographer).post("/new-synsets/", sent)
    assert (response.status_code, "سلاح قاطع" in response.text) == (400, True)
    assert client_for(lexicographer).post("/new-synsets/", verdict(swords, "create")).status_code == 400
    assert not ClusterDecision.objects.exists()


def test_a_decision_outlives_recomputation_and_a_second_one_is_stale(
    swords, compute, api_for, editor, reader
):
    with pytest.raises(Forbidden):
        reject_cluster(reader, swords.words)
    api = api_for(editor)
    assert api.post("/api/new-synsets/decisions/", verdict(swords, "reject")).status_code == 201
    assert api.post("/api/new-synsets/decisions/", verdict(swords, "create", gloss="سلاح")).status_code == 409
    compute("map", columns=2, rows=2, seed=5)
    compute("new-synsets")
    assert api.get("/api/new-synsets/?word=سيف").json()["count"] == 0
    revert(editor, changes_about("clusters").get().pk)
    assert api.get("/api/new-synsets/?word=سيف").json()["count"] == 1


@pytest.mark.parametrize(
    "choice", [{"verdict": "join", "synset": ARTIFACT}, {"verdict": "create", "gloss": "سلاح"}]
)
def test_reverting_an_acceptance_takes_its_members_back(swords, api_for, lexicographer, choice):
    before = Member.objects.count()
    api_for(lexicographer).post("/api/new-synsets/decisions/", verdict(swords, **choice))
    assert (Member.objects.count(), open_clusters(word="سيف")) == (before + 2, [])
    revert(lexicographer, changes_about("clusters").get().pk)
    assert (Member.objects.count(), open_clusters(word="سيف")) == (before, [swords.pk])


def test_a_decision_settles_only_clusters_made_mostly_of_its_words():
    decided = Decided([["عَلَم", "رَايَة", "لِوَاء"]])
    assert decided.settles(["علَم", "راية", "بَيْرَق"])
    assert not decided.settles(["عِلْم", "رَايَة"])
    assert not decided.settles(["عَلَم", "رَايَة", "بَيْرَق", "بَنْد"])


def test_the_evaluation_prints_every_table(notebooks, small_corpus, monkeypatch, settings, tmp_path):
    settings.CACHE = tmp_path
    monkeypatch.setattr(evaluating, "dictionaries", computing.dictionaries)
    monkeypatch.setattr(evaluating, "_MAP_SIZES", [(3, 3)])
    lines = list(evaluating.report(["default", "grapavec"], sample=100, published=False))
    assert next(line for line in lines if line.startswith("default")).split()[1] == "100.0"
    assert [line.split()[0] for line in lines if line.startswith(("3 ×", "root", "Clustered"))] == [
        "3",
        "root",
        "Clustered",
    ]
