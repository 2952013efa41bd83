import pytest
from axe_playwright_python.sync_playwright import Axe

from corpus.formats.document import Span


@pytest.fixture
def texts(add_text, index_texts):
    for number in range(3):
        add_text(f"{number} ركب الناقة. ركب الناقة. " + "قال زيد. " * 30, year=100 + number, region="Iraq_RE")
        add_text(f"{number} أرسل التلغراف إلى الناقة. " + "قال زيد. " * 30, year=1300 + number)
    add_text("الناقة", year=5, spans=[Span(0, 6, "quotation")])
    index_texts()


def test_usage_counts_authors_own_words_by_century_and_region(texts, api_for, reader):
    found = api_for(reader).get("/api/usage/", {"w": "ناقة", "compare": "تلغراف، سيف"}).json()
    counts = {word: [rate["count"] for rate in rates.values()] for word, rates in found["centuries"].items()}
    assert counts == {"ناقة": [2, 4, 1, 2], "تلغراف": [0, 0, 1, 2], "سيف": [0, 0, 0, 0]}
    assert [(each["region"], each["rate"]["count"]) for each in found["regions"]] == [("Iraq_RE", 6)]
    assert [line["year_ah"] for line in found["earliest"]] == [100, 101, 102, 1300, 1301]


def test_collocates_differ_by_period(texts, api_for, reader):
    old, new = api_for(reader).get("/api/usage/collocates/", {"w": "ناقة"}).json()
    assert [each["lemma"]["root"] for each in old["collocates"]] == ["ركب"]
    assert "رسل" in [each["lemma"]["root"] for each in new["collocates"]]


def test_new_words_are_those_of_the_last_period_with_their_first_year(texts, api_for, reader):
    (new,) = api_for(reader).get("/api/trends/", {"direction": "new", "pos": "v"}).json()["results"]
    assert (new["lemma"]["root"], new["earlier"], new["first_year"]) == ("رسل", 0, 1300)


def test_a_word_page_copes_with_anything_typed(texts, client_for, reader):
    words = ("ناقة", "ركب الناقة", "سيف", "book", "نا*", "\u064e", "", "\0", "ن" * 300)
    statuses = [client_for(reader).get("/word/", {"w": word}).status_code for word in words]
    assert statuses == [200, 200, 200, 200, 200, 200, 302, 302, 400]


def test_the_word_page_and_the_lists_are_accessible(texts, page_for, reader):
    page = page_for(reader, "ar")
    for address, shown in (
        ("/word/?w=ناقة&compare=تلغراف", "a[href*='near=']"),
        ("/trends/?direction=new", "tbody tr"),
    ):
        page.goto(address)
        page.wait_for_selector(shown)
        result = Axe().run(page, options={"preload": False})
        assert not result.violations_count, result.generate_report()
