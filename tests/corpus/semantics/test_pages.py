"""Nearest words, markers and the map, through pages and the API."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from corpus.models import MarkerChoice
from corpus.semantics.markers import choose_markers
from corpus.semantics.store import current_map, current_space
from lexicon.arabic.spelling import bare
from lexicon.changes import changes_about, revert
from lexicon.errors import Forbidden, Stale
from workers.models import Job


def assert_accessible(page):
    result = Axe().run(page, options={"preload": False})
    assert not result.violations_count, result.generate_report()


@pytest.mark.parametrize("path", ["/map/", "/neighbours/?w=سيف", "/vectors/", "/markers/", "/new-synsets/"])
def test_pages_explain_themselves_on_an_empty_site(client_for, admin, path):
    assert 'class="empty' in client_for(admin).get(path).text


def test_nearest_words_come_by_model_and_period_with_what_they_share(mapped, compute, api_for, lexicographer):
    compute("period-vectors")
    api = api_for(lexicographer)
    found = api.get("/api/vectors/default/neighbours/", {"word": "سياره", "count": 2}).json()
    assert [(p["period"], len(p["neighbours"])) for p in found["periods"]] == [("Abbasid", 0), ("Modern", 2)]
    shared = api.get("/api/vectors/corpus/shared/", {"word": "سيف", "other": "حسام"}).json()
    assert "لمع _" in [
        bare(context["name"].replace("_", "X")).replace("X", "_") for context in shared["contexts"]
    ]
    assert all(pattern["counts"][0] == pattern["counts"][1] > 0 for pattern in shared["patterns"])
    assert shared["patterns"]
    assert [each["name"] for each in shared["translations"]] == ["sword"]


def test_an_unknown_word_has_no_evidence_and_odd_queries_do_no_harm(
    mapped, client_for, api_for, lexicographer
):
    client = client_for(lexicographer)
    assert "No evidence" in client.get("/neighbours/", {"w": "غائب"}).text
    assert (
        api_for(lexicographer).get("/api/vectors/default/shared/?word=سيف&other=غائب").json()["similarity"]
        is None
    )
    for odd in ("\0", "<script>", "\u064e", "9" * 5000, "-1"):
        for path in (
            "/neighbours/",
            "/neighbours/shared/",
            "/map/",
            "/map/find/",
            "/map/cell/",
            "/new-synsets/",
        ):
            for key in ("w", "q", "model", "cell", "pos", "page"):
                response = client.get(path, {key: odd})
                assert response.status_code in (200, 400, 404)
                assert "<script>" not in response.text


def test_readers_see_neighbours_but_no_contexts(mapped, client_for, api_for, reader):
    page = client_for(reader).get("/neighbours/?w=سيف").text
    assert "حُسَام" in page
    assert "Shared contexts" not in page + client_for(reader).get("/map/cell/?cell=0").text
    assert api_for(reader).get("/api/vectors/default/shared/?word=سيف&other=حسام").status_code == 403
    assert api_for(reader).get("/api/vectors/default/map/cells/0/").json()["contexts"] == []


def test_models_are_listed_downloaded_and_uploaded(mapped, client_for, api_for, admin, lexicographer):
    assert [model["name"] for model in api_for(admin).get("/api/vectors/").json()["results"]] == [
        "default",
        "corpus",
    ]
    header = b"".join(client_for(admin).get("/vectors/corpus.txt").streaming_content).splitlines()[0]
    assert header.decode() == "{} {}".format(*current_space().matrix.shape)
    assert api_for(admin).get("/api/vectors/default/export.exe").status_code == 400
    for user, status in ((lexicographer, 403), (admin, 302)):
        upload = SimpleUploadedFile("AraVec.txt", b"1 2\na 1 2\n")
        assert client_for(user).post("/vectors/", {"file": upload}).status_code == status
    assert Job.objects.get(name="import-vectors").settings["name"] == "aravec"


def test_a_removed_model_can_be_brought_back(mapped, compute, api_for, admin):
    compute("vectors", model="grapavec")
    assert api_for(admin).delete("/api/vectors/default/").status_code == 400
    assert api_for(admin).delete("/api/vectors/grapavec/").status_code == 204
    assert current_space("grapavec") is None
    revert(admin, changes_about("vectors").get().pk)
    assert current_space("grapavec").words == current_space().words


def test_markers_are_guarded_logged_and_used(small_corpus, compute, admin, editor, api_for):
    with pytest.raises(Forbidden):
        choose_markers(editor, 2, [], [])
    choose_markers(admin, 2, ["سيف"], [], seen=0)
    with pytest.raises(Stale):
        choose_markers(admin, 5, [], [], seen=0)
    assert compute("vectors", model="grapavec").changes["Markers"] == 3
    assert current_space("grapavec").vector("سيف") is None
    assert sum(word["is_marker"] for word in api_for(admin).get("/api/markers/").json()["words"]) == 3
    revert(admin, changes_about("markers").get().pk)
    assert (MarkerChoice.current().cut, MarkerChoice.current().added) == (None, [])


def test_an_admin_moves_the_cut_and_corrects_words(small_corpus, page_for, admin):
    page = page_for(admin)
    page.goto("/markers/")
    page.get_by_label("Cut").fill("4")
    words = page.locator("[data-rank]")
    words.nth(0).uncheck()
    words.nth(7).check()
    expected = (4, [words.nth(7).input_value()], [words.nth(0).input_value()])
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("saved")
    expect(page.locator("[data-rank]:checked")).to_have_count(4)
    choice = MarkerChoice.current()
    assert (choice.cut, choice.added, choice.removed) == expected
    assert_accessible(page)


def test_the_map_is_searched_zoomed_shaded_and_walked(page_for, mapped, wordnet, lexicographer):
    page = page_for(lexicographer)
    page.goto("/map/")
    expect(page.locator(".tiles use")).to_have_count(9)
    page.get_by_label("Find a word").fill("دفتر")
    page.keyboard.press("Enter")
    expect(page.locator("#cell [aria-current]")).to_contain_text("دَفْتَر")
    expect(page.locator("#cell")).to_contain_text("notebook")

    cell = current_map().cells["دَفْتَر"]
    page.get_by_label("Wordnet coverage").check()
    expect(page.locator("[data-map]")).to_have_attribute("data-shading", "coverage")
    assert (
        float(page.locator(".tiles use").nth(cell).evaluate("t => t.style.getPropertyValue('--coverage')"))
        > 0
    )
    drawing = page.locator("[data-map] svg")
    whole = drawing.get_attribute("viewBox")
    page.get_by_label("Zoom in").click()
    expect(drawing).not_to_have_attribute("viewBox", whole)
    drawing.press("ArrowDown" if cell < 3 else "ArrowUp")
    page.wait_for_url(f"**/map/?cell={cell + 3 if cell < 3 else cell - 3}")
    assert_accessible(page)

    page.goto("/neighbours/?w=سيف")
    page.get_by_role("row").filter(has_text="مُهَنَّد").get_by_role("link", name="Compare").click()
    expect(page.locator("#comparison h2")).to_contain_text("مُهَنَّد")
    assert_accessible(page)
