import re

import pytest
from playwright.sync_api import expect

from synsets.audits.queues import open_findings
from synsets.models import AuditVerdict, Member
from synsets.wordnet.members import add_member


def form_of(page):
    """What the table sends with every row ticked and its first fix chosen."""
    sent = {"finding": re.findall(r'name="finding" value="(\d+)"', page)}
    return sent | dict(reversed(re.findall(r'name="((?:fix|revision)-\d+)" value="([^"]*)"', page)))


def roots():
    return dict(Member.objects.filter(lemma__in=["خزانة", "دَفْتَر"], order=9).values_list("lemma", "root"))


def test_a_row_whose_synset_has_changed_is_passed_over(audited, client_for, lexicographer, editor):
    client = client_for(lexicographer)
    sent = form_of(client.get("/audits/root/table/").text)
    add_member(editor, "03660909-n", "دار كتب")
    assert "had changed meanwhile: 1" in client.post("/audits/root/table/", sent, follow=True).text
    assert roots() == {"خزانة": "", "دَفْتَر": "دفتر"}
    assert AuditVerdict.objects.count() == len(sent["finding"]) - 1


def test_rows_are_kept_as_they_are_and_a_bad_form_changes_nothing(audited, client_for, lexicographer):
    client = client_for(lexicographer)
    sent = form_of(client.get("/audits/root/table/").text)
    for wrong in ({"finding": []}, {"finding": ["x"]}, {f"fix-{sent['finding'][-1]}": "gap:"}):
        assert client.post("/audits/root/table/", sent | wrong).status_code == 400
    assert not AuditVerdict.objects.exists()
    client.post("/audits/root/table/", sent | {"keep": "1"})
    assert (open_findings("root").count(), set(roots().values())) == (0, {""})
    assert client.get("/audits/gap/table/").status_code == 404


def test_the_api_settles_a_list(audited, api_for, lexicographer):
    api = api_for(lexicographer)
    findings = api.get("/api/audits/findings/", {"queue": "root"}).json()["results"]
    verdicts = [finding | finding["fixes"][0] for finding in findings]
    assert len(api.post("/api/audits/verdicts/", verdicts).json()) == len(findings) > 1
    assert api.post("/api/audits/verdicts/", verdicts).json() == []
    assert roots() == {"خزانة": "خزن", "دَفْتَر": "دفتر"}


@pytest.mark.django_db(transaction=True)
def test_three_keys_apply_a_page_of_fixes_and_undo_it(audited, page_for, lexicographer):
    page = page_for(lexicographer)
    page.goto("/audits/root/table/")
    page.keyboard.press("KeyT")
    with page.expect_navigation():
        page.keyboard.press("KeyA")
    expect(page.get_by_text("You have reached the end")).to_be_visible()
    assert roots() == {"خزانة": "خزن", "دَفْتَر": "دفتر"}
    page.keyboard.press("KeyU")
    expect(page.get_by_role("checkbox", name="خزانة")).to_be_visible()
    assert set(roots().values()) == {""}
