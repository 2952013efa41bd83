"""Write entries as TEI Lex-0."""

from lxml import etree

from history.documents.entry import Attested, Document, Head, Quotation, Sense, key_for
from history.formats.bundle import Bundle, Issued, add, serialised
from lexicon.formats.xml import Element, writable

TEI = "http://www.tei-c.org/ns/1.0"
XML_ID, XML_LANG = (f"{{http://www.w3.org/XML/1998/namespace}}{name}" for name in ("id", "lang"))
POS_NAMES = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "particle",
    "name": "proper noun",
}
_CONVENTIONS = (
    "Years in when-custom are Hijri, negative before the Hijra. "
    "Dates, authors and places rest on confirmed uses alone. "
    'A sense with cert="low" is a suggestion that no editor has confirmed.'
)


def write_tei(bundle: Bundle) -> bytes:
    root = etree.Element(f"{{{TEI}}}TEI", type="lex-0", nsmap={None: TEI})
    _header(add(root, "teiHeader"), bundle)
    body = add(add(root, "text"), "body")
    for issued in bundle.entries:
        _entry(body, issued)
    if not bundle.entries:
        add(body, "p", "No entries.")
    return serialised(root)


def _header(header: Element, bundle: Bundle) -> None:
    description = add(header, "fileDesc")
    add(add(description, "titleStmt"), "title", bundle.title)
    publication = add(description, "publicationStmt")
    add(publication, "publisher", "Warraq")
    availability = add(publication, "availability")
    for credit in bundle.credits or ("The entries belong to their editors.",):
        add(availability, "p", credit)
    add(add(add(header, "encodingDesc"), "editorialDecl"), "p", _CONVENTIONS)
    add(add(add(header, "profileDesc"), "langUsage"), "language", "Arabic", ident="ar", role="objectLanguage")


def _entry(body: Element, issued: Issued) -> None:
    document = issued.document
    entry = _identified(
        add(body, "entry", type="mainEntry"), f"w{key_for(document.word)}{key_for(document.word, 2)}"
    )
    entry.set(XML_LANG, "ar")
    add(add(entry, "form", type="lemma"), "orth", document.word)
    _head(entry, document.head)
    _attested(entry, document.attested)
    for sense in document.children(""):
        _sense(entry, document, sense, entry.get(XML_ID, ""))
    status = add(entry, "note", issued.state, type="status", n=issued.edition)
    if issued.address:
        add(status, "ref", issued.date, type="entry", target=issued.address)


def _head(entry: Element, head: Head) -> None:
    if head.root:
        add(add(entry, "form", type="root"), "orth", head.root)
    for plural in head.plurals:
        form = add(entry, "form", type="inflected")
        add(form, "orth", plural)
        add(add(form, "gramGrp"), "gram", "plural", type="number")
    grammar = {
        "pos": POS_NAMES.get(head.pos, head.pos),
        "inflectionType": head.pattern,
        "valency": head.transitivity,
    }
    if any(grammar.values()):
        group = add(entry, "gramGrp")
        for kind in filter(grammar.get, grammar):
            add(group, "gram", grammar[kind], type=kind)
    if head.etymology:
        add(entry, "etym", head.etymology)


def _sense(parent: Element, document: Document, sense: Sense, entry_id: str) -> None:
    if sense.idiom:
        parent = _identified(add(parent, "entry", type="relatedEntry"), f"{entry_id}.idiom.{sense.key}")
        parent.set(XML_LANG, "ar")
        add(add(parent, "form", type="lemma"), "orth", sense.idiom)
    certainty = "high" if sense.confirmed else "low"
    element = _identified(
        add(parent, "sense", n=document.numbers()[sense.key], cert=certainty), f"{entry_id}.{sense.key}"
    )
    for label in sense.labels:
        add(element, "usg", label, type="hint")
    add(element, "def", sense.gloss)
    _attested(element, sense.attested)
    for quotation in sense.quotations:
        _quotation(
            _identified(add(element, "cit", type="example"), f"{entry_id}.q.{quotation.key}"), quotation
        )
    _references(element, sense)
    for child in document.children(sense.key):
        _sense(element, document, child, entry_id)


def _references(element: Element, sense: Sense) -> None:
    for source in sense.sources:
        note = add(element, "note", type="source")
        add(note, "quote", source.text)
        for example in source.examples:
            add(add(note, "cit", type="example"), "quote", example)
        citation = add(note, "bibl")
        add(citation, "title", source.book)
        _date(citation, source.year_ah)
    if sense.synset:
        target = sense.ili and f"http://globalwordnet.org/ili/{sense.ili}"
        add(
            add(element, "xr", type="related", subtype="synset"),
            "ref",
            sense.synset,
            type="sense",
            target=target,
        )


def _attested(parent: Element, attested: Attested) -> None:
    if attested == Attested():
        return
    citation = add(add(parent, "note", type="attestation"), "bibl")
    _date(citation, attested.year_ah)
    for author in attested.authors:
        add(citation, "author", author)
    for kind, places in (("first", attested.first_places), ("spread", attested.spread)):
        for place in places:
            add(citation, "placeName", place, type=kind)


def _quotation(element: Element, quotation: Quotation) -> None:
    before, match, after = quotation.around_match()
    quote = add(element, "quote", before)
    if match:
        add(quote, "hi", match).tail = writable(after)
    citation = add(element, "bibl")
    parts = {
        "author": quotation.author,
        "title": quotation.title,
        "placeName": quotation.place,
        "citedRange": quotation.page,
    }
    for name in filter(parts.get, parts):
        add(citation, name, parts[name])
    _date(citation, quotation.year_ah)
    if quotation.digest:
        add(citation, "idno", f"{quotation.digest}:{quotation.offset}", type="warraq")
    if quotation.credit:
        add(citation, "note", quotation.credit, type="credit")


def _date(parent: Element, year: int | None) -> None:
    if year is not None:
        add(parent, "date", f"{year} AH" if year > 0 else f"{-year} BH", when_custom=year)


def _identified(element: Element, identifier: str) -> Element:
    element.set(XML_ID, identifier)
    return element
