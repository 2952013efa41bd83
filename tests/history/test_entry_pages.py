"""Entries through their pages and the API."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from lxml import etree
from playwright.sync_api import expect

from corpus.models import Text
from history.documents.entry import Document
from history.editing import publishing
from history.editing.importing import import_entries
from history.glosses import glosses_for
from history.models import Antedating, Judgement
from lexicon.changes import revert
from lexicon.dictionaries.storing import store
from lexicon.formats.dictionaries.records import ParsedGloss
from lexicon.models import Change, Dictionary
from tests.history.fixtures_entries import Desk
from tests.history.fixtures_senses import CAMELS, TRAIN
from workers.launch import run_here
from workers.models import Job

WORD_PAGES = ("timeline", "edit", "uses", "queue", "dictionaries")


def violations(page):
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in Axe().run(page, options={"preload": False}).response["violations"]
    ]


def test_an_editor_drafts_corrects_publishes_and_exports_an_entry(page_for, desk):
    page = page_for(desk.editor)
    page.goto("/history/")
    page.get_by_role("searchbox").fill("القطار")
    page.keyboard.press("Enter")
    expect(page.locator(".sense.is-suggested")).to_have_count(2)
    expect(page.locator(".place")).to_have_count(2)
    page.get_by_role("slider").fill("400")
    expect(page.locator(".place")).to_have_count(1)
    assert violations(page) == []

    page.get_by_role("link", name="Confirm uses").click()
    expect(page.locator(".use[aria-current]")).to_be_focused()
    for code in ("KeyX", "Digit2", "KeyU"):
        with page.expect_response("**/history/judge/"):
            page.keyboard.press(code)
        expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    page.keyboard.press("KeyA")
    page.keyboard.press("KeyQ")
    expect(page.get_by_text("Quoted under sense 1")).to_be_visible()
    assert sorted(Judgement.objects.values_list("sense", flat=True)) == ["-", desk.key(CAMELS)]

    page.get_by_role("link", name="Edit the entry").click()
    train = page.locator(".sense").nth(1)
    page.get_by_label("Etymology").fill("من القطر")
    train.get_by_text("Reword").click()
    train.get_by_role("textbox", name="Definition").fill("مركبات تجرها قاطرة على سكة")
    train.get_by_label("Labels").fill("محدث، نقل")
    train.get_by_role("button", name="Save the sense").click()
    expect(train.get_by_role("heading")).to_contain_text("محدث نقل مركبات")
    expect(train).to_be_focused()
    expect(page.get_by_role("textbox", name="Etymology")).to_have_value("من القطر")
    page.get_by_role("button", name="Save the grammar").click()
    expect(page.locator("#grammar")).to_be_focused()
    train.get_by_role("button", name="Take as a quotation").click()
    expect(train.locator(".quote.confirmed")).to_contain_text("1310 AH")
    page.get_by_role("button", name="Mark as reviewed").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("heading", name="Cite this entry")).to_be_visible()

    with page.expect_download() as saved:
        page.get_by_role("button", name="TEI Lex-0").click()
    senses = etree.parse(saved.value.path()).iterfind(".//{*}sense")
    found = [(each.findtext("{*}def"), each.findtext("{*}note/{*}bibl/{*}date")) for each in senses]
    assert found == [(CAMELS, "90 AH"), ("مركبات تجرها قاطرة على سكة", "1310 AH")]


def test_readers_see_only_what_is_published(desk, client_for, api_for, reader):
    client, use = client_for(reader), desk.quote(TRAIN)
    here = {"text": use.text_id, "offset": use.offset}
    assert "No entry is published" in client.get("/history/timeline/", {"w": "قطار"}).text
    assert api_for(reader).get("/api/history/meaning/", here).json()["meanings"] == []
    for address in (
        "/history/uses/?w=قطار",
        "/history/export/?drafts=on",
        "/api/history/timeline/?word=قطار",
    ):
        assert client.get(address).status_code == 403
    desk.publish()
    assert "entry-chip" in client.get("/history/", {"q": "والقطار"}).text
    published = client.get("/history/timeline/", {"w": "القطار"}, follow=True).text
    assert TRAIN in published
    assert CAMELS not in published
    assert TRAIN in client.get("/history/meaning/", here).text


def test_a_text_restricted_after_publication_loses_its_quotations_everywhere(desk, client_for, reader):
    use = desk.quote(TRAIN)
    edition, [quotation] = desk.publish(), desk.sense(TRAIN).quotations
    exports = [f"/history/export/?kind={kind}" for kind in ("tei", "json")]
    api = ["/api/history/editions/", f"/api/history/editions/{edition.entry_id}/1/"]

    def quoting():
        pages = map(client_for(reader).get, [edition.get_absolute_url(), *exports, *api])
        return {quotation.words[:30] in page.content.decode() for page in pages}

    assert quoting() == {True}
    Text.objects.filter(pk=use.text_id).update(restricted=True)
    assert quoting() == {False}


def test_no_pages_queries_grow_with_its_rows(desk, client_for, wordnet):
    client, word, synset = client_for(desk.editor), desk.opened.word, "02870092-n"
    lists = ("entries/", "editions/", "comments/", "antedatings/", "dictionaries/", "export/?drafts=1")
    addresses = [
        *(f"/history/{name}/?w={word}" for name in WORD_PAGES),
        *(f"/history/{name}" for name in ("", "queue/", "root/?r=قطر", "exchange/", "export/")),
        *(f"/api/history/{name}" for name in (*lists, f"uses/?word={word}", f"concepts/{synset}/")),
    ]

    def queries_after_adding(numbers):
        for number in numbers:
            other, use = Desk(desk.editor, ("جمل", "سيف", "قلم")[number]), desk.quote(TRAIN, number)
            other.edit("add-sense", gloss=CAMELS, uses=[(use.text_id, use.offset)])
            other.edit("link-sense", sense=other.key(CAMELS), synset=synset)
            other.publish()
            desk.edit("add-sense", gloss=f"معنى {number}")
            publishing.comment(desk.editor, word, "تعليق")
            place = {"text_id": use.text_id, "offset": use.offset, "length": 6}
            Antedating.objects.create(entry=other.opened.entry, **place, confidence=1, known_year=1400)
        desk.publish()
        return {address: count_queries(client, address) for address in addresses}

    assert queries_after_adding([0]) == queries_after_adding([1, 2])


def count_queries(client, address):
    client.get(address)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(address).status_code == 200
    return len(queries)


def test_odd_addresses_get_a_refusal_or_a_page(desk, client_for):
    client = client_for(desk.editor)
    odd = ["", "\0", "ـَ", "ق" * 500, "<b>", "زززز"]
    addresses = [(f"/history/{name}/", {"w": word}) for name in WORD_PAGES for word in odd]
    addresses += [
        ("/history/uses/", {"w": "قطار", name: "9" * 30}) for name in ("sense", "century", "region", "page")
    ]
    addresses += [(f"/history/{name}", dict.fromkeys("qr", word)) for name in ("", "root/") for word in odd]
    assert {client.get(*each).status_code for each in addresses} <= {200, 302, 400, 409}


def test_the_api_edits_judges_publishes_and_exports(desk, api_for):
    api, word = api_for(desk.editor), {"word": "قطار"}
    train = api.get("/api/history/timeline/", word).json()["document"]["senses"][1]["key"]
    uses = api.get("/api/history/uses/", word | {"sense": train, "page_size": 3}).json()
    assert (uses["count"], len(uses["results"])) == (20, 3)
    place = {"text": uses["results"][0]["text_id"], "offset": uses["results"][0]["offset"]}
    assert api.post("/api/history/verdicts/", word | place | {"sense": train}).status_code == 200
    typed = word | {
        "revision": 0,
        "sense": train,
        "words": "ركبنا القطار",
        "year_ah": "1860 CE",
        "author": "الطهطاوي",
    }
    assert api.post("/api/history/edits/type-quotation/", typed).json()["revision"] == 1
    states = [(0, "reviewed"), (1, "published"), (1, "reviewed"), (1, "published")]
    answers = [
        api.post("/api/history/state/", word | {"revision": seen, "state": state}) for seen, state in states
    ]
    assert [answer.status_code for answer in answers] == [409, 400, 200, 200]
    [entry] = json.loads(api.get("/api/history/export/", {"kind": "json"}).content)["entries"]
    assert entry["document"]["senses"][0]["attested"]["authors"] == ["الطهطاوي", "مؤلف 12"]
    assert entry["document"]["attested"]["year_ah"] == 1277


def test_a_word_is_found_by_a_whole_phrase_of_its_english_gloss(editor, client_for):
    said = {"قطار": "(transport) railway train", "تدريب": "training", "درب": "to train a railway crew"}
    glosses = [ParsedGloss(headword=word, text=text, language="en") for word, text in said.items()]
    store(Dictionary(name="own", title="معجم"), glosses)
    page = client_for(editor).get("/history/", {"q": "Railway train"})
    assert [word for word, _ in page.context["glossed"]] == ["قطار"]


def test_the_team_lists_entries_by_state(editor, client_for):
    import_entries(editor, [Document(word="باب"), Document(word="دار")])
    publishing.set_state(editor, "دار", 0, "reviewed")
    listed = client_for(editor).get("/history/", {"state": "reviewed"}).context["page"]
    assert [entry.word for entry in listed] == ["دار"]


def test_a_pasted_passage_gets_the_sense_of_its_context(desk, client_for):
    passage = "وقفت القاطرة في المحطة ونزل الركاب من القطار إلى الرصيف"
    asked = {"passage": passage, "year_ah": "1920 CE", "offset": passage.index("القطار")}
    client = client_for(desk.editor)
    assert f'value="{asked["offset"]}">القطار<' in client.post("/history/passage/", asked).text
    answer = client.post("/history/meaning/", asked).text
    assert answer.index(TRAIN) < answer.index(CAMELS)
    assert "Suggested" in answer


def test_a_stored_timeline_and_its_uses_take_few_queries(desk, client_for, django_assert_max_num_queries):
    client = client_for(desk.editor)
    desk.quote(TRAIN)
    word = {"w": desk.opened.word}
    with django_assert_max_num_queries(7):
        assert "1310 AH" in client.get("/history/timeline/", word).text
    with django_assert_max_num_queries(16):
        assert client.get("/history/uses/", word).text.count("data-use>") == 40


@pytest.mark.parametrize("address", ["/history/exchange/", "/api/history/dictionaries/"])
def test_an_uploaded_dictionary_is_shown_once_and_can_be_reverted(address, editor, client_for):
    client, prefix = client_for(editor), "" if "api" in address else "dictionary-"
    file = SimpleUploadedFile("المحيط.csv", "word,gloss\nقِطَار,الإبل على نسق\nقَطَّار,كثير القطر\n".encode())
    client.post(address, {f"{prefix}files": file, f"{prefix}year": "385", "dictionary": ""})
    queued = Job.objects.get(name="import-dictionary")
    for _ in range(2):
        run_here(queued.name, editor, queued.settings)
    assert [(each.text, each.book_title, each.year_ah) for each in glosses_for("قِطَار")] == [
        ("الإبل على نسق", "المحيط", 385)
    ]
    assert "385 AH" in client.get("/history/dictionaries/", {"w": "قطار"}).text
    revert(editor, Change.objects.get(kind="dictionary.add").pk)
    assert glosses_for("قطار") == []
