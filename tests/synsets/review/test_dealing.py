from datetime import timedelta

import pytest
from django.utils import timezone

from lexicon.changes import revert
from lexicon.errors import Refused
from lexicon.models import Change
from synsets.models import Claim, Proposal
from synsets.review import dealing, publishing
from synsets.review.deciding import decide
from synsets.review.teamwork import assign
from synsets.review.voting import Ruling
from synsets.wordnet.concepts import mark_gap
from synsets.wordnet.members import add_member
from tests.synsets.fixtures_review import ALBUM, BOOK, FLAG, QUEUE


def dealt(user, count=10, **filters):
    return [card.lemma for card in dealing.deal(user, filters, count)]


def test_two_people_are_never_dealt_the_same_card(queue, lexicographer, colleague):
    assert dealt(lexicographer, 2) == ["كِتَاب", "سِفْر"]
    assert dealt(colleague, 2) == ["لِوَاء", "عَلَم"]


def test_a_hand_survives_a_recomputation_and_returns_when_abandoned(queue, propose, lexicographer, colleague):
    dealt(lexicographer, 1)
    propose(QUEUE)
    assert dealt(colleague, 1) == ["سِفْر"]
    Claim.objects.update(until=timezone.now() - timedelta(seconds=1))
    assert dealt(colleague, 1) == ["كِتَاب"]


def test_a_skipped_card_goes_to_others_only(queue, lexicographer, colleague):
    dealt(lexicographer, 1)
    dealing.skip(lexicographer, [(BOOK, "كِتَاب")])
    assert dealt(lexicographer, 1) == ["سِفْر"]
    assert dealt(colleague, 1) == ["كِتَاب"]


def test_what_an_edit_has_answered_is_not_dealt(queue, lexicographer):
    add_member(lexicographer, BOOK, "كتاب")
    mark_gap(lexicographer, ALBUM, True)
    assert dealt(lexicographer, 3) == ["سِفْر", "لِوَاء", "طَالَعَ"]


def test_a_second_opinion_comes_first_for_everyone_else(queue, lexicographer, colleague):
    decide(lexicographer, Ruling(FLAG, "لِوَاء", "accepted", wants_second_opinion=True))
    assert dealt(colleague, 2) == ["لِوَاء", "كِتَاب"]
    dealing.release(colleague)
    assert "لِوَاء" not in dealt(lexicographer)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"pos": "v"}, ["طَالَعَ"]),
        ({"domain": "verb.cognition"}, ["طَالَعَ"]),
        ({"arabic": "none"}, ["عَلَم", "عِلْم"]),
        ({"method": "network", "max_score": "80"}, ["سِفْر", "لِوَاء"]),
        ({"min_score": "85"}, ["كِتَاب"]),
        ({"word": "علم"}, ["عَلَم", "عِلْم"]),
    ],
)
def test_filters_cut_a_slice(queue, lexicographer, filters, expected):
    assert dealt(lexicographer, **filters) == expected


def test_a_filter_that_is_not_valid_is_named(queue, lexicographer):
    with pytest.raises(Refused, match="min_score"):
        dealt(lexicographer, min_score="many")


def test_an_assigned_slice_is_dealt_to_its_reviewer_alone(queue, editor, lexicographer, colleague):
    assign(editor, colleague, "Nouns", {"pos": "n"})
    assert dealt(lexicographer) == ["طَالَعَ"]
    assert dealt(colleague, 1) == ["كِتَاب"]
    revert(editor, Change.objects.get(kind="review.assign").pk)
    assert dealt(lexicographer, 1) == ["سِفْر"]


def test_a_group_is_all_of_the_best_cards_synset(queue, lexicographer, colleague):
    assert [card.lemma for card in dealing.deal_group(lexicographer, {}, "synset")] == ["كِتَاب", "سِفْر"]
    assert [card.synset_id for card in dealing.deal_group(colleague, {}, "synset")] == [FLAG]


def test_a_preview_changes_nothing_until_published_and_can_be_rolled_back(queue, propose, admin):
    job = propose([(BOOK, "كِتَاب", 0.5), (BOOK, "مُؤَلَّف", 0.6), *QUEUE[2:]], preview=True)
    assert list(job.changes.values()) == [6, 1, 1, 1]
    assert dealt(admin, 1) == ["كِتَاب"]
    publishing.show_run(admin, job.runs.get().pk)
    decide(admin, Ruling(FLAG, "لِوَاء", "rejected"))
    dealing.release(admin)
    assert dealt(admin, 2)[1] == "كِتَاب"
    publishing.show_run(admin, queue.pk)
    dealing.release(admin)
    assert dealt(admin, 3) == ["كِتَاب", "سِفْر", "عَلَم"]


def test_an_editors_suggestion_heads_the_queue_once_and_outlives_runs(queue, propose, editor):
    publishing.suggest(editor, FLAG, "لِوَاء", {"note": "راية الجيش"})
    propose(QUEUE)
    hand = dealt(editor)
    assert (hand[0], hand.count("لِوَاء")) == ("لِوَاء", 1)
    assert publishing.suggest(editor, FLAG, "راية", {}) is None


def test_a_seldom_method_is_dealt_best_first_too(queue, lexicographer):
    Proposal.objects.filter(score__lt=0.75).update(methods=["vectors"])
    assert [card.score for card in dealing.deal(lexicographer, {"method": "vectors", "pos": "n"}, 9)] == [
        0.7,
        0.4,
        0.3,
    ]
