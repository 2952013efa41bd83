"""A small valid file of each format."""

import io
import json
import tarfile
import zipfile

import docx

from lexicon.formats.sheets import write_xlsx

PROSE = "قرأ زيد كتاب النحو على شيخه في المسجد"
TEI = """<?xml version="1.0"?><TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>المقتبس</title>
<author><persName>كرد علي</persName><persName>Kurd</persName></author></titleStmt>
<publicationStmt><date when="2015"/>
<licence target="http://creativecommons.org/licenses/by-sa/4.0/"/></publicationStmt>
<sourceDesc><imprint><pubPlace>دمشق</pubPlace><date when="1909-07-19"/></imprint>
<biblScope unit="volume" from="4"/>
</sourceDesc></fileDesc></teiHeader><text><pb n="7"/><body><head xml:id="a:1" n="1" n="1">العلم</head>
<p>إلى <choice><orig>باريز</orig><corr>باريس</corr></choice><note>حاشية</note><lb/>ثم <del>قد</del><pb n="8"/>
قال <quote>العلم نور</quote> وس <lb break="no"/> كت</p>
<lg><l><seg>قفا نبك </seg><seg>بسقط اللوى</seg></l></lg>
</body></text></TEI>"""
HEADER = "######OpenITI#\n#META# 020.BookTITLE :: الحيوان\n#META#Header#End#\n"
MARKDOWN = f"""{HEADER}### | 2 باب
# (1) {PROSE} PageV01P002
~~@QB@ قل هو @QE@ ms01 &amp; {{حديث}} @QUR@02 ذلك الكتاب لا
# قفا نبك %~% بسقط اللوى
# قال % قفا نبك % بسقط اللوى % 12
### |EDITOR|
# حاشية"""
HTML = f"""<!doctype html><html><head><title>عنوان</title><meta name="author" content="زيد"><base href="/a/">
</head><body><nav><a href="b?utm_x=1#c">الرئيسية</a></nav><main><h1>باب</h1><p>{PROSE * 4}<sup>1</sup></p>
<blockquote><p>أول <span class="aya">قل هو</span></p></blockquote></main></body></html>"""
TEXTS = {
    "0001Quran.Mushaf.X-ara1": MARKDOWN,
    "issue.xml": TEI,
    "laatar.xml": f"<text><title>شعر</title><period>1349</period><value>{PROSE}</value></text>",
    "page.html": HTML,
    "wiki_00": f'<doc id="1" url="https://ar.wikipedia.org/1" title="مصر">\nمصر\n\n{PROSE} &amp;\n</doc>\n',
    "wiki_01": json.dumps({"id": "1", "title": "مصر", "text": PROSE}, ensure_ascii=False),
    "card.txt": f"الكتاب: البخلاء\nالمؤلف: الجاحظ (المتوفى: 255هـ)\n{PROSE}\nقفا نبك\tبسقط اللوى ﴿قل هو﴾",
}
EPUB = {
    "META-INF/container.xml": '<container><rootfile full-path="o/p.opf"/></container>',
    "o/p.opf": '<package><item id="a" href="a.xhtml"/><spine><itemref idref="a"/></spine></package>',
    "o/a.xhtml": HTML,
}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def word_parts(body=f"<w:p><w:r><w:t>{PROSE}</w:t></w:r></w:p>"):
    """A Word document with this body, and only the styles that are read."""
    docx.Document().save(data := io.BytesIO())
    spaces = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    spaces += ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    style = '<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style>'
    return unzipped(data.getvalue()) | {
        "word/document.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>".encode(),
        "word/styles.xml": f"<w:styles {spaces}>{style}</w:styles>".encode(),
        "word/stylesWithEffects.xml": b"<a/>",
    }


def workbook_parts():
    return unzipped(write_xlsx(["file", "date"], [["a.txt", 255], ["b.txt", "1906 CE"]]))


def pdf(content=b"BT /F 12 Tf 50 700 Td (ab ba) Tj 0 -20 Td (ba ab) Tj ET", options=b""):
    """One page, whose a and b are the letters ب and ت. PDFium needs no table of offsets."""
    letters = b"2 beginbfchar <61> <0628> <62> <062A> endbfchar"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
        b"<</Length %d%s>>stream\n%s\nendstream" % (len(content), options, content),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 6 0 R>>",
        b"<</Length %d>>stream\n%s\nendstream" % (len(letters), letters),
    ]
    numbered = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + numbered + b"trailer<</Root 1 0 R>>\n%%EOF"
