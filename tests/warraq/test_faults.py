"""Short runs of the faults that the product must survive."""

import re
import subprocess
import sys
import time

import yaml

from benchmarks.faults import BYSTANDERS, STOPPERS
from benchmarks.workloads import WORKLOADS
from tests.settings import CHECKOUT
from tests.synsets.fixtures_review import BOOK
from warraq.backups.writing import write_backup
from workers.launch import launch
from workers.registry import job_kinds


def test_the_full_fault_run_has_work_for_every_kind_of_job():
    product = {name for name, kind in job_kinds().items() if not kind.work.__module__.startswith("tests.")}
    assert set(WORKLOADS) == product


def test_killing_each_process_loses_no_decision(transactional_db, propose, own_home, tmp_path):
    propose([(BOOK, f"كلمة {number}", 0.5) for number in range(2000)])
    write_backup(tmp_path / "queue.zip", lambda *_: None)
    own_home.run("restore", tmp_path / "queue.zip")
    script = [
        sys.executable,
        "-m",
        "benchmarks.faults",
        "--kills",
        str(len(BYSTANDERS + STOPPERS)),
        "--jobs",
        "backup,index",
    ]
    done = subprocess.run(
        script, env=own_home.environment, cwd=CHECKOUT, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "acknowledged decisions are there" in done.stdout


def test_the_compose_files_commands_run_on_a_separate_postgres_and_redis(
    site_environment, queue, admin, own_home
):
    services = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]
    own_home.environment |= site_environment

    def here(arguments):
        return [re.sub(r"[\d.]+:8000", f"127.0.0.1:{own_home.port}", argument) for argument in arguments]

    own_home.started += [own_home.command(*here(services[name]["command"])) for name in ("web", "worker")]
    job = launch("backup", admin)
    # Celery and the Redis client name a socket differently; over TCP, as in the file, they agree.
    for_checks = {
        **own_home.environment,
        "REDIS_URL": site_environment["REDIS_URL"].replace("redis+socket", "unix"),
    }
    deadline = time.monotonic() + 120
    for name in ("web", "worker"):
        check = [sys.executable, *here(services[name]["healthcheck"]["test"][2:])]
        while subprocess.run(check, env=for_checks, capture_output=True).returncode:
            assert time.monotonic() < deadline
    while not job.is_finished:
        assert time.monotonic() < deadline
        time.sleep(0.2)
        job.refresh_from_db()
    assert job.state == "done"
