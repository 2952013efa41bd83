"""Entries on their way out, and the checks on entries on their way in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import msgspec
from lxml import etree

from history.documents.entry import LONGEST_WORD, Document
from history.documents.outline import with_senses
from lexicon.arabic.spelling import bare, clean
from lexicon.errors import BadInput
from lexicon.formats.xml import Element, writable
from workers.errors import Failure

TITLE = "المعجم التاريخي للغة العربية"
LARGEST_ENTRY = 4_000_000  # bytes, as JSON

Reading = tuple[str, Iterator[Document]]  # a file's title, and its entries as they are read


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
        return _sound(replace(document, word=clean(document.word)))
    except (msgspec.ValidationError, Failure) as error:
        raise BadInput(
            "The entry %(word)s cannot be read (%(cause)s).",
            file=file,
            line=line,
            word=document.word[:50],
            cause=error,
        ) from error


def _sound(document: Document) -> Document:
    encoded = msgspec.json.encode(document)
    if len(encoded) > LARGEST_ENTRY or len(document.word) > LONGEST_WORD:
        raise Failure("it is too long")
    sound = msgspec.json.decode(encoded, type=Document)
    if len({each.key for each in sound.quotations}) < len(sound.quotations):
        raise Failure("two quotations have one key")
    if not all(clean(sense.gloss) for sense in sound.senses):
        raise Failure("a sense has no definition")
    if b'"year_ah":0' in encoded:
        raise Failure("there is no year 0")
    return with_senses(sound, sound.senses)


def add(parent: Element, name: str, text: object = "", **attributes: object) -> Element:
    """A child in its parent's namespace. Empty attributes are left out."""
    given = {key.replace("_", "-"): writable(str(value)) for key, value in attributes.items() if value}
    child = etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), given)
    child.text = writable(str(text)) or None
    return child


def serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
