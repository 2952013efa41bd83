import csv
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.db import connection
from django.test.utils import CaptureQueriesContext

from corpus.concordance import export
from corpus.concordance.lines import lines_at
from corpus.formats.document import Locator
from corpus.models import Period


@pytest.fixture
def texts(add_text, index_texts):
    stored = [
        add_text("قرأ زيد كتاب النحو", "الأول", 100, "Iraq_RE", author="أبو زيد", licence="CC BY 4.0"),
        add_text("اشترى عمرو كتاب الطب", "=الثاني", 255, locators=[Locator(0, "page", 2, 7)], genre="طب"),
        add_text("نسخ بكر كتاب الفقه", "الثالث", 1300),
    ]
    index_texts()
    return stored


def titles(client, **parameters):
    lines = client.get("/concordance/", {"q": "كتاب", **parameters}).context["lines"]
    return [line.text.title for line in lines]


def exported(client, address="/concordance/export.csv"):
    content = b"".join(client.get(address, {"q": "كتاب"}).streaming_content)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_before_is_drawn_on_the_right_in_either_language(texts, page_for, editor):
    for language in ("ar", "en"):
        page = page_for(editor, language)
        page.goto("/concordance/")
        page.fill("#id_q", "كتاب")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        line = page.locator(".kwic tbody tr").first
        before, match, after = (line.locator(part) for part in (".before > span", "mark", ".after > span"))
        assert [part.inner_text().strip() for part in (before, match, after)] == ["قرأ زيد", "كتاب", "النحو"]
        assert before.bounding_box()["x"] > match.bounding_box()["x"] > after.bounding_box()["x"]
    with page.expect_navigation():
        page.select_option("[name=sort]", label="By the word before")
    assert page.url.endswith("/concordance/?q=%D9%83%D8%AA%D8%A7%D8%A8&sort=before")
    assert page.locator(".after > span").all_inner_texts() == [" الفقه", " النحو", " الطب"]
    result = Axe().run(page, options={"preload": False})
    assert not result.violations_count, result.generate_report()


def test_each_filter_narrows_the_lines(texts, client_for, reader):
    client, modern = client_for(reader), Period.objects.last().pk
    assert titles(client, sort="after") == ["=الثاني", "الثالث", "الأول"]
    assert (
        titles(client, region="Iraq_RE")
        == titles(client, author="ابو")
        == titles(client, last=100)
        == ["الأول"]
    )
    assert (
        titles(client, genre="طب") == titles(client, century=3) == titles(client, near="عمرو") == ["=الثاني"]
    )
    assert titles(client, period=modern) == titles(client, text=texts[2].pk) == ["الثالث"]
    assert titles(client, period=modern, last=1299) == titles(client, author="مجهول") == []
    assert len(titles(client, sample=2)) == 2


def test_an_export_names_before_and_after_and_carries_the_licence(texts, client_for, api_for, reader):
    first, second, _ = rows = exported(client_for(reader))
    assert [first[name] for name in ("before", "match", "after", "licence")] == [
        "قرأ زيد",
        "كتاب",
        "النحو",
        "CC BY 4.0",
    ]
    assert [second[name] for name in ("title", "year_ce", "place")] == ["'=الثاني", "868", "vol. 2, p. 7"]
    assert exported(api_for(reader), "/api/concordance/export.csv") == rows


def test_too_large_an_export_is_refused(texts, client_for, reader, monkeypatch):
    monkeypatch.setattr(export, "MOST_LINES", 2)
    assert client_for(reader).get("/concordance/export.xlsx", {"q": "كتاب"}).status_code == 400
    assert client_for(reader).get("/concordance/export.xlsx", {"q": "كتاب", "sample": 2}).status_code == 200


def test_made_up_lines_are_marked_and_never_exported(add_text, index_texts, client_for, admin):
    add_text("كتاب <b>مصطنع</b>", made_up=True)
    index_texts()
    page = client_for(admin).get("/concordance/", {"q": "كتاب"}).text
    assert "Made up" in page and "&lt;b&gt;" in page
    assert exported(client_for(admin)) == []


def test_restricted_texts_reach_only_the_team(
    add_text, index_texts, client_for, api_for, reader, lexicographer
):
    text = add_text("كتاب محجوب", "محجوب", 100, restricted=True)
    add_text("كتاب مباح", "مباح", 200)
    index_texts()
    assert titles(client_for(lexicographer)) == ["محجوب", "مباح"]
    assert titles(client_for(reader)) == [row["title"] for row in exported(client_for(reader))] == ["مباح"]
    assert api_for(reader).get("/api/usage/", {"w": "كتاب"}).json()["rate"]["count"] == 1
    for address in ("/texts/{}/read/", "/texts/{}/analysis/", "/texts/{}/contents/", "/api/texts/{}/page/"):
        assert client_for(reader).get(address.format(text.pk)).status_code == 404


def test_the_api_pages_lines_and_counts_by_century(texts, api_for, reader):
    found = api_for(reader).get("/api/concordance/", {"q": "كتاب", "page_size": 1, "page": 2}).json()
    assert (found["count"], found["results"][0]["before"]) == (3, "اشترى عمرو ")
    summary = api_for(reader).get("/api/concordance/summary/", {"q": "كتاب"}).json()
    assert summary["by_century"] == {"1": 1, "3": 1, "13": 1}


def test_queries_do_not_grow_with_the_lines(add_text, index_texts, client_for, editor):
    for number in range(20):
        add_text(f"كتاب {number}" if number else "قلم", year=100 + number)
    index_texts()
    client, counts = client_for(editor), []
    for word in ("قلم", "كتاب"):
        with CaptureQueriesContext(connection) as queries:
            client.get("/concordance/", {"q": word})
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_wrong_parameter_is_named_and_never_breaks_the_page(texts, client_for, reader):
    client = client_for(reader)
    wrongs = {
        "q": "\0",
        "by": "x",
        "first": "9" * 40,
        "within": 0,
        "period": "9" * 40,
        "seed": -1,
        "region": "\0",
    }
    for name, value in wrongs.items():
        assert client.get("/concordance/", {"q": "كتاب", name: value}).status_code == 400
        assert client.get("/api/concordance/", {"q": "كتاب", name: value}).json()["detail"].startswith(name)
    assert "3 stars at most" in client.get("/concordance/", {"q": "*ك*ت*ب*"}).text
    assert client.get("/concordance/", {"q": "كتاب", "page": "9" * 40}).status_code == 200


def test_with_no_texts_each_page_says_how_to_get_some(client_for, admin):
    for address in ("/concordance/?q=كتاب", "/word/?w=كتاب", "/trends/", "/trends/missing/"):
        assert "Load the starter texts" in client_for(admin).get(address).text


def test_texts_that_await_indexing_are_owned_up_to(add_text, client_for, admin):
    add_text("كتاب")
    page = client_for(admin).get("/concordance/").text
    assert "not searchable yet: 1" in page and "no texts yet" not in page


def test_context_is_cut_between_words(add_text):
    text = add_text("أولا ثانيا كتاب ثالثا رابعا")
    (line,) = lines_at([(text.pk, 11, 4)], width=9)
    assert (line.before, line.match, line.after) == ("ثانيا ", "كتاب", " ثالثا")


def test_a_texts_own_markup_stays_text_in_its_lines(add_text, index_texts, client_for, editor):
    add_text("<i>قرأ</i> كتاب $text <i>", title='"><i>', author="<i>")
    index_texts()
    page = client_for(editor).get("/concordance/", {"q": "كتاب", "near": "قرأ"}).text
    assert "<i>" not in page
    assert "&lt;i&gt;<u>قرأ</u>&lt;/i&gt; </span></span><mark>كتاب</mark>" in page
    assert '"offset": 11}' in page
