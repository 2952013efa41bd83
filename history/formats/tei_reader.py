"""Read entries from TEI Lex-0, our own or another dictionary's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, takewhile

from history.documents.entry import MOST_SENSES, Attested, Document, Head, Quotation, Sense, Source, key_for
from history.documents.years import year_in
from history.formats.bundle import Reading, checked
from history.formats.tei_writer import POS_NAMES, XML_ID
from lexicon.errors import BadInput
from lexicon.formats.xml import Element, local_name, text_of

POS_CODES = {name: code for code, name in POS_NAMES.items()} | {
    "اسم": "n",
    "فعل": "v",
    "صفة": "a",
    "adj": "a",
}
MOST_ELEMENTS = 60_000
_OWN_ID = re.compile(r"w[0-9a-f]{16}(?:\.q)?\.([a-z0-9]{1,24})")
_EQUIVALENTS = ("cit[@type='translationEquivalent']/form/orth", "cit[@type='translation']/quote")


def read_tei(root: Element, file: str) -> Reading:
    entries = map(_Reader(file).entry, filter(_is_word, root.iter("{*}entry")))
    return _text(root, "teiHeader/fileDesc/titleStmt/title"), entries


def _is_word(entry: Element) -> bool:
    """A word has an entry of its own, also inside its root's family; an idiom belongs to its word."""
    family = not _all(entry, "sense") and any(
        each.get("type") != "relatedEntry" for each in _all(entry, "entry")
    )
    return not family and not _is_idiom(entry)


def _is_idiom(entry: Element) -> bool:
    return entry.get("type") == "relatedEntry" and next(entry.iterancestors("{*}entry"), None) is not None


@dataclass(frozen=True, slots=True)
class _Reader:
    file: str

    def entry(self, entry: Element) -> Document:
        if next(islice(entry.iter(), MOST_ELEMENTS, None), None) is not None:
            raise BadInput(
                "An entry holds at most %(most)s elements.",
                file=self.file,
                line=entry.sourceline,
                most=MOST_ELEMENTS,
            )
        senses = tuple(islice(self._senses(entry, ""), MOST_SENSES + 1))
        document = Document(
            word=_headword(entry), head=_head(entry), senses=senses, attested=self._attested(entry)
        )
        return checked(document, self.file, entry.sourceline)

    def _senses(self, holder: Element, parent: str, idiom: str = "") -> Iterator[Sense]:
        for child in holder:
            if local_name(child) == "entry" and child.get("type") == "relatedEntry":
                yield from self._senses(child, parent, _headword(child))
            elif local_name(child) == "sense":
                sense = self._sense(child, parent, idiom)
                # A sense with no words of its own only groups those below it.
                yield from [sense] if sense.gloss else []
                yield from self._senses(child, sense.key if sense.gloss else parent)

    def _sense(self, element: Element, parent: str, idiom: str) -> Sense:
        wordings = _texts(element, "def") or _texts(element, "gloss") or _texts(element, *_EQUIVALENTS)
        link = next(iter(_all(element, "xr[@subtype='synset']/ref")), None)
        return Sense(
            key=_key(element),
            gloss="؛ ".join(wordings),
            parent=parent,
            idiom=idiom,
            labels=_texts(element, "usg"),
            confirmed=element.get("cert") != "low",
            synset=text_of(link),
            ili="" if link is None else link.get("target", "").rpartition("/")[2],
            sources=tuple(map(self._source, _all(element, "note[@type='source']"))),
            quotations=tuple(map(self._quotation, _all(element, "cit[@type='example']"))),
            attested=self._attested(element),
        )

    def _source(self, note: Element) -> Source:
        return Source(
            text=_text(note, "quote"),
            book=_text(note, "bibl/title"),
            year_ah=self._year(note, "bibl/date"),
            examples=_texts(note, "cit/quote"),
        )

    def _quotation(self, element: Element) -> Quotation:
        place = re.fullmatch(r"([0-9a-f]{64}):([0-9]{1,9})", _text(element, "bibl/idno[@type='warraq']"))
        return Quotation(
            key=_key(element),
            words=_text(element, "quote"),
            match=_text(element, "quote/hi"),
            author=_text(element, "bibl/author"),
            title=_text(element, "bibl/title"),
            year_ah=self._year(element, "bibl/date"),
            place=_text(element, "bibl/placeName"),
            page=_text(element, "bibl/citedRange") or _text(element, "bibl/biblScope"),
            credit=_text(element, "bibl/note[@type='credit']"),
            digest=place[1] if place else "",
            offset=int(place[2]) if place else 0,
        )

    def _attested(self, element: Element) -> Attested:
        path = "note[@type='attestation']/bibl"
        return Attested(
            year_ah=self._year(element, f"{path}/date"),
            authors=_texts(element, f"{path}/author"),
            first_places=_texts(element, f"{path}/placeName[@type='first']"),
            spread=_texts(element, f"{path}/placeName[@type='spread']"),
        )

    def _year(self, element: Element, path: str) -> int | None:
        for date in _all(element, path):
            # TEI's `when` is Gregorian by definition.
            common = re.match(r"\d{4}", date.get("when", ""))
            written = text_of(date) if date.get("when-custom") or not common else f"{int(common[0])} CE"
            return year_in(written or date.get("when-custom", ""), self.file, date.sourceline)
        return None


def _head(entry: Element) -> Head:
    pos = _text(entry, "gramGrp/gram[@type='pos']") or _text(entry, "form/gramGrp/gram[@type='pos']")
    plural_forms = [
        form
        for form in _all(entry, "form[@type='inflected']")
        if _text(form, "gramGrp/gram[@type='number']").startswith(("pl", "جمع"))
    ]
    return Head(
        root=_text(entry, "form[@type='root']/orth"),
        pos=POS_CODES.get(pos.lower().rstrip("."), pos),
        plurals=tuple(_text(form, "orth") for form in plural_forms),
        pattern=_text(entry, "gramGrp/gram[@type='inflectionType']"),
        transitivity=_text(entry, "gramGrp/gram[@type='valency']"),
        etymology=_text(entry, "etym"),
    )


def _headword(entry: Element) -> str:
    return _text(entry, "form[@type='lemma']/orth") or _text(entry, "form/orth")


def _key(element: Element) -> str:
    own = _OWN_ID.fullmatch(element.get(XML_ID, ""))
    if own:
        return own[1]
    # Its place inside the entry, so that the same entry read from another file has the same keys.
    inside = takewhile(_is_part, chain([element], element.iterancestors("{*}sense", "{*}entry")))
    return key_for([holder.index(each) for each in inside if (holder := each.getparent()) is not None])


def _is_part(element: Element) -> bool:
    return local_name(element) != "entry" or _is_idiom(element)


def _all(element: Element, path: str) -> list[Element]:
    return element.findall("/".join("{*}" + step for step in path.split("/")))


def _texts(element: Element, *paths: str) -> tuple[str, ...]:
    return tuple(text for path in paths for each in _all(element, path) if (text := text_of(each)))


def _text(element: Element, path: str) -> str:
    return next(iter(_texts(element, path)), "")
