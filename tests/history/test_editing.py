"""The write paths of entries, over a corpus in which قطار gains a sense after 1300."""

import random

import pytest

from history.documents.entry import Attested, Document, Sense
from history.editing import publishing
from history.editing.exporting import published_bundle, working_bundle
from history.editing.importing import import_entries
from history.editing.linking import suggested_synsets
from history.editing.operations import perform
from history.editing.verdicts import judge
from history.models import Antedating, Entry
from history.timelines.concepts import expressions_of
from history.timelines.uses import choose_uses
from lexicon.changes import changes_about, revert
from lexicon.errors import Forbidden, Refused, Stale
from synsets.models import Proposal, Synset
from synsets.wordnet.members import add_member
from tests.history.fixtures_entries import Desk
from tests.history.fixtures_senses import CAMELS, TRAIN, sentence
from workers.launch import run_here


def last_change(desk):
    return changes_about(f"entry:{desk.opened.word}").order_by("-pk")[0].pk


def test_a_draft_dates_its_senses_and_starts_no_entry(desk, lexicographer):
    timeline = desk.opened.timeline
    assert [(sense.gloss, sense.confirmed) for sense in timeline.document.senses] == [
        (CAMELS, False),
        (TRAIN, False),
    ]
    assert [story.first.year_ah for story in timeline.senses.values()] == [90, 1310]
    with pytest.raises(Forbidden):
        perform(lexicographer, "add-sense", desk.word, 0, gloss="صف")
    assert not Entry.objects.exists()


def test_two_editors_merge_unless_they_touch_the_same_sense(desk):
    camels, train = desk.key(CAMELS), desk.key(TRAIN)
    perform(desk.editor, "change-sense", desk.word, 0, sense=camels, gloss="الإبل على نسق")
    perform(desk.editor, "change-sense", desk.word, 0, sense=train, labels=("محدث",))
    with pytest.raises(Stale):
        perform(desk.editor, "change-sense", desk.word, 0, sense=camels, gloss="النوق")
    assert (desk.key("الإبل على نسق"), desk.sense(TRAIN).labels) == (camels, ("محدث",))


def test_a_verdict_moves_the_first_date_and_survives_a_merge_and_its_revert(desk):
    first, train = desk.uses(CAMELS)[0], desk.key(TRAIN)
    judge(desk.editor, desk.word, first.text_id, first.offset, train, seen="")
    with pytest.raises(Stale):
        judge(desk.editor, desk.word, first.text_id, first.offset, "-", seen="")
    assert desk.sense(TRAIN).attested.year_ah == 90
    desk.edit("merge-senses", sense=train, into=desk.key(CAMELS))
    assert desk.sense(CAMELS).attested.year_ah == 90
    revert(desk.editor, last_change(desk))
    assert (desk.sense(CAMELS).attested.year_ah, desk.sense(TRAIN).attested.year_ah) == (None, 90)


def test_rejected_uses_set_no_date_until_the_verdict_is_reverted(desk):
    for use in desk.uses(CAMELS)[:2]:
        judge(desk.editor, desk.word, use.text_id, use.offset, "-")
    assert desk.opened.timeline.word.first.year_ah == 180
    revert(desk.editor, last_change(desk))
    assert desk.opened.timeline.word.first.year_ah == 90


def test_a_quotation_may_be_cut_but_not_reworded(desk):
    desk.quote(TRAIN)
    [quotation] = desk.sense(TRAIN).quotations
    words = quotation.words.split()
    for wrong in ("ركب زيد القطار", " ".join(words[:3])):
        with pytest.raises(Refused):
            desk.edit("trim-quotation", quotation=quotation.key, words=wrong)
    cut = f"{words[0]} … {words[9]} القطار"
    desk.edit("trim-quotation", quotation=quotation.key, words=cut)
    assert [(each.words, each.year_ah) for each in desk.sense(TRAIN).quotations] == [(cut, 1310)]


def test_an_edition_holds_only_what_is_confirmed_and_never_changes(desk, add_text, index_texts):
    with pytest.raises(Refused):
        desk.publish()
    desk.quote(TRAIN)
    edition = desk.publish()
    frozen = edition.timeline
    assert [(sense.gloss, sense.attested.year_ah) for sense in edition.document.senses] == [(TRAIN, 1310)]

    chance = random.Random(2)
    earlier = add_text(
        "\n".join(sentence("trains", chance, "القطار") for _ in range(3)), year=1303, author="الرحالة"
    )
    index_texts()
    run_here("antedatings", desk.editor)
    queued = Antedating.waiting()
    assert {(each.text, each.known_year) for each in queued} == {(earlier, 1310)}
    assert desk.opened.entry.state == "published"

    judge(desk.editor, desk.word, earlier.pk, queued[0].offset, queued[0].sense)
    edition.refresh_from_db()
    assert (Antedating.waiting().count(), edition.timeline, desk.opened.entry.state) == (2, frozen, "draft")
    assert desk.publish().document.attested.year_ah == 1303


def test_made_up_texts_date_nothing_and_never_leave(desk, add_text, index_texts):
    invented = add_text(
        "سار القطار على السكة إلى المحطة.", year=50, author="مختلق", title="مختلق", made_up=True
    )
    index_texts()
    desk.edit("quote-use", sense=desk.key(TRAIN), text=invented.pk, offset=5)
    drafts = working_bundle()
    edition = desk.publish()
    assert "مختلق" not in repr((drafts, published_bundle(), edition.timeline))
    assert edition.document.attested.year_ah is None


def test_reverting_a_publication_withdraws_it(desk, client_for, reader):
    desk.quote(CAMELS)
    edition = desk.publish()
    revert(desk.editor, last_change(desk))
    assert client_for(reader).get(edition.get_absolute_url()).status_code == 410
    assert published_bundle().entries == ()


def test_an_import_never_overwrites_unless_told_to(desk):
    desk.quote(TRAIN)
    documents = [each.document for each in working_bundle().entries]
    assert import_entries(desk.editor, documents)["Entries imported"] == 0
    desk.edit("remove-sense", sense=desk.key(TRAIN))
    with pytest.raises(Refused):
        import_entries(desk.editor, documents)
    import_entries(desk.editor, documents, overwrite=True)
    assert desk.uses(TRAIN)[0].confirmed


def test_a_link_proposes_its_word_and_puts_it_in_the_concept(desk, wordnet, reader):
    flag, book = Synset.objects.get(pk="03354903-n"), "02870092-n"
    add_member(desk.editor, book, desk.opened.word)
    assert [each.pk for each, _ in suggested_synsets(desk.opened.timeline.document, desk.sense(TRAIN))] == [
        book
    ]
    desk.edit("link-sense", sense=desk.key(CAMELS), synset=book)
    desk.edit("link-sense", sense=desk.key(TRAIN), synset=flag.pk)
    assert list(Proposal.objects.values_list("synset", "lemma")) == [(flag.pk, desk.opened.word)]
    assert [each.strand.start for each in expressions_of(desk.editor, flag)] == [1310]
    assert expressions_of(reader, flag) == []
    publishing.comment(desk.editor, desk.word, "جاهز")
    desk.publish()
    assert [each.word for each in expressions_of(reader, flag)] == [desk.opened.word]


def test_an_imported_entry_is_published_with_no_corpus_and_can_lose_its_dates(editor):
    sense = Sense(key="a", gloss=CAMELS, confirmed=True, attested=Attested(year_ah=90))
    import_entries(editor, [Document(word="قطار", senses=(sense,))])
    desk = Desk(editor)
    assert desk.publish().document.attested.year_ah == 90
    desk.edit("forget-dates")
    assert desk.publish().document.attested.year_ah is None


def test_merging_keeps_the_earlier_of_two_imported_dates(editor):
    dated = [("a", CAMELS, 90), ("b", TRAIN, 1300)]
    senses = (
        Sense(key=key, gloss=text, confirmed=True, attested=Attested(year_ah=year))
        for key, text, year in dated
    )
    import_entries(editor, [Document(word="قِطار", senses=tuple(senses))])
    desk = Desk(editor, "قطار")
    desk.edit("merge-senses", sense="a", into="b")
    assert (desk.opened.word, desk.sense(TRAIN).attested.year_ah) == ("قِطار", 90)


def test_uses_keep_to_the_timeline_that_was_opened_while_another_editor_works(desk):
    opened, train = desk.opened, desk.key(TRAIN)
    desk.edit("remove-sense", sense=desk.key(CAMELS))
    desk.edit("add-sense", gloss=CAMELS)
    assert [source.book for source in desk.sense(CAMELS).sources] == ["العين"]
    assert {use.year_ah > 1300 for use in choose_uses(opened, train)[:]} == {True}
