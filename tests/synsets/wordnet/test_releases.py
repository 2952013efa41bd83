import pytest

from lexicon.changes import revert
from lexicon.errors import Forbidden, Refused
from lexicon.models import Change
from synsets.wordnet import glosses, members
from synsets.wordnet.releases import make_release, release_file, validate

pytestmark = pytest.mark.usefixtures("wordnet")
BOOK, NOTEBOOK = "02870092-n", "03832405-n"


def test_a_release_lists_its_changes_and_traces_each_added_member(editor, lexicographer):
    first = make_release(editor)
    frozen = release_file(first, "xml")
    members.add_member(lexicographer, BOOK, "سِفْر", source="review", evidence={"score": 0.9})
    members.edit_member(editor, NOTEBOOK, "دَفْتَر", plurals=[])
    members.remove_member(editor, "03354903-n", "رَايَة")
    glosses.set_gloss(editor, BOOK, "صحف مجموعة")
    second = make_release(editor, "Second")
    assert set(second.changes.values_list("action", "subject", "value")) == {
        ("added", "member", "سِفْر"),
        ("changed", "member", "دَفْتَر"),
        ("removed", "member", "رَايَة"),
        ("added", "gloss", "صحف مجموعة"),
    }
    members.remove_member(editor, BOOK, "سِفْر")
    added = second.changes.get(value="سِفْر")
    assert (added.source, added.reviewers, added.evidence) == ("review", "lexicographer", {"score": 0.9})
    assert (second.number, release_file(first, "xml")) == (2, frozen)
    assert 'version="2"' in release_file(second, "xml").decode()


def test_nothing_new_is_no_release(editor):
    make_release(editor)
    with pytest.raises(Refused, match="Nothing has changed"):
        make_release(editor)


def test_only_an_editor_releases(lexicographer):
    with pytest.raises(Forbidden):
        make_release(lexicographer)


def test_a_reverted_release_is_withdrawn_and_its_number_not_used_again(editor, reader, client_for):
    first = make_release(editor)
    revert(editor, Change.objects.first().pk)
    assert client_for(reader).get(first.get_absolute_url()).status_code == 404
    second = make_release(editor)
    assert (second.number, second.counts) == (2, first.counts)


def test_an_invalid_file_is_refused(lmf):
    sense = '<Sense id="s" synset="none"/>'
    entry = f'<LexicalEntry id="w"><Lemma writtenForm="سفر" partOfSpeech="n"/>{sense}</LexicalEntry>'
    with pytest.raises(Refused, match="not valid"):
        validate(lmf(entry).encode())
