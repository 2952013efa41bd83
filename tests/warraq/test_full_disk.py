"""Fill a small filesystem under a running site that keeps no reserve, then free it."""

import contextlib
import subprocess
import tempfile
import time
from pathlib import Path

import httpx
import psycopg
import pytest

from tests.synsets.fixtures_review import BOOK
from tests.warraq.fixtures_homes import Home
from warraq.accounts.tokens import create_token
from warraq.backups.writing import write_backup
from warraq.services import postgres

VECTORS = "3 2\nقلم 1 0\nحبر 1 1\nورق 0 1\n".encode()


@pytest.fixture
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        mount = subprocess.run(
            ["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", folder], capture_output=True
        )
        if mount.returncode:
            pytest.skip("needs the right to mount a tmpfs")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture
def site(transactional_db, queue, admin, settings, small_disk, tmp_path):
    headers = {"Authorization": f"Token {create_token(admin, 'trial')}", "Accept-Language": "en"}
    write_backup(tmp_path / "small.zip", lambda *_: None)
    home = Home(settings, small_disk)
    home.environment |= {"WARRAQ_DISK_RESERVE": "0", "TMPDIR": str(small_disk)}
    home.run("restore", tmp_path / "small.zip")
    home.start()
    with httpx.Client(base_url=home.url, headers=headers, timeout=120) as client:
        yield home, client
    home.remove()


def eventually(question):
    deadline = time.monotonic() + 120
    while not (answer := question()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return answer


def ending(client, launched):
    address = f"/api/jobs/{launched.raise_for_status().json()['id']}/"
    return eventually(lambda: (job := client.get(address).json())["finished_at"] and job)


def upload(client, content=VECTORS):
    return client.post("/api/vectors/", data={"name": "mine"}, files={"file": ("mine.txt", content)})


def back_up(client):
    return ending(client, client.post("/api/jobs/", json={"name": "backup"}))


def decide(client, number):
    return client.post(
        "/api/decisions/", json={"synset": BOOK, "lemma": f"كلمة {number}", "verdict": "rejected"}
    )


def decide_until_refused(client):
    """Postgres has room for some more rows in the pages that it already has."""
    for count in range(1, 2000):
        if (reply := decide(client, count)).is_error:
            return count, reply


def fill(ballast):
    with contextlib.suppress(OSError), ballast.open("ab", buffering=0) as file:
        while True:
            file.write(bytes(1 << 20))


def exhaust_the_write_ahead_log(home):
    """Postgres stops altogether when it cannot make the log's next file."""
    place = {"host": str(postgres.address(home.path)), "user": postgres.USER, "dbname": postgres.DATABASE}
    with pytest.raises(psycopg.OperationalError), psycopg.connect(**place, autocommit=True) as database:
        for _ in range(20):
            database.execute("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")


def files(home):
    kept = (path for name in ("runs", "backups", "uploads") for path in (home.path / name).rglob("*"))
    return {path: path.is_file() and path.read_bytes() for path in kept}


def test_a_full_disk_is_named_harms_nothing_and_work_goes_on_once_it_is_freed(site, small_disk):
    home, client = site
    imported, _ = ending(client, upload(client)), back_up(client)
    decide(client, 0).raise_for_status()
    retry, before = f"/api/jobs/{imported['id']}/retry/", files(home)

    fill(small_disk / "ballast")
    assert [upload(client, content).status_code for content in (VECTORS, VECTORS * 100_000)] == [507, 507]
    for job in (ending(client, client.post(retry)), back_up(client)):
        assert job["error"].startswith("The disk is full")
    fill(small_disk / "ballast")
    acknowledged, refusal = decide_until_refused(client)
    assert (refusal.status_code, refusal.json()["detail"][:16]) == (507, "The disk is full")
    exhaust_the_write_ahead_log(home)
    assert "The disk is full" in client.get("/sign-in/").text
    assert files(home) == before

    (small_disk / "ballast").unlink()
    eventually(lambda: client.get("/health/").is_success)
    assert eventually(lambda: client.get("/api/decisions/").json().get("count")) == acknowledged
    assert decide(client, acknowledged).is_success
    assert [ending(client, upload(client))["state"], back_up(client)["state"]] == ["done", "done"]
    assert client.get("/api/vectors/mine/neighbours/?word=قلم").json()["neighbours"][0]["word"] == "حبر"
