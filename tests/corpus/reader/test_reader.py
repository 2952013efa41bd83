import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from corpus.current import current_corpus
from corpus.formats.document import Locator, Span
from corpus.reader import pages
from corpus.reader.pages import page_at

BODY = "باب القلم\nقال الكاتب: هذا كتاب حسن.\nقفا نبك\tمن ذكرى"


@pytest.fixture
def text(add_text, index_texts):
    locators = [Locator(0, "page", 1, 4), Locator(36, "page", 1, 5)]
    stored = add_text(BODY, year=255, spans=[Span(0, 9, "heading"), Span(36, 51, "verse")], locators=locators)
    index_texts()
    return stored


def test_a_page_sets_headings_prose_and_half_lines_as_written(text):
    paragraphs = page_at(current_corpus(), text, 0).paragraphs
    written = [["".join(piece.written for piece in part) for part in each.parts] for each in paragraphs]
    assert [each.kind for each in paragraphs] == ["heading", "prose", "verse"]
    assert written == [line.split("\t") for line in BODY.split("\n")]
    assert paragraphs[2].parts[0][1].locator.minor == 5


def test_pages_cover_a_text_once_and_hold_the_offset_asked_for(add_text, monkeypatch):
    monkeypatch.setattr(pages, "PAGE", 20)
    monkeypatch.setattr(pages, "_OVERRUN", 6)
    body = "قال زيد\nهذا كتاب في النحو والصرف " + "ه" * 45 + " ثم\nسكت عن الكلام"
    text, corpus = add_text(body), current_corpus()
    found = {offset: page_at(corpus, text, offset) for offset in range(len(body))}
    assert all(page.start <= offset < page.end for offset, page in found.items())
    assert "".join({page.start: page.written for page in found.values()}.values()) == body


def test_a_printed_page_or_a_heading_leads_to_its_place(text, client_for, api_for, reader):
    client = client_for(reader)
    assert client.get(f"/texts/{text.pk}/read/?major=1&minor=5").url.endswith("?at=36#here")
    assert "no such page" in client.get(f"/texts/{text.pk}/read/?minor=9", follow=True).text
    assert "vol. 1, p. 5" in client.get(f"/texts/{text.pk}/read/?at=999999&to=5").text
    assert api_for(reader).get(f"/api/texts/{text.pk}/contents/").json() == [
        {"start": 0, "title": "باب القلم"}
    ]
    assert api_for(reader).get(f"/api/texts/{text.pk}/page/").json()["written"] == BODY


def test_an_editor_goes_from_a_line_to_its_passage_corrects_marks_and_opens_a_word(text, page_for, editor):
    page = page_for(editor)
    page.goto("/concordance/?q=كتاب&by=exact")
    page.click("[data-line]")
    expect(page.locator(".leaf mark")).to_have_text("كتاب")
    page.get_by_text("Correct the analysis").click()
    result = Axe().run(page, options={"preload": False})
    assert not result.violations_count, result.generate_report()

    page.get_by_label("Another lemma").check()
    page.fill("[name=lemma]", "مَكْتُوب")
    page.get_by_role("button", name="Correct it here").click()
    expect(page.locator("#panel")).to_contain_text("Corrected by an editor")
    assert len(current_corpus().find("مَكْتُوب")) == 1

    page.focus(".leaf")
    page.keyboard.press("Shift+ArrowLeft")
    page.get_by_role("button", name="A later addition").click()
    expect(page.locator(".leaf .added")).to_have_text(["كتاب", "حسن"])

    page.locator(".leaf").get_by_text("القلم").click()
    expect(page.locator("h1")).to_have_text("قَلَم")
