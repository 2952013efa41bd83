from lexicon.changes import revert
from synsets.review.counting import count_open
from synsets.review.deciding import decide
from synsets.review.slices import open_proposals, sliced
from synsets.review.statistics import coverage
from synsets.review.voting import Ruling
from synsets.wordnet.members import add_member
from tests.synsets.fixtures_review import ALBUM, BOOK, QUEUE

SLICES = [{}, {"pos": "n"}, {"method": "network"}, {"arabic": "none"}, {"min_score": 35}, {"word": "علم"}]


def total():
    counts = [count_open(chosen) for chosen in SLICES]
    assert counts == [sliced(open_proposals(), chosen).count() for chosen in SLICES]
    return counts[0]


def test_the_count_of_each_slice_follows_decisions_edits_undoing_and_new_runs(queue, propose, editor):
    assert total() == 6
    vote = decide(editor, Ruling(BOOK, "سِفْر", "rejected"))
    assert total() == 5
    add_member(editor, ALBUM, "مُجَلَّد")
    assert total() == 5
    propose(QUEUE[2:])
    assert total() == 4
    revert(editor, vote.change_id)  # adds it to the run that left it out
    assert total() == 5


def test_coverage_follows_an_edit_and_its_undoing(wordnet, editor):
    def members():
        return sum(row.members for row in coverage()["pos"])

    before = members()
    added = add_member(editor, ALBUM, "مُجَلَّد")
    assert members() == before + 1
    revert(editor, added.pk)
    assert members() == before
