import zipfile
from datetime import timedelta

import pytest
from django.utils import timezone

from lexicon.errors import BadInput
from lexicon.models import User
from lexicon.roles import system_user
from synsets.models import Decision, Proposal
from synsets.review.deciding import decide
from synsets.review.exporting import export_proposals
from synsets.review.voting import Ruling
from synsets.wordnet.exporting import export_wordnet
from tests.synsets.fixtures_review import BOOK, QUEUE
from warraq.backups import schedule
from warraq.backups.restoring import restore_backup
from warraq.backups.writing import write_backup
from workers.models import Job


def quietly(*_):
    pass


def exports():
    return b"".join(export_wordnet("tab")), b"".join(export_proposals("p.csv"))


@pytest.fixture
def backup(transactional_db, queue, propose, lexicographer, tmp_path):
    run = propose(QUEUE).runs.get()
    (run.folder / "model.npy").write_bytes(b"weights")
    decide(lexicographer, Ruling(BOOK, "كِتَاب", "accepted"))
    write_backup(tmp_path / "backup.zip", quietly)
    return tmp_path / "backup.zip", run


def test_a_restored_backup_gives_equal_exports_and_work_goes_on(backup, lexicographer):
    path, run = backup
    before = exports()
    decide(lexicographer, Ruling(BOOK, "سِفْر", "accepted"))
    (run.folder / "model.npy").unlink()
    restore_backup(path, quietly)
    assert exports() == before
    assert (run.folder / "model.npy").read_bytes() == b"weights"
    assert Proposal.objects.count() == len(QUEUE)
    decide(User.objects.get(username="lexicographer"), Ruling(BOOK, "سِفْر", "rejected"))
    assert Decision.objects.count() == 2


def test_a_damaged_backup_changes_nothing(backup, tmp_path):
    before = exports()
    with zipfile.ZipFile(backup[0]) as whole, zipfile.ZipFile(tmp_path / "cut.zip", "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, b"" if name == "tables/lexicon_user" else whole.read(name))
    (tmp_path / "text.zip").write_text("not a zip")
    for name in ("cut.zip", "text.zip"):
        with pytest.raises(BadInput, match=f"{name}: This is not a Warraq backup, or it is damaged"):
            restore_backup(tmp_path / name, quietly)
    assert exports() == before


def test_a_backup_is_due_daily_and_only_the_latest_are_kept(transactional_db, admin, home):
    job = Job.objects.create(name="load", actor=admin, state="done")
    schedule.launch_if_due()
    assert Job.objects.count() == 1
    Job.objects.filter(pk=job.pk).update(created_at=timezone.now() - timedelta(hours=25))
    schedule.launch_if_due()
    schedule.launch_if_due()
    assert Job.objects.filter(name="backup").count() == 1
    (home / "backups").mkdir()
    for day in range(10):
        (home / "backups" / f"daily-2020010{day}.zip").touch()
    (home / "backups" / ".daily-20200110.zip.part").touch()
    newest = schedule.back_up("daily", quietly)
    assert sorted((home / "backups").iterdir())[schedule.KEPT - 1 :] == [newest]


def test_a_restore_that_fails_half_way_through_a_file_leaves_no_half_file(backup, tmp_path):
    path, run = backup
    (run.folder / "model.npy").unlink()
    (tmp_path / "bad.zip").write_bytes(path.read_bytes().replace(b"weights", b"w?ights"))
    with pytest.raises(BadInput, match="damaged"):
        restore_backup(tmp_path / "bad.zip", quietly)
    restore_backup(path, quietly)
    assert (run.folder / "model.npy").read_bytes() == b"weights"


def test_a_failed_daily_backup_is_tried_again_within_hours(db):
    Job.objects.create(
        name="backup", actor=system_user(), state="failed", created_at=timezone.now() - timedelta(hours=2)
    )
    schedule.launch_if_due()
    assert Job.objects.first().state == "queued"
