from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

BOOK, NOTEBOOK, ALBUM = "02870092-n", "03832405-n", "02695627-n"


def violations(page):
    return [found["id"] for found in Axe().run(page, options={"preload": False}).response["violations"]]


def test_a_merge_and_its_revert(page_for, wordnet, editor, lemmas_of):
    page = page_for(editor)
    page.goto(f"/wordnet/synsets/{NOTEBOOK}/")
    page.keyboard.press("e")
    page.get_by_text("Merge it into another").click()
    page.get_by_label("The synset that stays").fill("album")
    expect(page.get_by_role("radio")).to_be_checked()
    page.get_by_role("button", name="Merge", exact=True).click()
    page.wait_for_url(f"**/{ALBUM}/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("دَفْتَر")
    page.get_by_role("button", name="Revert").click()
    expect(page.get_by_text("Reverted by editor")).to_be_visible()
    assert (lemmas_of(ALBUM), len(lemmas_of(NOTEBOOK))) == ([], 2)


def test_a_split_shows_in_the_tree(page_for, wordnet, lexicographer):
    page = page_for(lexicographer)
    page.goto(f"/wordnet/synsets/{NOTEBOOK}/edit/")
    page.get_by_text("Split it").click()
    page.get_by_role("checkbox", name="دَفْتَر").check()
    page.get_by_label("The new synset's gloss").fill("سجل الحساب")
    assert violations(page) == []
    page.get_by_role("button", name="Split", exact=True).click()
    expect(page.get_by_text("Not in English WordNet")).to_be_visible()
    assert violations(page) == []
    page.goto("/wordnet/tree/?at=04007894-n")
    page.get_by_role("button", name="Narrower").click()
    expect(page.get_by_role("link", name="سجل الحساب")).to_be_visible()


def test_an_import_then_a_release_through_a_worker(worker, page_for, wordnet, editor, tmp_path, load_with_wn):
    (tmp_path / "mine.tab").write_text(f"{ALBUM}\tarb:lemma\tسجل\n02870093-n\tarb:lemma\tدفتر\n")
    page = page_for(editor)
    page.goto("/wordnet/exchange/")
    page.locator("[name=wordnet-files]").set_input_files(tmp_path / "mine.tab")
    page.locator("form:has([name=wordnet-files]) button").click()
    page.get_by_role("definition").filter(has_text="line 2: There is no synset 02870093-n").wait_for()

    page.goto("/wordnet/releases/")
    page.get_by_label("What is new in it").fill("With albums")
    page.get_by_role("button", name="Validate and release").click()
    page.locator("[data-state=done]").wait_for()
    page.goto(f"/wordnet/releases/1/?synset={ALBUM}&subject=member")
    expect(page.get_by_role("row").last).to_contain_text("mine.tab, line 1")
    expect(page.get_by_role("row").last).to_contain_text("editor")
    with page.expect_download() as download:
        page.get_by_role("link", name="WN-LMF").click()
    entries = load_with_wn(download.value.path().read_text())["entries"]
    assert "سجل" in [entry["lemma"]["writtenForm"] for entry in entries]
