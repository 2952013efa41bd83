"""Descriptions, marks and periods change through logged write paths, and can be reverted."""

import pytest

from corpus.current import current_corpus
from corpus.models import Period, Span, Text
from corpus.texts.editing import edit_text, remove_texts
from corpus.texts.passages import mark_passage, unmark_passage
from corpus.texts.periods import PeriodEdit, current_periods, set_periods
from lexicon.changes import revert
from lexicon.errors import Forbidden, Refused, Stale
from lexicon.models import Change


def revert_last(actor):
    revert(actor, Change.objects.first().pk)


def test_an_edited_date_is_no_longer_the_models_until_the_edit_is_reverted(add_text, editor):
    text = add_text("نص", year=5, date_by_model=True)
    edited = edit_text(editor, text.pk, {"date": "80-50 BH", "region": "بغداد"}, seen=1)
    assert (edited.year_from, edited.year_ah, edited.region_id, edited.date_by_model) == (
        -80,
        -50,
        "Iraq_RE",
        False,
    )
    revert_last(editor)
    assert Text.objects.values_list("year_ah", "region", "date_by_model").get() == (5, None, True)


def test_neither_a_stale_edit_nor_an_old_revert_undoes_a_newer_edit(add_text, editor):
    text = add_text("نص")
    edit_text(editor, text.pk, {"title": "أول"}, seen=1)
    first = Change.objects.first()
    with pytest.raises(Stale):
        edit_text(editor, text.pk, {"title": "ثان"}, seen=1)
    edit_text(editor, text.pk, {"title": "ثالث"}, seen=2)
    with pytest.raises(Stale):
        revert(editor, first.pk)
    assert Text.objects.get().title == "ثالث"


def test_a_removed_text_keeps_its_marks_for_when_it_is_back(add_text, editor):
    text = add_text("نص قديم ثم حاشية")
    mark_passage(editor, text.pk, 11, 16, "addition")
    remove_texts(editor, [text.pk])
    assert not Text.objects.exists()
    revert_last(editor)
    assert Text.objects.get().spans.count() == 1


def test_a_mark_is_made_once_and_taking_it_away_can_be_reverted(add_text, editor, lexicographer):
    text = add_text("نص قديم ثم حاشية")
    span = mark_passage(editor, text.pk, 11, 16, "addition", "للناشر")
    assert mark_passage(editor, text.pk, 11, 16, "addition") == span
    unmark_passage(editor, span.pk)
    revert_last(editor)
    assert Span.objects.values_list("start", "end", "note").get() == (11, 16, "للناشر")
    with pytest.raises(Refused):
        mark_passage(editor, text.pk, 11, 17, "addition")
    with pytest.raises(Forbidden):
        mark_passage(lexicographer, text.pk, 0, 2, "quotation")


def test_counts_and_dates_follow_a_mark_and_an_edit_with_no_new_index(add_text, index_texts, editor):
    text = add_text("نص قديم ثم حاشية الناشر", year=200)
    index_texts()
    mark_passage(editor, text.pk, 11, text.length, "addition")
    edit_text(editor, text.pk, {"date": "300"})
    texts = current_corpus().texts
    assert (texts.words.tolist(), texts.years.tolist()) == ([3], [300])


def test_periods_stay_contiguous_across_the_missing_year_zero(admin):
    before = current_periods()
    set_periods(admin, [PeriodEdit("ج", "C", None), PeriodEdit("أ", "A", -1), PeriodEdit("ب", "B", 200)])
    assert list(Period.objects.values_list("first_year", "last_year")) == [(None, -1), (1, 200), (201, None)]
    revert_last(admin)
    assert current_periods() == before


@pytest.mark.parametrize("ends", [[], [100], [100, 100, None], [0, None], [None, None], [10**9, None]])
def test_periods_that_leave_a_gap_or_overlap_are_refused(admin, ends):
    with pytest.raises(Refused):
        set_periods(admin, [PeriodEdit("أ", "A", end) for end in ends])
