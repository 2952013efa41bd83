"""Choose the reader or the writer of a file of entries."""

from collections.abc import Callable
from dataclasses import replace

import msgspec

from history.formats.bundle import Bundle, checked
from history.formats.paper import read_paper, write_paper
from history.formats.tei_reader import read_tei
from history.formats.tei_writer import write_tei
from lexicon.errors import BadInput
from lexicon.formats import xml
from lexicon.formats.archives import File
from lexicon.formats.decoding import decode

ENDINGS = {"paper": ".paper.xml", "tei": ".xml", "json": ".json"}
SUFFIXES = (".xml", ".tei", ".json")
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
    bundle = _read_json(file) if format_of(file.name) == "json" else _read_xml(file)
    if not bundle.entries:
        raise BadInput("The file holds no entries.", file=file.name)
    return bundle


def _read_xml(file: File) -> Bundle:
    root = xml.parse(file.data, file.name)
    if not (reader := _XML_READERS.get(xml.local_name(root))):
        raise BadInput(
            "The root element is %(name)s. It should be TEI or dictionary.",
            file=file.name,
            line=root.sourceline,
            name=xml.local_name(root),
        )
    return reader(root, file.name)


def _read_json(file: File) -> Bundle:
    try:
        bundle = msgspec.json.decode(decode(file.data, file.name), type=Bundle)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(
            "This is not a JSON file of entries (%(cause)s).", file=file.name, cause=error
        ) from error
    entries = (replace(each, document=checked(each.document, file.name, None)) for each in bundle.entries)
    return replace(bundle, entries=tuple(entries))
