"""Each format gives the author's words, and what the file says about them."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import docx
import pytest

from corpus.formats.document import Locator
from corpus.formats.plain import metadata_in_name
from corpus.formats.reading import read_file
from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput
from lexicon.formats.archives import File
from tests.corpus.formats.samples import PROSE, TEI, TEXTS, pdf, word_parts, zipped


def read(name, content, encoding=""):
    return read_file(
        File(name, content.encode() if isinstance(content, str) else content), encoding
    ).documents


def marked(document, kind):
    return [document.body[span.start : span.end] for span in document.spans if span.kind == kind]


def test_openiti_is_dated_by_its_name_and_not_by_its_header():
    header = (
        "######OpenITI#\n#META# 011.AuthorDIED :: 9999\n#META# 020.BookTITLE :: الحيوان\n#META#Header#End#\n"
    )
    (document,) = read("0255Jahiz.Hayawan.X-ara1", f"{header}# أول PageV01P002 ثان PageV01P003 ثالث")
    assert (document.metadata.title, document.metadata.date, document.body) == (
        "الحيوان",
        "255 AH",
        "أول ثان ثالث",
    )
    assert document.locators == [Locator(0, "page", 1, 2), Locator(4, "page", 1, 3), Locator(8, "page", 0, 0)]


def test_a_publishers_card_dates_the_book_but_is_not_the_authors():
    card = "الكتاب: البخلاء\nالمؤلف: الجاحظ (المتوفى: 255هـ)\nالناشر: مطبعة الهلال"
    (document,) = read("a.txt", f"{card}\n{PROSE}")
    stated = document.metadata
    assert (stated.title, stated.author, stated.date) == ("البخلاء", "الجاحظ", "255 AH")
    assert marked(document, "addition") == [card]


def test_a_stray_lost_letter_is_shown_but_a_garbled_file_is_refused():
    assert read("a.txt", PROSE * 50 + "\ufffd")[0].body.endswith("المسجد□")
    with pytest.raises(BadInput, match="letter was lost"):
        read("a.txt", f"{PROSE}\ufffd" * 50)


def test_the_quran_is_located_by_sura_and_verse():
    text = "######OpenITI#\n#META#Header#End#\n### | 2 البقرة\n# (1) الم\n# (2) ذلك الكتاب"
    (document,) = read("0001Quran.Mushaf.X-ara1", text)
    assert document.locators[-1] == Locator(document.body.index("(2)"), "verse", 2, 2)


def test_tei_keeps_what_was_printed_despite_a_repeated_attribute():
    (document,) = read("issue.xml", TEI)
    assert document.body == "العلم\nإلى باريز ثم قال العلم نور وسكت\nقفا نبك\tبسقط اللوى"
    assert marked(document, "quotation") == ["العلم نور"]
    assert [locator[2:] for locator in document.locators] == [(4, 7), (4, 8)]
    stated = document.metadata
    assert (stated.author, stated.date, stated.licence) == ("كرد علي", "1909-07-19 CE", "CC BY-SA 4.0")


def test_the_xml_of_laatar_is_read_in_its_declared_encoding():
    text = f"""<?xml version="1.0" encoding="windows-1256"?><text><title>شعر</title>
    <author>جبران</author>
    <period>1349 </period><geography>الشام</geography><value>\n{PROSE}\nسطر ثان</value></text>"""
    (document,) = read("a.xml", text.encode("cp1256"))
    assert (document.body, document.metadata.date, document.metadata.region) == (
        f"{PROSE}\nسطر ثان",
        "1349",
        "الشام",
    )


def test_wikiextractor_gives_a_document_for_each_article_dated_by_the_dump():
    block = '<doc id="1" title="{0}" url="https://ar.wikipedia.org/wiki?curid=1">\n'
    block += "{0}\n\nنص &amp; <br>نص\n</doc>\n"
    first, second = read("arwiki-20170120/wiki_00", block.format("مصر") + block.format("الشام"))
    assert (first.body, first.metadata.date, second.metadata.title) == ("مصر\nنص & نص", "2017-01-20", "الشام")
    assert read("wiki_01", '<doc id="2" title="1193">\n1193\n\n</doc>') == []
    (article,) = read("wiki_00", json.dumps({"id": "1", "title": "مصر", "text": PROSE}))
    assert (article.body, article.metadata.date) == (PROSE, "")


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_line_endings_do_not_matter(name, ending):
    assert read(name, TEXTS[name].replace("\n", ending)) == read(name, TEXTS[name])


def test_an_articles_keys_may_come_in_any_order():
    assert read("wiki_00", json.dumps({"text": PROSE, "title": "مصر"}, ensure_ascii=False))[0].body == PROSE


def test_html_leaves_out_navigation_scripts_and_footnotes():
    page = f"""<html><head><title>عنوان</title></head><body>
    <nav>الرئيسية</nav><script>نص</script><h1>باب</h1>
    <p>{PROSE}<sup>1</sup></p><blockquote><p>أول</p><p>ثان</p></blockquote>
    <div class="footnotes">حاشية</div>"""
    (document,) = read("a.html", page)
    assert (document.body, marked(document, "quotation")) == (f"باب\n{PROSE}\nأول\nثان", ["أول", "ثان"])


def test_epub_follows_its_spine():
    package = """<package xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>الأيام</dc:title><manifest>
    <item id="a" href="a.xhtml"/><item id="b" href="b%20b.xhtml"/></manifest>
    <spine><itemref idref="b"/><itemref idref="a"/></spine></package>"""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as book:
        book.writestr("META-INF/container.xml", '<container><rootfile full-path="o/p.opf"/></container>')
        book.writestr("o/p.opf", package)
        book.writestr("o/a.xhtml", '<html><head><title/></head><body>ثان<p epub:type="footnote">حاشية</p>')
        book.writestr("o/b b.xhtml", "<p>أول</p>")
    (document,) = read("a.epub", data.getvalue())
    assert (document.metadata.title, document.body) == ("الأيام", "أول\nثان")


def test_docx_has_headings_quotations_and_verse_in_tables_but_no_page_header():
    word, data = docx.Document(), io.BytesIO()
    word.sections[0].header.paragraphs[0].text = "ترويسة"
    word.add_heading("باب")
    word.add_paragraph("العلم نور", style="Quote")
    first, second = word.add_table(1, 2).rows[0].cells
    first.text, second.text = "قفا نبك", "بسقط اللوى"
    word.save(data)
    (document,) = read("الجاحظ - 255.docx", data.getvalue())
    assert [marked(document, kind) for kind in ("heading", "quotation", "verse")] == [
        ["باب"],
        ["العلم نور"],
        ["قفا نبك\tبسقط اللوى"],
    ]
    assert "ترويسة" not in document.body


def test_docx_has_each_word_once_though_word_stores_it_twice_or_in_nested_tables():
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    def table(cell):
        return f"<w:tbl><w:tr><w:tc>{cell}</w:tc></w:tr></w:tbl>"

    box = f"<w:txbxContent><w:p>{run('إطار')}</w:p></w:txbxContent>"
    body = f"<w:p>{run('متن')}<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r></w:p>"
    body += f"<w:p><w:moveFrom>{run('منقول')}</w:moveFrom><w:moveTo>{run('منقول')}</w:moveTo></w:p>"
    body += table(table(f"<w:p>{run('خلية')}</w:p>"))
    assert read("a.docx", zipped(word_parts(body)))[0].body == "متن\nإطار\nمنقول\nخلية"


def test_pdfs_can_be_read_in_several_threads_at_once():
    with ThreadPoolExecutor() as threads:
        readings = threads.map(read, ["a.pdf"] * 2, [pdf()] * 2)
    assert [sorted(document.body.split()) for (document,) in readings] == [["بت", "بت", "تب", "تب"]] * 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1256", "mac-arabic"])
def test_plain_text_reads_the_same_in_each_encoding(encoding):
    named = encoding if encoding == "mac-arabic" else ""
    assert read("a.txt", f"{PROSE}\r\n\r\nسطر\r".encode(encoding), named)[0].body == f"{PROSE}\nسطر"


@pytest.mark.parametrize(
    ("name", "stated"),
    [
        ("الجاحظ - 255.txt", ("الجاحظ", "الجاحظ", "255")),
        ("الجاحظ-٢٥٥هـ.TXT", ("الجاحظ", "الجاحظ", "٢٥٥هـ")),
        ("الجاحظ – البخلاء – 255.txt", ("البخلاء", "الجاحظ", "255")),
        ("al-Jahiz - 255 - Bukhala.txt", ("Bukhala", "al-Jahiz", "255")),
        ("chapter-12.txt", ("chapter-12", "", "")),
    ],
)
def test_a_files_name_gives_title_author_and_date(name, stated):
    metadata = metadata_in_name(name)
    assert (metadata.title, metadata.author, metadata.date) == stated


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "Only English.", "No Arabic text"),
        ("a.txt", "", "No Arabic text"),
        ("a.xml", "<text>\n<value>نص</text>", "line 2: This is not well-formed"),
        ("a.xml", "<a>نص</a>", "neither TEI"),
        ("a.html", "<div>" * 5000 + "نص", "nested too deeply"),
        ("a.json", '[\n{"title": "مصر", "text": "نص"}]', "line 1: This line is not an article"),
        ("a.pdf", "نص", "damaged"),
        ("a.docx", "نص", "cannot be opened"),
        ("a.doc", "نص", "Save it as DOCX"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name, content, cause):
    with pytest.raises(BadInput, match=f"^{name}.*{cause}"):
        read(name, content)


def test_a_pdf_reads_right_to_left_with_its_page_numbers(browser):
    words = "السلام لا يكون إلا بالعدل في المسجد"
    page = browser.new_page()
    page.set_content(f'<body dir="rtl"><p>{words}</p><p style="break-before: page">{PROSE}</p><p>ثم عاد')
    (document,) = read("a.pdf", page.pdf())
    page.set_content("<hr>")
    with pytest.raises(BadInput, match="no text layer"):
        read("scan.pdf", page.pdf())
    page.close()
    assert search_key(document.body) == search_key(f"{words} {PROSE} ثم عاد")
    assert [locator.minor for locator in document.locators] == [1, 2]
