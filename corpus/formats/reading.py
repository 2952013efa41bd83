"""Recognise a file's format and read it."""

import re
from dataclasses import dataclass

from lxml.etree import _Element

from corpus.formats.card import read_card
from corpus.formats.document import Document
from corpus.formats.laatar import read_laatar
from corpus.formats.openiti import read_openiti
from corpus.formats.pdf import read_pdf
from corpus.formats.plain import read_plain
from corpus.formats.tei import read_tei
from corpus.formats.web import read_epub, read_html
from corpus.formats.wiki import read_wiki
from corpus.formats.word import read_docx
from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.formats.decoding import decode_with_encoding, refuse_lost_letters
from lexicon.formats.markdown import HEADER_END, MAGIC
from lexicon.formats.paragraphs import with_newlines
from lexicon.formats.xml import local_name, parse

LOST_LETTER = "□"
MOST_LINES = 5_000_000
_MARKS = "\n\v\f\x1c\x1d\x1e\x85\u2028\u2029{\ufd3f%@"  # each begins a paragraph or a span
_CHARACTERS_FOR_EACH_LOST = 1000
_PACKAGED = {".docx": ("DOCX", read_docx), ".epub": ("EPUB", read_epub), ".pdf": ("PDF", read_pdf)}
UNREAD = {".doc", ".rtf", ".odt", ".bok", ".mobi", ".djvu", ".png", ".jpg", ".jpeg", ".tif", ".rar", ".7z"}
_DECLARED = re.compile(rb"""(?:encoding|charset)=["']?(windows-1256|iso-8859-6)""", re.IGNORECASE)
_XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_WIKI = re.compile(r'<doc |\[?\s*\{\s*"[a-z]+"\s*:')
_HTML = re.compile(r"<(?:!doctype html|html)\b", re.IGNORECASE)
_REPEATED_ATTRIBUTE = re.compile(r"""(\s([\w:]+)="[^"<>]*+"[^<>]{0,500}?)\s\2="[^"<>]*\"""")
_ARABIC = re.compile("[ء-يﭐ-ﴽﹰ-ﻼ]")


@dataclass(frozen=True, slots=True)
class Reading:
    format: str
    encoding: str  # empty for formats that have none to choose
    documents: list[Document]


def read_file(file: File, encoding: str = "") -> Reading:
    """The Arabic documents in a file. Raises BadInput, naming the file, if there are none."""
    try:
        reading = _read(file, encoding)
    except BadInput as error:
        error.file = file.name
        raise
    documents = [document for document in reading.documents if _ARABIC.search(document.body)]
    # A dump has many articles with a year for a title and nothing else; they are no fault of the file.
    stubs = reading.format == "WikiExtractor" and all(each.body.isdigit() for each in reading.documents)
    if not documents and not (stubs and reading.documents):
        raise BadInput("No Arabic text was found.", file=file.name)
    for document in documents:
        read_card(document)
    return Reading(reading.format, reading.encoding, documents)


def decode_markup(file: File, encoding: str) -> tuple[str, str]:
    """The text and its encoding. HTML and XML may name their own; a person's choice comes first."""
    declared = _DECLARED.search(file.data[:2000])
    encoding = encoding or (declared[1].decode() if declared else "")
    text, encoding = decode_with_encoding(file.data, file.name, encoding, allow_lost=True)
    # A stray lost letter should not cost a whole book; many mean that the file is garbled.
    if text.count("\ufffd") > len(text) // _CHARACTERS_FOR_EACH_LOST:
        refuse_lost_letters(text, file.name)
    return text.replace("\ufffd", LOST_LETTER), encoding


def _read(file: File, encoding: str) -> Reading:
    if file.suffix in _PACKAGED:
        label, read = _PACKAGED[file.suffix]
        return Reading(label, "", [read(file)])
    if file.suffix in UNREAD:
        raise BadInput(
            "%(kind)s files cannot be read. Save it as DOCX or as plain text.", kind=file.suffix[1:].upper()
        )
    text, encoding = decode_markup(file, encoding)
    text = with_newlines(text)
    if sum(map(text.count, _MARKS)) > MOST_LINES:
        raise BadInput("A text may have %(limit)s lines and marks of markup.", limit=f"{MOST_LINES:,}")
    label, documents = _read_text(text, file)
    return Reading(label, encoding, documents)


def _read_text(text: str, file: File) -> tuple[str, list[Document]]:
    opening = text[:2000].lstrip()
    if opening.startswith(MAGIC) or HEADER_END in text[:100_000] or file.suffix == ".markdown":
        return "OpenITI mARkdown", [read_openiti(text, file.basename)]
    if file.suffix in (".json", ".jsonl") or _WIKI.match(opening):
        return "WikiExtractor", list(read_wiki(text, file.name))
    if file.suffix in (".html", ".htm", ".xhtml") or _HTML.search(opening[:500]):
        return "HTML", [read_html(text, file.basename)]
    if file.suffix in (".xml", ".tei") or opening.startswith(("<?xml", "<TEI", "<text>")):
        return _read_xml(_parse_xml(text, file.name), file.basename)
    return "TXT", [read_plain(text, file.basename)]


def _parse_xml(text: str, name: str) -> _Element:
    # Identifiers are not used here, and libxml2 refuses a whole file for one that is repeated or odd.
    text = _XML_DECLARATION.sub("", text).replace(' xml:id="', ' xml_id="')
    try:
        return parse(text.encode(), name)
    except BadInput as error:
        # An attribute given twice, a slip of editing by hand, is the one fault that puts no word in doubt.
        if "redefined" not in str(error):
            raise
        return parse(_REPEATED_ATTRIBUTE.sub(r"\1", text).encode(), name)


def _read_xml(root: _Element, name: str) -> tuple[str, list[Document]]:
    if local_name(root) in ("TEI", "TEI.2", "teiCorpus"):
        return "TEI", [read_tei(tei, name) for tei in root.iter("{*}TEI", "{*}TEI.2")]
    if documents := list(read_laatar(root, name)):
        return "XML", documents
    raise BadInput("This XML is neither TEI nor a <text> with a <value>.")
