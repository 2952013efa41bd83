"""Read the `<text>` XML of Laatar et al. (2019, figure 4)."""

from collections.abc import Iterator

from lxml.etree import _Element

from corpus.formats.document import Document, assemble
from corpus.formats.plain import line_paragraphs, metadata_in_name
from lexicon.formats.paragraphs import without_controls
from lexicon.formats.xml import text_of


def read_laatar(root: _Element, name: str) -> Iterator[Document]:
    """One `<text>`, or several under any root. Its `<period>` is the year of the author's death."""
    for text in root.iter("{*}text"):
        if (value := text.find("{*}value")) is None:
            continue
        metadata = metadata_in_name(name)
        metadata.title = _child(text, "title") or metadata.title
        metadata.author = _child(text, "author") or metadata.author
        metadata.date = _child(text, "period") or metadata.date
        metadata.region = _child(text, "geography")
        yield assemble(line_paragraphs(without_controls("".join(value.itertext())).splitlines()), metadata)


def _child(text: _Element, name: str) -> str:
    child = text.find("{*}" + name)
    return "" if child is None else text_of(child)
