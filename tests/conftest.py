"""Real Postgres, Redis, Celery and Chromium for every test that asks."""

import hypothesis
import pytest
from django.db import connection
from django.test import Client
from django.utils import translation
from rest_framework.test import APIClient

from lexicon.models import User
from tests.chromium import find_chromium
from tests.settings import CHECKOUT, SERVICES_HOME
from warraq import processes
from warraq.services.lease import private_services

pytest_plugins = [
    ".".join(path.relative_to(CHECKOUT).with_suffix("").parts)
    for path in sorted(CHECKOUT.glob("tests/**/fixtures_*.py"))
]

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50
)
hypothesis.settings.load_profile("seeded")

SHARED_DATA = CHECKOUT.parent / "shared" / "data"


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    with private_services(SERVICES_HOME):
        yield


@pytest.fixture(autouse=True)
def home(settings, tmp_path_factory):
    """Each test has an empty home folder; only the cache is shared."""
    settings.HOME = tmp_path_factory.mktemp("home")
    translation.activate("en")
    return settings.HOME


@pytest.fixture(autouse=True)
def no_downloads(monkeypatch):
    def refuse(downloader, url, *_):
        raise OSError(f"tests do not download {url}")

    monkeypatch.setattr("pooch.HTTPDownloader.__call__", refuse)


@pytest.fixture
def shared_data(settings):
    """The real data, which also becomes the mirror."""
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the real data in ../shared/data")
    settings.MIRROR = SHARED_DATA
    return SHARED_DATA


def _person(role):
    @pytest.fixture(name=role)
    def person(db):
        return User.objects.create_user(role, password="a long test password", role=role)

    return person


reader, lexicographer, editor, admin = map(_person, ("reader", "lexicographer", "editor", "admin"))


@pytest.fixture
def client_for(db):
    def signed_in(user):
        client = Client()
        if user is not None:
            client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return signed_in


@pytest.fixture
def api_for(db):
    def signed_in(user):
        client = APIClient()
        client.default_format = "json"
        client.force_authenticate(user)
        return client

    return signed_in


@pytest.fixture
def site_environment(transactional_db, settings):
    """What another process needs to work on this test's database and home."""
    database = connection.settings_dict
    return {
        "DJANGO_SETTINGS_MODULE": "warraq.settings",
        "DATABASE_URL": f"postgres://{database['USER']}@/{database['HOST']}/{database['NAME']}",
        "REDIS_URL": settings.CELERY_BROKER_URL,
        "WARRAQ_HOME": str(settings.HOME),
        "WARRAQ_CACHE": str(settings.CACHE),
        "WARRAQ_MIRROR": str(settings.MIRROR or ""),
    }


@pytest.fixture
def worker(site_environment, settings, monkeypatch):
    """The product's Celery workers. Ask for `shared_data` first if they need the mirror."""
    for name, value in site_environment.items():
        monkeypatch.setenv(name, value)
    running = processes.workers(settings.HOME)
    for process in running:
        process.ensure_running()
    yield running
    for process in running:
        process.stop()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # a busy machine is slow, not wrong
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic"]
        )
        yield launched
        launched.close()


@pytest.fixture
def page_for(transactional_db, browser, live_server, client_for, settings):
    """A page that takes paths: `page.goto("/review/")`. A script error or a CSP refusal fails the test."""
    contexts, errors = [], []

    def signed_in(user, language="en"):
        context = browser.new_context(base_url=live_server.url, locale=language)
        contexts.append(context)
        if user is not None:
            session = client_for(user).cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        return page

    yield signed_in
    for context in contexts:
        context.close()
    assert errors == []
