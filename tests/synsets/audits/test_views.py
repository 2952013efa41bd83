import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from synsets.audits.queues import QUEUES
from synsets.models import Member

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_page_says_so_before_any_audit(client_for, lexicographer):
    assert "not been audited" in client_for(lexicographer).get("/audits/").text
    assert "Nothing to look at" in client_for(lexicographer).get("/audits/root/").text


def test_every_queue_opens_for_lexicographers_alone_whatever_the_address(
    audited, client_for, lexicographer, reader
):
    client = client_for(lexicographer)
    assert client_for(reader).get("/audits/").status_code == 403
    assert "Doubtful members" in client.get("/audits/").text
    for queue in set(QUEUES) - {"orphan"}:
        assert "audit-card" in client.get(f"/audits/{queue}/").text, queue
    assert "خزانة" in client.get("/audits/root/", {"about": "خِزانه", "pos": "n"}).text
    assert "audit-card" not in client.get("/audits/root/", {"about": "03660909-n", "pos": "v"}).text
    assert client.get("/audits/root/", {"after": "9" * 30, "pos": "?"}).status_code == 200
    assert client.get("/audits/nothing/").status_code == 404
    assert client.post("/audits/root/settle/").status_code == 400
    assert client.post("/audits/root/undo/").status_code == 400


def test_a_gap_is_offered_the_open_proposals(audited, propose, client_for, lexicographer):
    propose([("04007894-n", "مُنْتَج", 0.9)])
    client = client_for(lexicographer)
    assert 'value="add:مُنْتَج"' in client.get("/audits/gap/").text
    client.post("/audits/gap/settle/", {"synset_id": "04007894-n", "revision": 1, "fix": "add:مُنْتَج"})
    assert Member.objects.get(synset="04007894-n").lemma == "مُنْتَج"


def test_the_api_lists_settles_and_reverts(audited, api_for, lexicographer):
    api = api_for(lexicographer)
    [finding] = api.get("/api/audits/findings/", {"queue": "vowelling"}).json()["results"]
    verdict = api.post("/api/audits/verdicts/", finding | finding["fixes"][0])
    assert verdict.status_code == 201
    assert not Member.objects.filter(lemma="كتب")
    assert api.post("/api/audits/verdicts/", finding | {"action": "keep"}).status_code == 409
    assert {"name": "vowelling", "open": 0, "settled": 1}.items() <= api.get("/api/audits/").json()[0].items()
    api.post(f"/api/changes/{verdict.json()['change']}/revert/")
    assert api.get("/api/audits/verdicts/").json()["results"] == []
    assert api.get("/api/audits/findings/").status_code == 400


def press_on_arabic_layout(page, code, letter):
    page.locator("body").dispatch_event("keydown", {"code": code, "key": letter, "bubbles": True})


def test_one_key_fixes_and_undoes_on_an_arabic_layout(audited, page_for, lexicographer):
    page = page_for(lexicographer, "ar")
    page.goto("/audits/vowelling/")
    assert Axe().run(page, options={"preload": False}).violations_count == 0
    press_on_arabic_layout(page, "KeyA", "ش")
    expect(page.locator(".audit-card")).to_have_count(0)
    assert not Member.objects.filter(lemma="كتب")
    page.wait_for_selector("#audit:not(.htmx-settling):not(.htmx-added)")
    press_on_arabic_layout(page, "KeyU", "ع")
    expect(page.locator(".audited")).to_contain_text("كَتَبَ")
    assert Member.objects.filter(lemma="كتب")


def test_a_correction_is_typed_with_the_buttons_for_marks(audited, page_for, lexicographer):
    page = page_for(lexicographer)
    page.goto("/audits/vowels/?about=خزانة")
    page.keyboard.press("KeyE")
    page.locator("[name=typed]").fill("خ")
    page.get_by_role("button", name="Kasra").click()
    page.keyboard.insert_text("زانة")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("خِزانة")
    assert Member.objects.filter(lemma="خِزانة")
