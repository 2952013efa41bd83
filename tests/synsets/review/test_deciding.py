import threading

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lexicon.arabic.spelling import clean
from lexicon.changes import changes_about, revert
from lexicon.errors import Forbidden, Refused, Stale
from synsets.models import Decision, Member, Vote
from synsets.review.deciding import decide, decide_all
from synsets.review.slices import open_proposals
from synsets.review.teamwork import agreements
from synsets.review.voting import Ruling
from tests.synsets.fixtures_review import ALBUM, BOOK, FLAG, QUEUE
from warraq.accounts.people import change_policy

ACCEPT, REJECT = Ruling(BOOK, "كِتَاب", "accepted"), Ruling(BOOK, "كِتَاب", "rejected")


def members(synset):
    return list(Member.objects.filter(synset=synset).values_list("lemma", flat=True))


def still_proposed():
    return list(open_proposals().values_list("lemma", flat=True))


def test_accepting_adds_a_member_that_names_its_evidence_and_reviewer(queue, lexicographer):
    decide(lexicographer, ACCEPT)
    member = Member.objects.get(synset=BOOK, lemma="كِتَاب")
    assert (member.root, member.source, member.added_by) == ("كتب", "review", lexicographer)
    assert (member.evidence["score"], member.evidence["reviewers"]) == (0.9, ["lexicographer"])
    assert "كِتَاب" not in still_proposed()


def test_the_same_acceptance_twice_adds_one_member(queue, lexicographer):
    assert decide(lexicographer, ACCEPT) == decide(lexicographer, ACCEPT)
    assert members(BOOK).count("كِتَاب") == 1


def test_a_late_rejection_does_not_undo_an_acceptance(queue, lexicographer, colleague):
    decide(lexicographer, ACCEPT)
    with pytest.raises(Stale, match="lexicographer has already accepted"):
        decide(colleague, REJECT)
    assert "كِتَاب" in members(BOOK)
    assert {change.actor for change in changes_about(f"synset:{BOOK}")} == {lexicographer}


def test_of_two_simultaneous_verdicts_one_stands(transactional_db, queue, lexicographer, colleague):
    outcomes = []

    def send(actor, ruling):
        try:
            outcomes.append(decide(actor, ruling).verdict)
        except Stale:
            outcomes.append("late")
        connection.close()

    threads = [
        threading.Thread(target=send, args=each) for each in ((lexicographer, ACCEPT), (colleague, REJECT))
    ]
    for act in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            act(thread)
    assert set(outcomes) == {Decision.objects.get().verdict, "late"}


def test_a_corrected_word_is_what_joins(queue, propose, lexicographer):
    decide(lexicographer, Ruling(BOOK, "سِفْر", "accepted", spelling="مُصْحَف"))
    assert members(BOOK)[-1] == "مُصْحَف"
    propose(QUEUE)
    assert "سِفْر" not in still_proposed()


def test_rejecting_one_vowelling_leaves_the_other(queue, lexicographer):
    decide(lexicographer, Ruling(ALBUM, "عَلَم", "rejected", "sense"))
    assert "عَلَم" not in still_proposed()
    assert "عِلْم" in still_proposed()


@pytest.mark.parametrize(("reason", "left"), [("sense", []), ("spelling", ["لِوَاء"])])
def test_a_rejection_covers_compatible_vowellings_unless_they_were_the_fault(
    propose, lexicographer, reason, left
):
    decide(lexicographer, Ruling(FLAG, "لواء", "rejected", reason))
    propose([(FLAG, "لواء", 0.5), (FLAG, "لِوَاء", 0.5)])
    assert still_proposed() == left


@pytest.mark.parametrize(
    ("rejected", "proposed"),
    [
        ("\u0633\u0650\u0631\u0651\u064c", "\u0633\u0650\u0631\u064c\u0651"),
        ("\u0631\u0627\u0654\u0633", "رأس"),
    ],
)
def test_a_word_rejected_in_one_encoding_is_not_proposed_in_another(
    propose, lexicographer, rejected, proposed
):
    decide(lexicographer, Ruling(BOOK, rejected, "rejected"))
    propose([(BOOK, proposed, 0.5)])
    assert still_proposed() == []


def test_a_member_under_a_compatible_vowelling_is_not_proposed(propose):
    propose([(BOOK, "مجلّد", 0.9), (BOOK, "مُجَلِّد", 0.5)])
    assert still_proposed() == [clean("مُجَلِّد")]


def test_undoing_after_a_recomputation_puts_the_card_back(queue, propose, lexicographer):
    vote = decide(lexicographer, ACCEPT)
    propose(QUEUE[1:])
    revert(lexicographer, vote.change_id)
    assert "كِتَاب" not in members(BOOK)
    assert still_proposed()[0] == "كِتَاب"
    assert not Decision.objects.exists()


def test_only_an_editor_undoes_someone_elses_decision(queue, lexicographer, colleague, editor):
    vote = decide(lexicographer, REJECT)
    with pytest.raises(Forbidden):
        revert(colleague, vote.change_id)
    revert(editor, vote.change_id)
    assert "كِتَاب" in still_proposed()


def test_readers_do_not_decide(queue, reader):
    with pytest.raises(Forbidden):
        decide(reader, ACCEPT)


def test_a_bulk_decision_is_all_or_nothing(queue, lexicographer):
    with pytest.raises(Refused):
        decide_all(lexicographer, [ACCEPT, Ruling("02870093-n", "دفتر", "accepted")])
    assert not Vote.objects.exists()


def test_with_two_reviewers_the_second_agreement_decides(queue, admin, lexicographer, colleague):
    change_policy(admin, two_reviewers=True)
    decide(lexicographer, ACCEPT)
    assert decide(lexicographer, ACCEPT).state == "pending"
    assert "كِتَاب" not in members(BOOK)
    second = decide(colleague, ACCEPT)
    assert Member.objects.get(lemma="كِتَاب").evidence["reviewers"] == ["lexicographer", "colleague"]
    revert(colleague, second.change_id)
    assert (Vote.objects.get().state, members(BOOK).count("كِتَاب")) == ("pending", 0)


def test_an_editor_settles_a_disagreement(queue, lexicographer, colleague, editor):
    first = decide(lexicographer, Ruling(BOOK, "كِتَاب", "accepted", wants_second_opinion=True))
    assert decide(colleague, REJECT).state == "disputed"
    with pytest.raises(Stale, match="an editor must settle"):
        decide(editor, ACCEPT)
    with pytest.raises(Forbidden):
        decide(colleague, Ruling(BOOK, "كِتَاب", "rejected", settles=True))
    decide(editor, Ruling(BOOK, "كِتَاب", "accepted", settles=True))
    assert "كِتَاب" in members(BOOK)
    with pytest.raises(Refused, match="settled"):
        revert(lexicographer, first.change_id)


def test_agreement_is_cohens_kappa(queue, admin, lexicographer, colleague):
    change_policy(admin, two_reviewers=True)
    for (synset, lemma, _), *verdicts in zip(QUEUE, "aarr", "arrr", strict=False):
        for reviewer, verdict in zip((lexicographer, colleague), verdicts, strict=True):
            decide(reviewer, Ruling(synset, lemma, "accepted" if verdict == "a" else "rejected"))
    [pair] = agreements()
    assert (pair.cards, pair.share, pair.kappa) == (4, 0.75, 0.5)


def test_a_batch_sees_its_own_earlier_rulings_in_a_fixed_number_of_queries(queue, lexicographer, lemmas_of):
    def queries(*rulings):
        with CaptureQueriesContext(connection) as asked:
            decide_all(lexicographer, [Ruling(synset, word, "accepted") for synset, word in rulings])
        return len(asked)

    few = queries((BOOK, "كِتَاب"), (FLAG, "لِوَاء"))
    assert queries(*((BOOK, word) for word in ("سِفْر", "سفر", "سِفْر", "مُصْحَف")), (FLAG, "بَنْد")) == few
    assert lemmas_of(BOOK)[1:] == ["كِتَاب", "سِفْر", "مُصْحَف"]
    revert(lexicographer, Vote.objects.get(lemma="سِفْر").change_id)
    assert lemmas_of(BOOK)[1:] == ["كِتَاب", "مُصْحَف"]
