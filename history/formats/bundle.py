"""Entries on their way out, and the checks on entries on their way in."""

from dataclasses import dataclass, replace

import msgspec
from lxml import etree

from corpus.dates import parse_date
from history.documents.entry import Document, from_json, to_json
from history.documents.outline import with_senses
from lexicon.arabic.spelling import bare, clean
from lexicon.errors import BadInput
from lexicon.formats.xml import Element, writable
from workers.errors import Failure

TITLE = "المعجم التاريخي للغة العربية"


@dataclass(frozen=True, slots=True, kw_only=True)
class Issued:
    """An entry with its standing: "published" with its edition, or "draft" or "reviewed"."""

    document: Document
    state: str = "draft"
    edition: int | None = None
    date: str = ""
    address: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Bundle:
    entries: tuple[Issued, ...]
    title: str = TITLE
    credits: tuple[str, ...] = ()


def checked(document: Document, file: str, line: int | None) -> Document:
    """The document as an editor could have written it, or the reason why not."""
    if not bare(document.word):
        raise BadInput("An entry has no headword.", file=file, line=line)
    try:
        sound = from_json(to_json(replace(document, word=clean(document.word))))
        return with_senses(sound, sound.senses)
    except (msgspec.ValidationError, Failure) as error:
        raise BadInput(
            "The entry %(word)s cannot be read (%(cause)s).",
            file=file,
            line=line,
            word=document.word[:50],
            cause=error,
        ) from error


def year_in(text: str, file: str, line: int | None) -> int | None:
    try:
        dating = parse_date(text)
    except Failure as error:
        raise BadInput(error.message, file=file, line=line, **error.values) from error
    return dating.last if dating else None


def add(parent: Element, name: str, text: object = "", **attributes: object) -> Element:
    """A child in its parent's namespace. Empty attributes are left out."""
    given = {key.replace("_", "-"): writable(str(value)) for key, value in attributes.items() if value}
    child = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), given)
    child.text = writable(str(text)) or None
    return child


def serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
