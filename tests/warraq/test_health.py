import io
import zipfile
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from lexicon.uploads import store_uploads
from warraq.health.checks import checks
from workers.disk import free_bytes
from workers.errors import Failure
from workers.launch import run_here
from workers.models import Job


@pytest.fixture(autouse=True)
def small_reserve(settings):
    settings.DISK_RESERVE = 1


def unwell():
    return [check.name for check in checks() if not check.is_well]


def test_admins_alone_are_told_of_jobs_that_no_worker_takes(client_for, admin, editor):
    Job.objects.create(name="audit", actor=admin)
    assert unwell() == []
    Job.objects.update(created_at=timezone.now() - timedelta(minutes=5))
    assert unwell() == ["workers"]
    told = ["needs attention" in client_for(user).get("/jobs/activity/").text for user in (admin, editor)]
    assert told == [True, False]


def test_jobs_and_uploads_stop_at_the_reserve_while_people_still_work(
    transactional_db, settings, home, client_for, admin
):
    settings.DISK_RESERVE = 2 * free_bytes()
    with pytest.raises(Failure, match="disk is full"):
        run_here("backup", admin)
    with pytest.raises(OSError, match="No space"):
        store_uploads([SimpleUploadedFile("a.txt", b"text")])
    assert list((home / "uploads").iterdir()) == []
    assert client_for(admin).post("/people/policy/", {"two_reviewers": "on"}).status_code == 302
    assert unwell() == ["disk", "backups"]
    settings.DISK_RESERVE = 1
    run_here("backup", admin)
    assert unwell() == []


def test_an_admin_downloads_a_backup_and_no_other_file(transactional_db, api_for, admin):
    run_here("backup", admin)
    [listed] = api_for(admin).get("/api/backups/").json()["results"]
    file = api_for(admin).get(f"/api/backups/{listed['name']}").getvalue()
    assert listed["name"].startswith("requested-")
    assert b"admin" in zipfile.ZipFile(io.BytesIO(file)).read("tables/lexicon_user")
    assert api_for(admin).get("/api/backups/..").status_code == 404
