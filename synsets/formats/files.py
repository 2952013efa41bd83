"""Tell a wordnet file's format, and read or write it."""

from collections.abc import Callable, Iterator
from pathlib import PurePath

from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.formats.decoding import decode
from synsets.formats.lmf_reader import read_lmf
from synsets.formats.lmf_writer import write_lmf
from synsets.formats.omw import read_omw, write_omw
from synsets.formats.records import Wordnet

WRITERS: dict[str, Callable[[Wordnet], Iterator[str]]] = {"xml": write_lmf, "tab": write_omw}
_EXTENSIONS = {".xml": "xml", ".lmf": "xml", ".tab": "tab", ".tsv": "tab"}
_PAPERWORK = ("readme", "license", "licence", "copying", "citation")


def is_paperwork(file: File) -> bool:
    """Whether this is one of the documents that come in a wordnet's package."""
    return file.basename.lower().startswith(_PAPERWORK) or file.suffix in (".md", ".bib")


def read_wordnets(file: File, any_language: bool = False) -> list[Wordnet]:
    if not file.data.strip():
        raise BadInput("The file is empty.", file=file.name)
    if file.data.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<"):
        return read_lmf(file.data, file.name, any_language)
    # Arabic WordNet itself has a few damaged letters; the reader reports each.
    return [read_omw(decode(file.data, file.name, allow_lost=True), file.name, any_language)]


def format_of(name: str) -> str:
    """The key in WRITERS for a file of this name."""
    try:
        return _EXTENSIONS[PurePath(name).suffix.lower()]
    except KeyError:
        raise BadInput("The name must end in .xml (WN-LMF) or .tab (OMW).", file=name) from None
