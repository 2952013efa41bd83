"""No page or route asks the database more because it shows more."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from corpus.corrections import Analysis, correct, word_at
from corpus.formats.document import Locator, Span
from corpus.models import Page, Site
from corpus.texts.passages import mark_passage

ADDRESSES = """/concordance/?q=كتاب /concordance/export.csv?q=كتاب /word/?w=كتاب /word/collocates/?w=كتاب
/trends/?direction=new /texts/ /texts/list.csv /texts/{text}/ /texts/{text}/read/ /texts/{text}/contents/
/periods/ /crawler/ /crawler/{site}/ /markers/ /api/concordance/?q=كتاب /api/usage/?w=كتاب /api/trends/
/api/texts/ /api/texts/{text}/page/ /api/passages/ /api/corrections/
/api/crawler/sites/ /api/crawler/pages/"""


def test_the_number_of_queries_does_not_grow_with_the_rows(add_text, index_texts, client_for, admin):
    client = client_for(admin)

    def queries_with(rows):
        site = Site.objects.create(url=f"http://site.test/{rows}/")
        for number in range(rows):
            starts = range(0, 15 * rows, 15)
            text = add_text(
                "قرأ كتاب النحو\n" * rows + f"{number}",
                year=1300 + number,
                region=["Iraq_RE", "Misr_RE", "Sham_RE"][number % 3],
                spans=[Span(start, start + 3, "heading") for start in starts],
                locators=[Locator(start, "page", 1, start + 1) for start in starts],
            )
            Page.objects.create(site=site, url=f"{site.url}{number}", text=text)
            correct(admin, word_at(text.pk, 0), Analysis("قَارِئ", "n"))
        for start in starts:
            mark_passage(admin, text.pk, start + 9, start + 14, "quotation")
        index_texts()
        return {address: count(address.format(text=text.pk, site=site.pk)) for address in ADDRESSES.split()}

    def count(address):
        client.get(address)
        with CaptureQueriesContext(connection) as queries:
            response = client.get(address)
            assert (response.status_code, bool(response.getvalue())) == (200, True), address
        return len(queries)

    assert queries_with(1) == queries_with(6)
