import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from synsets.models import Decision, Member, Remark
from synsets.review.deciding import decide
from synsets.review.voting import Ruling
from tests.synsets.fixtures_review import BOOK, FLAG, QUEUE
from warraq.accounts.people import change_policy
from workers.runs import current_run


def word_on(page):
    return page.locator(".review-card:visible input")


def press_and_save(page, key):
    with page.expect_response(
        lambda response: response.request.method == "POST" and "/cards/" not in response.url
    ):
        page.keyboard.press(key)


def test_keys_accept_reject_skip_and_undo(page_for, queue, lexicographer):
    page = page_for(lexicographer, "ar")
    page.goto("/review/")
    # On an Arabic layout the same key sends another letter.
    with page.expect_response("**/decide/**"):
        page.locator("body").dispatch_event("keydown", {"key": "ش", "code": "KeyA"})
    press_and_save(page, "2")
    press_and_save(page, "s")
    expect(word_on(page)).to_have_value("عَلَم")
    assert list(Decision.objects.order_by("id").values_list("verdict", "reason")) == [
        ("accepted", ""),
        ("rejected", "broader"),
    ]
    press_and_save(page, "u")
    press_and_save(page, "u")
    expect(word_on(page)).to_have_value("سِفْر")
    assert Decision.objects.get().lemma == "كِتَاب"


def test_a_word_is_corrected_with_the_mark_buttons(page_for, propose, lexicographer):
    propose([(BOOK, "سفر", 0.9)])
    page = page_for(lexicographer)
    page.goto("/review/")
    page.keyboard.press("e")
    word_on(page).evaluate("word => word.setSelectionRange(1, 1)")
    page.get_by_role("button", name="Kasra").click()
    press_and_save(page, "Enter")
    expect(page.get_by_text("Nothing is left to review here")).to_be_visible()
    assert Member.objects.get(source="review").lemma == "سِفر"


def test_a_failed_save_is_shown_and_its_card_comes_back(page_for, queue, lexicographer, colleague):
    page = page_for(lexicographer)
    failures = ["connectionrefused"]
    page.route("**/decide/**", lambda route: route.abort(failures.pop()) if failures else route.continue_())
    page.goto("/review/")
    page.keyboard.press("a")
    expect(page.get_by_role("alert")).to_contain_text("was not saved")
    expect(word_on(page)).to_have_value("كِتَاب")
    decide(colleague, Ruling(BOOK, "كِتَاب", "rejected"))
    page.keyboard.press("a")
    expect(page.get_by_role("alert")).to_contain_text("colleague has already rejected")


def test_a_double_review_is_settled_by_an_editor(page_for, queue, admin, lexicographer, colleague, editor):
    change_policy(admin, two_reviewers=True)
    first, second, third = map(page_for, (lexicographer, colleague, editor))
    first.goto("/review/")
    first.keyboard.press("c")
    first.keyboard.type("<b>Sure?</b>")
    with first.expect_response("**/decide/**"):
        first.get_by_role("button", name="I would accept").click()
    second.goto("/review/")
    expect(second.locator(".review-card:visible")).to_contain_text("<b>Sure?</b>")
    press_and_save(second, "r")
    third.goto("/team/")
    third.get_by_role("link", name="كِتَاب").first.click()
    third.get_by_role("button", name="Accept").click()
    expect(third.get_by_role("heading", level=1)).to_contain_text("Accepted")
    assert Member.objects.get(source="review").evidence["reviewers"] == ["lexicographer", "editor"]


def test_the_table_decides_in_bulk_and_row_by_row(page_for, queue, lexicographer):
    page = page_for(lexicographer)
    page.goto(f"/proposals/?synset={BOOK}")
    page.get_by_label("Tick all").check()
    page.locator("#bulk").get_by_role("button", name="Reject").click()
    expect(page.get_by_text("No proposal matches.")).to_be_visible()
    page.goto("/review/by-synset/")
    page.locator(".verdict").get_by_role("button", name="Accept").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".verdict").get_by_role("button", name="Accept")).to_be_visible()
    assert list(Decision.objects.values_list("verdict", flat=True)) == ["rejected"] * 2


def test_a_run_is_rolled_back(page_for, queue, propose, admin):
    propose(QUEUE[1:])
    page = page_for(admin)
    page.goto("/runs/")
    expect(page.locator("section", has_text="Proposals gone")).to_contain_text("كِتَاب")
    page.get_by_role("button", name="Go back to this run").click()
    page.goto("/review/")
    expect(word_on(page)).to_have_value("كِتَاب")
    assert current_run("proposals") == queue


@pytest.mark.parametrize("address", ["/review/", "/proposals/"])
def test_queries_do_not_grow_with_the_cards(client_for, propose, lexicographer, address):
    def queries(rows):
        propose(rows)
        client = client_for(lexicographer)
        client.get(address)
        with CaptureQueriesContext(connection) as captured:
            assert rows[-1][1] in client.get(address).text
        return len(captured)

    assert queries(QUEUE[:1]) == queries(QUEUE)


def test_the_dashboard_gives_the_real_acceptance_rates(client_for, api_for, queue, lexicographer):
    for synset, lemma, verdict in [
        (BOOK, "كِتَاب", "accepted"),
        (BOOK, "سِفْر", "rejected"),
        (FLAG, "لِوَاء", "accepted"),
    ]:
        decide(lexicographer, Ruling(synset, lemma, verdict))
    figures = api_for(lexicographer).get("/api/dashboard/").json()
    assert [(rate["name"], rate["accepted"]) for rate in figures["rates_by_score"]] == [
        (90, 1),
        (80, 0),
        (70, 1),
    ]
    nouns = figures["coverage_by_pos"][0]
    assert (nouns["synsets"], nouns["covered"], nouns["added"]) == (9, 8, 2)
    assert "67%" in client_for(lexicographer).get("/dashboard/").text
    assert "89%" in client_for(lexicographer).get("/dashboard/coverage/").text


def test_the_api_deals_decides_comments_and_undoes(api_for, queue, lexicographer):
    api = api_for(lexicographer)
    card = api.post("/api/proposals/deal/?min_score=75").json()[0]
    pair = {"synset": card["synset"], "lemma": card["lemma"]}
    vote = api.post("/api/decisions/", {**pair, "verdict": "accepted"}).json()
    assert api.post("/api/decisions/", [{**pair, "verdict": "rejected"}]).status_code == 409
    assert api.get("/api/proposals/").json()["count"] == len(QUEUE) - 1
    assert api.get("/api/decisions/?verdict=accepted&pos=n").json()["results"][0]["lemma"] == "كِتَاب"
    assert api.post("/api/proposals/comments/", {**pair, "text": "صحيح"}).status_code == 201
    assert api.post(f"/api/changes/{vote['change']}/revert/").status_code == 200
    assert (Decision.objects.count(), Remark.objects.count()) == (0, 1)


def test_a_page_dealt_just_before_the_first_run_goes_on_waiting(
    client_for, propose, lexicographer, monkeypatch
):
    def deal_as_the_run_is_published(*_):
        propose(QUEUE)
        return []

    monkeypatch.setattr("synsets.review.dealing.deal", deal_as_the_run_is_published)
    assert 'hx-trigger="every 2s"' in client_for(lexicographer).get("/review/").text


def test_the_api_pages_the_queue_and_counts_it(api_for, queue, lexicographer):
    get = api_for(lexicographer).get
    first = get("/api/proposals/?page_size=4").json()
    last = get(first["next"]).json()
    assert (first["count"], first["previous"], len(first["results"])) == (6, None, 4)
    assert (last["count"], last["next"], len(last["results"])) == (6, None, 2)
    assert get("/api/proposals/?page=2001").status_code == 400


def test_the_api_skips_a_card_however_its_synset_and_word_are_written(api_for, queue, lexicographer):
    api = api_for(lexicographer)
    assert api.post("/api/proposals/skip/", {"synset": "i50953", "lemma": "كِتَـاب"}).status_code == 204
    assert api.post("/api/proposals/deal/").json()[0]["lemma"] == "سِفْر"
    assert api.post("/api/proposals/skip/", {"synset": BOOK, "lemma": "ك" * 9000}).status_code == 400
