import errno
import os
import time
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.workers import sample_jobs
from workers.errors import Failure
from workers.launch import cancel, launch, retry, run_here
from workers.models import Job, Run
from workers.queued import run_queued
from workers.runner import holding
from workers.runs import KEPT, current_run
from workers.sweep import MOST_ATTEMPTS, sweep


@pytest.fixture
def calling(admin, monkeypatch):
    def run(body):
        monkeypatch.setattr(sample_jobs.call, "body", body, raising=False)
        return run_here("call", admin)

    return run


def abandoned(admin, **fields):
    long_ago = timezone.now() - timedelta(minutes=1)
    fields = {"state": "running", "attempt": 1, "settings": {"upto": 2}, **fields}
    return Job.objects.create(name="squares", actor=admin, created_at=long_ago, **fields)


def test_a_job_records_its_settings_log_and_result(admin):
    job = run_here("squares", admin, {"upto": "4", "loud": "no"})
    assert (job.state, job.settings) == ("done", {"upto": 4, "loud": False})
    assert job.changes == {"Squares": [0, 1, 4, 9]}
    assert job.log.endswith("squared")
    assert current_run("squares").summary == {"Sum": 14}


@pytest.mark.parametrize("given", [{"upto": "-1"}, {"up": "1"}, {"loud": "perhaps"}])
def test_a_bad_setting_is_named(admin, given):
    with pytest.raises(Failure, match=next(iter(given))):
        launch("squares", admin, given)


def test_a_failed_job_leaves_the_run_before_it(admin, calling):
    run_here("squares", admin)
    before = current_run("squares")

    def fail(context):
        context.start_run("squares")
        context.map(sample_jobs.square, [1, -1])

    with pytest.raises(Failure, match="No negative"):
        calling(fail)
    assert list(Run.objects.all()) == [before] == [current_run("squares")]
    assert Job.objects.first().error_sentence == "No negative numbers."


def test_a_full_disk_is_called_by_its_name(calling):
    def fill(context):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(Failure, match="disk is full"):
        calling(fill)
    assert "disk is full" in Job.objects.get().error_sentence


def test_a_stale_attempt_cannot_publish(calling):
    def overtaken(context):
        run = context.start_run("squares")
        Job.objects.update(attempt=2)
        context.publish(run)

    with pytest.raises(Failure):
        calling(overtaken)
    assert current_run("squares") is None


def test_a_running_job_stops_when_cancelled(transactional_db, calling):
    def cancelled(context):
        cancel(Job.objects.get())
        context.progress(1, 2, "half")
        return {"Reached": True}

    with pytest.raises(Failure, match="cancelled"):
        calling(cancelled)
    assert (Job.objects.get().state, Job.objects.get().summary) == ("cancelled", [])


def test_a_cancelled_job_never_starts_and_can_be_retried(admin):
    job = launch("squares", admin, {"upto": 2})
    cancel(job)
    run_queued(job.pk)
    assert current_run("squares") is None
    run_queued(retry(job, admin).pk)
    assert current_run("squares").summary == {"Sum": 1}


def test_one_job_follows_another(admin, monkeypatch):
    monkeypatch.setattr(sample_jobs.follower, "wanted", True)
    run_queued(launch("squares", admin).pk)
    assert Job.objects.get(name="follower").state == "queued"


def test_old_runs_and_their_files_are_cleared(admin, home):
    for _ in range(KEPT + 3):
        run_here("squares", admin)
    assert Run.objects.count() == len(list((home / "runs").iterdir())) == KEPT + 1


def test_the_sweep_requeues_only_jobs_whose_lock_is_gone(admin):
    dead, alive, hopeless = abandoned(admin), abandoned(admin), abandoned(admin, attempt=MOST_ATTEMPTS)
    with holding(alive.pk):
        sweep()
    states = dict(Job.objects.values_list("pk", "state"))
    assert states == {dead.pk: "queued", alive.pk: "running", hopeless.pk: "failed"}


def test_shards_are_shared_with_a_real_worker(worker, calling):
    def until_shared(context):
        deadline = time.monotonic() + 120
        while (seen := set(context.map(sample_jobs.process_id, [0.05] * 6))) == {os.getpid()}:
            assert time.monotonic() < deadline
        return {"Processes": len(seen)}

    assert calling(until_shared).changes["Processes"] > 1


def test_workers_give_way_to_the_session_that_started_them(worker):
    # Linux shares the processor equally between sessions, whatever the niceness within each.
    for process in (each.daemon.process() for each in worker):
        while process.name() == "nice":
            time.sleep(0.01)
        assert (os.getsid(process.pid), process.nice()) == (os.getsid(0), min(os.nice(0) + 10, 19))


def test_a_former_admin_cannot_repeat_an_admins_job(api_for, editor):
    listed, imported = (
        Job.objects.create(name=name, actor=editor, state="failed") for name in ("squares", "call")
    )
    statuses = [api_for(editor).post(f"/api/jobs/{job.pk}/retry/").status_code for job in (listed, imported)]
    assert statuses == [403, 200]
