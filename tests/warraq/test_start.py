"""`warraq start` as a person runs it: its own services, a real worker, a browser."""

import contextlib
import os
import re
import signal
import subprocess

import httpx
import psutil
from playwright.sync_api import expect

from tests.warraq.journeys import accept_first_card_and_find_it_exported, join_as_first_admin
from warraq.accounts.invitations import first_admin_link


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


def test_from_no_account_through_a_worker_to_an_exported_member(worker, wordnet, page_for, tmp_path):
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
