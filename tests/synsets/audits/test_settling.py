import pytest

from lexicon.changes import revert
from lexicon.errors import Forbidden, Refused, Stale
from synsets.audits.dealing import deal
from synsets.audits.queues import open_findings
from synsets.audits.settling import Settlement, settle
from synsets.models import Member, Synset
from synsets.wordnet import concepts, members

pytestmark = pytest.mark.django_db(transaction=True)

WRITE, LIBRARY, PRODUCT, ALBUM = "01698271-v", "03660909-n", "04007894-n", "02695627-n"


def first(queue, action, value="", **about):
    return Settlement(**open_findings(queue).filter(**about)[0].subject, action=action, value=value)


def subjects(queue):
    return [finding.subject for finding in open_findings(queue)]


def state():
    rows = Member.objects.values_list("synset", "lemma", "root", "plurals")
    return sorted(rows), sorted(Synset.objects.values_list("id", "gap", "retired"))


def test_each_fix_changes_the_wordnet_and_reverting_it_reopens_the_finding(audited, lexicographer):
    def member(lemma):
        return Member.objects.filter(lemma=lemma).first()

    fixes = [
        (first("vowelling", "merge", "كَتَبَ"), lambda: member("كتب") is None),
        (first("doubtful", "remove"), lambda: member("مكالمة") is None),
        (first("spelling", "respell", "قَرَأَ"), lambda: member("يقرأ") is None),
        (first("vowels", "respell", "خِزَانَة", lemma="خزانة"), lambda: member("خِزَانَة")),
        (first("root", "root", "خزن", lemma="خزانة"), lambda: member("خزانة").root == "خزن"),
        (
            first("plural", "plural", "خزائن، خزانات", lemma="خزانة"),
            lambda: len(member("خزانة").plurals) == 2,
        ),
        (first("subset", "merge-synsets"), lambda: Synset.objects.filter(merged_into=ALBUM).exists()),
        (first("singleton", "add", "سِفْر"), lambda: member("سِفْر").source == "audit"),
        (first("gap", "gap"), lambda: Synset.objects.get(pk=PRODUCT).gap),
    ]
    before = state()
    for chosen, is_done in fixes:
        waiting = subjects(chosen.queue)
        verdict = settle(lexicographer, chosen)
        assert is_done(), chosen
        assert verdict.subject not in subjects(chosen.queue)
        revert(lexicographer, verdict.change_id)
        assert (state(), subjects(chosen.queue)) == (before, waiting)


def test_keeping_two_words_outlives_the_next_audit_until_it_is_reverted(audited, lexicographer):
    verdict = settle(lexicographer, first("vowelling", "keep"))
    audited()
    assert subjects("vowelling") == []
    assert Member.objects.filter(synset=WRITE, key="كتب").count() == 2
    revert(lexicographer, verdict.change_id)
    assert subjects("vowelling") == [verdict.subject]


def test_an_edit_made_elsewhere_closes_the_finding(audited, lexicographer):
    members.edit_member(lexicographer, LIBRARY, "خزانة", root="خزن", plurals=["خزائن"])
    members.add_member(lexicographer, PRODUCT, "مُنْتَج")
    assert not any(open_findings(queue).filter(lemma="خزانة") for queue in ("root", "plural"))
    assert subjects("gap") == []


def test_a_damaged_plural_is_replaced_and_the_sound_one_kept(audited, lexicographer):
    members.edit_member(lexicographer, LIBRARY, "خزانة", plurals=["خزانات", "خزا?ن"])
    audited()
    settle(lexicographer, first("plural", "plural", "خزائن", other="خزا?ن"))
    assert Member.objects.get(lemma="خزانة").plurals == ["خزانات", "خزائن"]


def test_a_synset_with_no_hypernym_is_given_one(audited, lexicographer):
    made = concepts.create_synset(lexicographer, "n", lemmas=["وِرَاقَة"])
    audited()
    settle(lexicographer, first("orphan", "attach", PRODUCT))
    assert made.outgoing.get().target_id == PRODUCT


def test_what_cannot_be_settled_is_refused_and_changes_nothing(audited, reader, lexicographer, editor):
    before, keep, remove = state(), first("doubtful", "keep"), first("doubtful", "remove")
    with pytest.raises(Forbidden):
        settle(reader, keep)
    with pytest.raises(Refused, match="no fix called"):
        settle(editor, first("doubtful", "gap"))
    with pytest.raises(Refused, match="Type the correction"):
        settle(editor, first("root", "root", " "))
    with pytest.raises(Stale):
        settle(editor, Settlement("doubtful", WRITE, "مكالمة", "", "remove", revision=0))
    settle(lexicographer, keep)
    with pytest.raises(Stale):
        settle(editor, remove)
    assert state() == before


def test_two_people_are_dealt_different_findings(audited, lexicographer, editor):
    mine = deal(lexicographer, open_findings("root"))
    assert deal(editor, open_findings("root")) != mine
    assert deal(lexicographer, open_findings("root")) == mine
