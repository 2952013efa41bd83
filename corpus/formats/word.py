"""Read Word documents."""

import io
import zipfile
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element

from corpus.formats.document import Document, assemble
from corpus.formats.plain import line_paragraphs, metadata_in_name
from lexicon.errors import BadInput
from lexicon.formats.archives import DAMAGE, File, check_package
from lexicon.formats.paragraphs import (
    OPEN_QUOTATION,
    Paragraph,
    make_paragraph,
    without_controls,
)
from lexicon.formats.xml import check_markup

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# A text box is stored twice, and so is text that was moved while changes were tracked.
_SECOND_COPIES = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", f"{_W}moveFrom")
_RUN_PARTS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n"}


def read_docx(file: File) -> Document:
    """The body alone: Word keeps footnotes, comments, headers and footers in other parts."""
    check_package(file)
    try:
        body, title, styles = _open(file.data)
    except (KeyError, AttributeError, TypeError, etree.LxmlError, *DAMAGE):
        raise BadInput("This is not a Word document, or it is damaged.", file=file.name) from None
    metadata = metadata_in_name(file.basename)
    # The author property names whoever typed the file, so it is not used.
    metadata.title = title or metadata.title
    return assemble(_word_paragraphs(body, styles), metadata)


def _open(data: bytes) -> tuple[_Element, str, dict[str, str]]:
    import docx

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        check_markup(b"".join(package.read(name) for name in package.namelist() if "media/" not in name))
    word = docx.Document(io.BytesIO(data))
    etree.strip_elements(word.element.body, *_SECOND_COPIES)
    styles = {style.style_id: (style.name or "").lower() for style in word.styles}
    return word.element.body, word.core_properties.title, styles


def _word_paragraphs(parent: _Element, styles: dict[str, str]) -> Iterator[Paragraph]:
    for element in parent:
        if element.tag == f"{_W}tr" and element.find(f".//{_W}tbl") is None:
            # Poems are typed as tables, a half-line in each cell.
            cells = (" ".join(map(_word_text, cell.iter(f"{_W}p"))) for cell in element.iter(f"{_W}tc"))
            yield from line_paragraphs(["\t".join(cells)])
        elif element.tag == f"{_W}p":
            style = element.find(f"{_W}pPr/{_W}pStyle")
            name = "" if style is None else styles.get(style.get(f"{_W}val", ""), "")
            yield from _styled(_word_text(element), name)
            if element.find(f".//{_W}p") is not None:  # it has a text box
                yield from _word_paragraphs(element, styles)
        elif len(element):
            yield from _word_paragraphs(element, styles)


def _styled(text: str, style: str) -> Iterator[Paragraph]:
    if style.startswith(("heading", "title")):
        yield make_paragraph(text, "heading", 1)
    elif "quote" in style:
        yield make_paragraph(OPEN_QUOTATION + text)
    elif not style.startswith("toc"):
        yield from line_paragraphs(text.splitlines())


def _word_text(paragraph: _Element) -> str:
    # python-docx's own `text` leaves out tracked insertions and content controls.
    runs = (run for run in paragraph.iter(f"{_W}r") if next(run.iterancestors(f"{_W}p")) is paragraph)
    parts = (part for run in runs for part in run.iterchildren(f"{_W}t", *_RUN_PARTS))
    return without_controls("".join(_RUN_PARTS.get(str(part.tag), part.text or "") for part in parts))
