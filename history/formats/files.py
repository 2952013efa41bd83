"""Choose the reader or the writer of a file of entries."""

import re
from collections.abc import Callable
from itertools import islice

import msgspec

from history.formats.bundle import Bundle, Issued, Reading, checked
from history.formats.paper import read_paper, write_paper
from history.formats.tei_reader import read_tei
from history.formats.tei_writer import write_tei
from lexicon.errors import BadInput
from lexicon.formats import xml
from lexicon.formats.archives import File
from lexicon.formats.decoding import decode

ENDINGS = {"paper": ".paper.xml", "tei": ".xml", "json": ".json"}
SUFFIXES = (".xml", ".tei", ".json")
MOST_ENTRIES, MOST_JSON_PARTS = 50_000, 8_000_000
_XML_READERS = {"TEI": read_tei, "dictionary": read_paper}


def write_json(bundle: Bundle) -> bytes:
    return msgspec.json.format(msgspec.json.encode(bundle)) + b"\n"


WRITERS: dict[str, Callable[[Bundle], bytes]] = {"tei": write_tei, "paper": write_paper, "json": write_json}


def format_of(name: str) -> str:
    for format_name, ending in (*ENDINGS.items(), ("tei", ".tei")):
        if name.lower().endswith(ending):
            return format_name
    raise BadInput(
        "Name the file .xml or .tei for TEI Lex-0, .paper.xml for the paper's XML, or .json.", file=name
    )


def read_entries(file: File) -> Bundle:
    title, entries = _read_json(file) if format_of(file.name) == "json" else _read_xml(file)
    if not (read := tuple(islice(entries, MOST_ENTRIES + 1))):
        raise BadInput("The file holds no entries.", file=file.name)
    _check_count(len(read), file)
    return Bundle(entries=tuple(Issued(document=document) for document in read), title=title)


def _check_count(entries: int, file: File) -> None:
    if entries > MOST_ENTRIES:
        raise BadInput("A file holds at most %(most)s entries. Split it.", file=file.name, most=MOST_ENTRIES)


def _read_xml(file: File) -> Reading:
    root = xml.parse(file.data, file.name)
    if not (reader := _XML_READERS.get(xml.local_name(root))):
        raise BadInput(
            "The root element is %(name)s. It should be TEI or dictionary.",
            file=file.name,
            line=root.sourceline,
            name=xml.local_name(root),
        )
    return reader(root, file.name)


def _read_json(file: File) -> Reading:
    # Counted first, since a small part takes many times its bytes once it is read.
    _check_count(file.data.count(b'"document":'), file)
    if file.data.count(b"{") + file.data.count(b",") > MOST_JSON_PARTS:
        raise BadInput(
            "The file has more than %(most)s values. Split it.", file=file.name, most=MOST_JSON_PARTS
        )
    text = decode(file.data, file.name).encode()
    try:
        bundle = msgspec.json.decode(text, type=Bundle)
    except (msgspec.DecodeError, RecursionError) as error:
        place = re.search(r"\(byte (\d+)\)", str(error))
        line = text.count(b"\n", 0, int(place[1])) + 1 if place else None
        raise BadInput(
            "This is not a JSON file of entries (%(cause)s).", file=file.name, line=line, cause=error
        ) from error
    return bundle.title, (checked(each.document, file.name, None) for each in bundle.entries)
