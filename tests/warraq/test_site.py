import io
import os
import subprocess
import sys

from django.core.management import call_command

from tests.settings import CHECKOUT
from warraq.translations import catalogue, untranslated


def test_the_arabic_interface_is_complete():
    assert list(untranslated()) == []


def test_translations_keep_their_placeholders():
    assert [(message.id, errors) for message, errors in catalogue().check()] == []


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, stdout=io.StringIO())


def test_the_openapi_schema_is_valid_and_has_its_page(page_for, reader):
    call_command("spectacular", validate=True, fail_on_warn=True, stdout=io.StringIO())
    page = page_for(reader)
    page.goto("/api/")
    assert page.locator(".opblock-summary-path").first.get_attribute("data-path").startswith("/api/")


def test_pages_load_nothing_from_another_host(client_for, reader):
    assert "default-src 'self'" in client_for(reader).get("/credits/")["Content-Security-Policy"]


def test_the_deployment_check_is_clean_under_https():
    environment = {
        **os.environ,
        "WARRAQ_URL": "https://example.org",
        "DJANGO_SETTINGS_MODULE": "warraq.settings",
    }
    del environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
    command = [sys.executable, "-m", "django", "check", "--deploy", "--fail-level", "WARNING"]
    checked = subprocess.run(command, env=environment, cwd=CHECKOUT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


def test_the_schema_comes_as_yaml_or_json(client_for, reader):
    client = client_for(reader)
    assert client.get("/api/schema/").text.startswith("openapi: 3")
    assert "/api/jobs/" in client.get("/api/schema/", headers={"Accept": "application/json"}).json()["paths"]
