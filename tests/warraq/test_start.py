"""`warraq start` as a person runs it: its own services, a real worker, a browser."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import psutil
import pytest
import wn.lmf
from playwright.sync_api import expect

from benchmarks.browsing import free_port
from tests.settings import CHECKOUT, SERVICES_HOME
from warraq.services.programs import program

PASSWORD = "a reed pen and an inkwell"


class Home:
    def __init__(self, settings):
        # Not under pytest's own folder, which Postgres's user may not enter when the tests run as root.
        self.path, self.port, self.started = Path(tempfile.mkdtemp()), free_port(), []
        (self.path / "programs").symlink_to(Path(program(SERVICES_HOME, "postgres")).parents[1])
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "warraq.settings",
            "WARRAQ_HOME": str(self.path),
            "WARRAQ_CACHE": str(settings.CACHE),
            "WARRAQ_MIRROR": str(settings.MIRROR or ""),
        }
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self, *arguments, **options):
        command = [sys.executable, CHECKOUT / "manage.py", *arguments]
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, text=True, **options)

    def run(self, *arguments):
        process = self.command(*arguments)
        output = process.communicate()[0]
        assert process.returncode == 0
        return output

    def start(self):
        self.started.append(process := self.command("start", "--port", str(self.port)))
        assert self.url in process.stdout.readline()
        return process

    def processes(self):
        """Every living process that was started for this home."""
        mine = []
        for process in psutil.process_iter(["environ", "cwd", "status"]):
            home = (process.info["environ"] or {}).get("WARRAQ_HOME", "")
            if process.info["status"] != "zombie" and str(self.path) in f"{home} {process.info['cwd']}":
                mine.append(process)
        return mine

    def remove(self):
        for process in self.started:
            process.send_signal(signal.SIGINT)
            process.communicate()
        shutil.rmtree(self.path)


@pytest.fixture
def own_home(settings):
    yield (home := Home(settings))
    home.remove()


def test_start_recovers_from_being_killed_and_leaves_nothing_behind(own_home):
    own_home.run("load", "demo")  # a home that is not empty downloads nothing
    assert own_home.processes() == []
    own_home.start().kill()
    assert own_home.processes() != []
    second = own_home.start()
    assert httpx.get(f"{own_home.url}/health/").json() == {"status": "ok"}
    assert own_home.command("start", stderr=subprocess.PIPE).communicate()[1].count("running already") == 1
    second.kill()
    for process in own_home.processes():
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    third = own_home.start()
    assert '"total"' in own_home.run("search", "كتاب", "--json")
    third.send_signal(signal.SIGINT)
    assert (second.wait(), third.wait()) == (-signal.SIGKILL, 0)
    assert own_home.processes() == []


def test_a_home_that_postgres_cannot_reach_is_refused_not_loosened(own_home):
    own_home.environment["WARRAQ_HOME"] = str(own_home.path / "inner")
    (own_home.path / "inner").mkdir()
    (own_home.path / "inner" / "programs").symlink_to(own_home.path / "programs")
    command = own_home.command("invite", stderr=subprocess.PIPE)
    complaint = command.communicate()[1]
    assert ("cannot reach" in complaint) == bool(command.returncode) == (os.geteuid() == 0)
    assert own_home.path.stat().st_mode & 0o777 == 0o700


def join_as_first_admin(page, link):
    page.goto(link)
    page.get_by_label("Username").fill("founder")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.get_by_role("button", name="Save and sign in").click()


def accept_first_card_and_find_it_exported(page, site, tmp_path):
    card = page.locator(".review-card:visible")
    card.wait_for(timeout=900_000)
    synset, lemma = card.get_attribute("data-card").split(" ", 1)
    page.wait_for_load_state()
    with page.expect_response("**/decide/**"):
        page.keyboard.press("a")
    page.goto(f"{site}/wordnet/exchange/")
    with page.expect_download(timeout=300_000) as download:
        page.get_by_role("link", name="WN-LMF").first.click()
    download.value.save_as(tmp_path / "awn.xml")
    entries = wn.lmf.load(tmp_path / "awn.xml", progress_handler=None)["lexicons"][0]["entries"]
    senses = [
        sense for entry in entries if entry["lemma"]["writtenForm"] == lemma for sense in entry["senses"]
    ]
    assert any(sense["synset"].endswith(synset) for sense in senses)
    return len(entries)


def test_from_no_account_through_a_worker_to_an_exported_member(worker, wordnet, page_for, tmp_path):
    from warraq.accounts.people import first_admin_link

    page = page_for(None)
    join_as_first_admin(page, first_admin_link())
    expect(page.get_by_text("There are no proposals yet")).to_be_visible()
    (tmp_path / "words.csv").write_text("arabic,english\nكِتَاب,book\nكِتَاب,volume\nلِوَاء,flag\n")
    page.goto("/lexicons/")
    page.locator("[type=file]").set_input_files(tmp_path / "words.csv")
    page.get_by_role("button", name="Import").click()
    page.wait_for_load_state()
    page.goto("/jobs/new/propose/")
    page.get_by_role("button", name="Launch").click()
    expect(page.locator("[data-state]")).to_have_text("Done", timeout=180_000)
    page.goto("/review/")
    accept_first_card_and_find_it_exported(page, "", tmp_path)


def test_an_empty_home_ends_with_the_whole_of_arabic_wordnet_under_review(
    shared_data, own_home, browser, tmp_path
):
    link = re.search(r"http\S+", own_home.start().stdout.readline())[0]
    with browser.new_context(locale="en") as context:
        page = context.new_page()
        join_as_first_admin(page, link)
        assert accept_first_card_and_find_it_exported(page, own_home.url, tmp_path) > 15_000
