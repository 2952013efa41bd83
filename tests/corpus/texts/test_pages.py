"""The pages and the API for texts, as each role meets them."""

import re

from axe_playwright_python.sync_playwright import Axe
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from corpus.models import Period, Site, Span, Text
from corpus.texts.sites import queue_site
from workers.launch import run_here
from workers.models import Job

PROSE = "قرأ زيد كتاب النحو على شيخه، وهو من أهل العلم"


def do_the_queued_import():
    job = Job.objects.get(name="import-texts")
    return run_here(job.name, job.actor, job.settings)


def test_an_upload_in_mac_arabic_is_put_right_in_the_preview(page_for, editor):
    page = page_for(editor)
    page.goto("/texts/upload/")
    file = {"name": "الجاحظ - 255.txt", "mimeType": "text/plain", "buffer": PROSE.encode("mac-arabic")}
    page.get_by_label("Files or archives").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Encoding: الجاحظ").select_option("mac-arabic")
    page.get_by_text(PROSE).wait_for()
    assert "d. 255 AH / 868–869 CE" in page.inner_text("#understood")
    assert Axe().run(page, options={"preload": False}).violations_count == 0
    assert not Text.objects.exists()
    page.get_by_role("button", name="Add to the corpus").click()
    page.wait_for_url("**/jobs/*/")
    assert do_the_queued_import().changes["Words indexed"] == 10
    assert Text.objects.values_list("author", "region").get() == ("الجاحظ", "Iraq_RE")


def test_the_pages_are_accessible_in_arabic(page_for, admin, add_text):
    text = add_text(PROSE, year=255, region="Iraq_RE", made_up=True, date_by_model=True)
    site = queue_site(admin, "http://site.test/", {})
    page = page_for(admin, "ar")
    for path in ("/texts/", text.get_absolute_url(), "/periods/", "/crawler/", site.get_absolute_url()):
        assert page.goto(path).ok
        found = Axe().run(page, options={"preload": False})
        assert found.violations_count == 0, found.generate_report()


def test_an_empty_corpus_says_how_to_get_texts_and_the_demo_comes_and_goes(client_for, admin):
    client = client_for(admin)
    assert "Load the starter texts" in client.get("/texts/").text
    assert run_here("load", admin, {"set": "demo"}).changes["Texts added"] == 12
    assert run_here("load", admin, {"set": "demo"}).changes["Texts added"] == 0
    assert client.get("/texts/").text.count(">Made up<") == 12
    client.post("/texts/remove/", {"demo": ""})
    assert not Text.objects.exists()


def test_the_list_filters_and_its_queries_do_not_grow(client_for, editor, add_text):
    client, counts = client_for(editor), []
    for number in range(1, 4):
        add_text(f"نص {number}", title=f"أخبار {number}", year=100 * number, region="Iraq_RE")
        with CaptureQueriesContext(connection) as queries:
            client.get("/texts/")
        counts.append(len(queries))
    assert counts[1] == counts[2]
    found = client.get("/texts/", {"q": "اخبار", "period": Period.objects.get(name_en="Abbasid").pk})
    assert [text.year_ah for text in found.context["page"]] == [200, 300]
    assert client.get("/texts/", {"q": "\0", "period": "9" * 30, "page": "x"}).status_code in (200, 400)


def test_readers_see_no_restricted_text_and_change_nothing(client_for, api_for, reader, add_text):
    hidden, shown = add_text("نص أول", restricted=True), add_text("نص ثان")
    assert client_for(reader).get(hidden.get_absolute_url()).status_code == 404
    assert [text["id"] for text in api_for(reader).get("/api/texts/").data["results"]] == [shown.pk]
    assert api_for(reader).delete(f"/api/texts/{shown.pk}/").status_code == 403


def test_a_stale_form_keeps_what_was_typed(client_for, editor, add_text):
    address, client = f"/texts/{add_text('نص').pk}/edit/", client_for(editor)
    form = {"revision": 1, "date_kind": "death"}
    assert client.post(address, {**form, "title": "أول"}).status_code == 302
    second = client.post(address, {**form, "title": "ثان"})
    assert (second.status_code, second.context["form"]["title"].value()) == (409, "ثان")
    assert "not understood" in client.post(address, {**form, "title": "ثان", "date": "قديم"}).text
    assert Text.objects.get().title == "أول"


def test_a_passage_is_marked_to_the_end_and_only_a_local_page_follows(client_for, editor, add_text):
    text, client = add_text(PROSE), client_for(editor)
    assert "<mark>كتاب</mark>" in client.get(f"/texts/{text.pk}/mark/?start=8&end=12").text
    mark = {"start": 8, "end": 12, "kind": "addition", "reach": "end", "next": "//elsewhere.test/"}
    assert client.post(f"/texts/{text.pk}/mark/", mark).url == text.get_absolute_url()
    assert Span.objects.values_list("start", "end").get() == (8, len(PROSE))


def test_the_api_previews_imports_edits_marks_and_removes(api_for, editor):
    api, file = api_for(editor), SimpleUploadedFile("a.txt", PROSE.encode("cp1256"))
    shown = api.post("/api/text-uploads/", {"files": [file]}, format="multipart").data
    assert (shown["texts"][0]["encoding"], shown["texts"][0]["opening"]) == ("cp1256", PROSE)
    assert api.post(f"/api/text-uploads/{shown['id']}/confirm/", {"date": "1906 CE"}).status_code == 202
    do_the_queued_import()
    address = f"/api/texts/{(pk := Text.objects.get().pk)}/"
    edited = api.patch(address, {"region": "مصر", "revision": 1}).data
    assert (edited["region"], edited["date_shown"]) == ("Misr_RE", "d. 1323–1324 AH / 1906 CE")
    assert api.patch(address, {"title": "ثان", "revision": 1}).status_code == 409
    assert (
        api.post("/api/passages/", {"text": pk, "start": 0, "end": 3, "kind": "quotation"}).status_code == 201
    )
    assert api.delete(address).status_code == 204
    assert api.post(f"{address}restore/").data["removed"] is False


def test_the_admin_alone_changes_periods_and_queues_sites(api_for, client_for, admin, editor):
    periods = api_for(editor).get("/api/periods/").json()
    periods["periods"][1]["last_year"] = 150
    assert api_for(editor).put("/api/periods/", periods).status_code == 403
    assert api_for(admin).put("/api/periods/", periods).data["periods"][2]["first_year"] == 151
    assert api_for(admin).put("/api/periods/", periods).status_code == 409
    site = {"url": "http://site.test/", "most_pages": 5, "depth": 1, "delay": 1}
    assert client_for(editor).post("/crawler/", site).status_code == 403
    assert client_for(admin).post("/crawler/", site).status_code == 302
    assert api_for(admin).post("/api/crawler/sites/", {**site, "depth": 2}).data["waiting"] == 1
    assert Site.objects.get().depth == 2


def test_the_periods_form_adds_a_period(client_for, admin):
    client = client_for(admin)
    context = client.get("/periods/").context
    forms = [context["rows"].management_form, *context["rows"]]
    sent = {field.html_name: field.value() for form in forms for field in form if field.value() is not None}
    added = {"form-5-name_ar": "النهضة", "form-5-name_en": "Nahda", "form-5-last_year": 1336}
    assert client.post("/periods/", {**sent, **added, "revision": context["revision"]}).status_code == 302
    assert Period.objects.get(name_en="Nahda").years == (1214, 1336)


def test_a_refused_description_takes_the_keyboard_to_its_mistake(add_text, client_for, editor):
    sent = {"title": "كتاب", "date": "قديم", "date_kind": "death", "revision": 1}
    page = client_for(editor).post(f"/texts/{add_text('نص').pk}/edit/", sent).text
    assert re.search(r'<input [^>]*name="date"[^>]* autofocus', page)


def test_readers_are_not_offered_the_genres_of_restricted_texts(add_text, index_texts, client_for, reader):
    add_text("نص أول", genre="شعر")
    add_text("نص ثان", genre="مراسلات", restricted=True)
    index_texts()
    assert client_for(reader).get("/texts/").context["genres"] == ["شعر"]
