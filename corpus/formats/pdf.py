"""Read a PDF that has a text layer."""

from collections import Counter

from corpus.formats.document import Document, assemble
from corpus.formats.plain import metadata_in_name
from lexicon.errors import BadInput
from lexicon.formats.archives import File
from lexicon.formats.confined import confined
from lexicon.formats.paragraphs import make_paragraph, page_end

_SENTENCE_END = tuple(".!؟?:")


def read_pdf(file: File) -> Document:
    from corpus.formats.pdf_layer import read_pages

    if not any(pages := confined(read_pages, file.data, file.name)):
        raise BadInput("This PDF has no text layer. Run it through OCR first.", file=file.name)
    return assemble(map(make_paragraph, _reflow(pages).split("\n")), metadata_in_name(file.basename))


def _reflow(pages: list[list[str]]) -> str:
    """Join printed lines into paragraphs, leaving out a running head that most pages repeat."""
    tops = Counter(lines[0] for lines in pages if lines)
    heads = {top for top, count in tops.items() if count > max(2, len(pages) / 3)}
    pieces = []
    for number, lines in enumerate(pages, 1):
        full = 0.75 * max(map(len, lines), default=0)
        for line in lines[1:] if lines and lines[0] in heads else lines:
            pieces += [line, "\n" if len(line) < full or line.rstrip().endswith(_SENTENCE_END) else " "]
        pieces.append(page_end(0, number))
    return "".join(pieces)
