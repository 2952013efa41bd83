import logging
import re

import pytest
from django.db import OperationalError
from django.test import Client

from warraq.accounts.invitations import invite
from warraq.accounts.tokens import create_token
from warraq.logs import Formatter
from warraq.services import daemon
from workers.launch import launch
from workers.queued import run_queued


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(Formatter())
    return caplog


def test_a_refused_request_is_logged_with_its_user_duration_and_cause(log, client_for, admin):
    client_for(admin).post(f"/people/{admin.pk}/access/", {"role": "reader"})
    line = r"[\d-]+T[\d:+]+ WARNING warraq.requests: POST /people/\d+/access/ 400 user=admin \d+ ms The site"
    assert re.match(line, log.text)


def test_a_tokens_owner_is_named_and_quick_reading_is_not_logged(log, reader):
    script = Client(headers={"Authorization": f"Token {create_token(reader, 'script')}"})
    script.get("/api/tokens/")
    script.get("/api/people/")
    [line] = log.messages
    assert line.startswith("GET /api/people/ 403 user=reader")


@pytest.mark.parametrize("query", ["قلم", "%D9%82%D9%84%D9%85"])
def test_arabic_in_an_address_is_logged_as_arabic(log, db, query):
    Client().get(f"/api/people/?q={query}")
    assert "GET /api/people/?q=قلم 401" in log.text


def test_no_link_or_password_reaches_the_log(log, admin):
    link = invite(admin, "editor")
    Client(enforce_csrf_checks=True).post(link)
    Client().post(link, {"username": "x", "password1": "a secret", "password2": "another"})
    logging.getLogger("kombu").error("Cannot reach redis://:a-secret@host/0")
    assert "POST /join/…/ 403" in log.text
    assert link.split("/")[2] not in log.text and "secret" not in log.text


def test_a_failed_job_is_logged_with_its_cause(log, admin, monkeypatch):
    monkeypatch.setattr("warraq.jobs.back_up", lambda *_: 1 / 0)
    run_queued((job := launch("backup", admin)).pk)
    assert f"job={job.pk} (backup) user=admin failed in 0:00:" in log.text
    assert "ZeroDivisionError" in log.text


@pytest.mark.parametrize(
    ("address", "kind"), [("/credits/", "text/html"), ("/api/jobs/", "application/json")]
)
def test_losing_postgres_before_any_view_is_called_by_its_name(
    log, client_for, admin, monkeypatch, address, kind
):
    def fail(_request):
        raise OperationalError("connection refused")

    client = client_for(admin)
    client.raise_request_exception = False
    monkeypatch.setattr("django.contrib.auth.get_user", fail)
    response = client.get(address)
    assert (response.status_code, response["Content-Type"].partition(";")[0]) == (503, kind)
    assert "The database did not answer" in response.text
    assert "OperationalError: connection refused" in log.text


def test_a_long_log_is_cut_under_its_writer(home, monkeypatch):
    monkeypatch.setattr(daemon, "LARGEST_LOG", 5)
    (home / "logs").mkdir()
    with (home / "logs" / "web.log").open("ab", buffering=0) as writer:
        for line in (b"oldest\n", b"earlier\n"):
            writer.write(line)
            daemon.trim_logs(home)
        writer.write(b"now\n")
    kept = {path.name: path.read_text() for path in (home / "logs").iterdir()}
    assert kept == {"web.log": "now\n", "web.log.1": "earlier\n"}
