from lexicon.changes import revert
from synsets.audits.counting import open_count, queue_counts
from synsets.audits.dealing import narrowed
from synsets.audits.queues import QUEUES, open_findings
from synsets.audits.settling import Settlement, settle
from synsets.wordnet.concepts import retire_synset
from synsets.wordnet.members import edit_member
from workers.models import Run


def test_the_counts_follow_verdicts_edits_made_elsewhere_and_reverts(audited, editor):
    def total():
        counted = {queue.name: queue.open for queue in queue_counts()}
        assert counted == {name: open_findings(name).count() for name in QUEUES}
        for cut in ({"pos": "n"}, {"about": "خزانة"}):
            assert open_count("root", **cut) == narrowed(open_findings("root"), **cut).count()
        return sum(counted.values())

    totals = [total()]
    kept = settle(editor, Settlement(**open_findings("spelling")[0].subject, action="keep"))
    totals.append(total())
    audited()
    assert total() == totals[-1]
    edit_member(editor, "03660909-n", "خزانة", root="خزن")
    totals.append(total())
    retire_synset(editor, open_findings("subset")[0].other)
    totals.append(total())
    assert totals == sorted(set(totals), reverse=True)
    revert(editor, kept.change_id)
    Run.objects.update(inputs={})  # an audit that did not record when it read the wordnet
    assert total() == totals[-1] + 1
