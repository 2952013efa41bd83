"""Turn a tree of elements, TEI or HTML, into paragraphs."""

from collections.abc import Callable
from enum import Enum, auto

from lxml.etree import _Element

from lexicon.formats.paragraphs import (
    CLOSE,
    HALF,
    OPEN_QUOTATION,
    OPEN_QURAN,
    Paragraph,
    divide_verse,
    make_paragraph,
    page_end,
    without_controls,
)


class Role(Enum):
    INLINE = auto()
    SKIP = auto()
    SPACE = auto()
    JOIN = auto()  # a line break inside a word
    BLOCK = auto()
    HEADING = auto()
    VERSE = auto()
    HALF_LINE = auto()
    QUOTATION = auto()
    BLOCK_QUOTATION = auto()
    QURAN = auto()
    PAGE = auto()  # the start of the page whose number is in the attribute `n`


_DEEPEST_QUOTATION = 4  # each paragraph gets a span for each quotation that it stands in
_KINDS = {Role.BLOCK: "text", Role.BLOCK_QUOTATION: "text", Role.HEADING: "heading", Role.VERSE: "verse"}
_OPENINGS = {Role.QUOTATION: OPEN_QUOTATION, Role.BLOCK_QUOTATION: OPEN_QUOTATION, Role.QURAN: OPEN_QURAN}


def tree_paragraphs(root: _Element, role_of: Callable[[_Element], Role], volume: int = 0) -> list[Paragraph]:
    walker = _Walker(role_of, volume)
    walker.visit(root, "text")
    walker.turn_page(0)
    walker.flush("text")
    return walker.paragraphs


class _Walker:
    def __init__(self, role_of: Callable[[_Element], Role], volume: int) -> None:
        self.role_of, self.volume, self.page = role_of, volume, 0
        self.paragraphs: list[Paragraph] = []
        self.pieces: list[str] = []
        self.open_quotations: list[str] = []
        self.joining = False

    def visit(self, element: _Element, kind: str) -> None:
        role = self.role_of(element) if isinstance(element.tag, str) else Role.SKIP
        if role is Role.INLINE:
            self.content(element, kind)
        elif role in _KINDS:
            self.flush(kind)
            self.quoted(element, role, inner := _KINDS[role])
            self.flush(inner)
        elif role is Role.PAGE:
            self.turn_page(int(element.attrib["n"]))
        elif role is Role.JOIN:
            self.join()
        elif role is not Role.SKIP:
            self.pieces.append({Role.HALF_LINE: HALF, Role.SPACE: " "}.get(role, ""))
            self.quoted(element, role, kind)

    def join(self) -> None:
        while self.pieces and not self.pieces[-1].strip():
            self.pieces.pop()
        self.pieces[-1:] = [piece.rstrip() for piece in self.pieces[-1:]]
        self.joining = True

    def quoted(self, element: _Element, role: Role, kind: str) -> None:
        if opening := _OPENINGS.get(role):
            self.open_quotations.append(opening)
            self.pieces.append(opening)
        self.content(element, kind)
        if opening:
            self.open_quotations.pop()
            self.pieces.append(CLOSE)

    def content(self, element: _Element, kind: str) -> None:
        self.write(element.text)
        for child in element:
            self.visit(child, kind)
            self.write(child.tail)

    def write(self, text: str | None) -> None:
        if text:
            self.pieces.append(without_controls(text.lstrip() if self.joining else text))
            self.joining = False

    def turn_page(self, page: int) -> None:
        if page or self.page:
            self.pieces.append(page_end(self.volume, self.page))
        self.page = page

    def flush(self, kind: str) -> None:
        if marked := "".join(self.pieces).strip():
            self.paragraphs.append(make_paragraph(divide_verse(marked), kind, int(kind == "heading")))
        self.pieces = self.open_quotations[-_DEEPEST_QUOTATION:]
