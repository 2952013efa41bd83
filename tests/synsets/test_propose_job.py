import pytest

from lexicon.bilingual.word_lists import import_word_lists
from lexicon.errors import Refused
from lexicon.formats.archives import File
from synsets.jobs.proposing import ProposeSettings
from synsets.methods.proposing import Options
from synsets.models import Proposal
from synsets.proposal_inputs import gather
from synsets.reasons import sentences
from synsets.review.deciding import decide
from synsets.review.voting import Ruling
from workers.launch import run_here
from workers.registry import job_kind

WORDS = "arabic,english\nكِتَاب,book; volume\nسِفْر,book\nمُجَلَّد,volume\nأَلْبُوم,album\n".encode()

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def word_list(wordnet, editor, monkeypatch):
    monkeypatch.setattr("synsets.proposal_inputs.defined_words", list)  # Reading Arramooz takes seconds.
    import_word_lists(editor, [File("ours.csv", WORDS)])


def queue():
    return {(p.synset_id, p.lemma): p for p in Proposal.objects.filter(run__is_current=True)}


def test_a_word_list_becomes_proposals_and_a_rejection_survives_recomputing(word_list, admin):
    run_here("propose", admin)
    assert set(queue()) == {("02870092-n", "كِتَاب"), ("02870092-n", "سِفْر"), ("02695627-n", "أَلْبُوم")}
    evidence = queue()["02870092-n", "كِتَاب"].evidence
    assert evidence["raw"]
    assert "book, volume" in sentences(evidence)[0]
    assert "ours" in sentences(evidence)[0]
    assert job_kind("propose").when()

    decide(admin, Ruling("02870092-n", "سِفْر", "rejected", reason="form"))
    assert gather().verdicts == [("02870092-n", "سِفْر", False, True)]
    summary = dict(run_here("propose", admin, {"min_score_new": 1}).summary)
    assert set(queue()) == {("02870092-n", "كِتَاب")}
    assert summary["Decisions learnt from"] == 1
    assert not job_kind("propose").when()


def test_a_list_that_matches_nothing_gives_an_empty_queue(wordnet, admin, monkeypatch):
    monkeypatch.setattr("synsets.proposal_inputs.defined_words", list)
    import_word_lists(admin, [File("ours.csv", "arabic,english\nقُنْفُذ,hedgehog\n".encode())])
    assert dict(run_here("propose", admin).summary)["Open proposals"] == 0


def test_proposing_says_what_to_load_first(admin, request):
    with pytest.raises(Refused, match="Load pwn"):
        run_here("propose", admin)
    request.getfixturevalue("wordnet")
    with pytest.raises(Refused, match="Load lexicons"):
        run_here("propose", admin)


def test_the_evaluation_measures_the_jobs_own_defaults():
    form = ProposeSettings()
    assert (
        Options(*(form[name].initial for name in ("method", "min_score", "min_score_new", "seed")))
        == Options()
    )
