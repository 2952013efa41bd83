"""Paragraphs of clean text, with the places of their page ends and quotations.

A reader first replaces its format's markup with the control characters below; `make_paragraph` then
takes them out and notes where they stood, so no reader counts offsets.
"""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

CAESURA = "\t"  # parts the half-lines of a verse in clean text
OPEN_QURAN, OPEN_QUOTATION, CLOSE, HALF = "\x03", "\x04", "\x05", "\x06"

_CONTROL = re.compile("[\x00-\x08\x0e-\x1b\x7f\ufeff]")
_ENDLESS_REFERENCE = re.compile(r"&#\d{20,};?")
_MARK = re.compile("([\x01\x03-\x06](?:(?<=\x01)[0-9:]+\x02)?)")
_PAGE = re.compile("\x01[0-9:]+\x02")
_BRACED = re.compile(r"\{[^{}a-zA-Z]{2,2000}\}")
_ORNATE = re.compile("[\ufd3e\ufd3f][^\ufd3e\ufd3f]{2,2000}[\ufd3e\ufd3f]")  # typed in either order
_DIVIDER = re.compile(r"\s(?:\.{3,4}|…|\*{1,3})\s")
_HALF_LINE_WORDS = range(1, 14)


@dataclass(slots=True)
class Paragraph:
    text: str
    kind: str = "text"  # or "verse", "heading"
    level: int = 0
    added: bool = False  # a copyist's or an owner's words
    pages: list[tuple[int, int, int]] = field(default_factory=list)  # (where it ends, volume, page)
    quotations: list[tuple[int, int, bool]] = field(default_factory=list)  # (start, end, from the Quran)


def without_controls(text: str) -> str:
    """A file's own control characters would be taken for marks, and Postgres cannot store NUL."""
    return _CONTROL.sub("", text)


def with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def unescaped(text: str) -> str:
    """With letters for HTML's references. Those with more digits than Python will read are dropped."""
    return without_controls(html.unescape(_ENDLESS_REFERENCE.sub("", text)))


def page_end(volume: int, page: int) -> str:
    return f"\x01{volume}:{page}\x02"


def is_half_line(marked: str) -> bool:
    return len(_PAGE.sub("", marked).split()) in _HALF_LINE_WORDS


def divide_verse(marked: str) -> str:
    """Mark the caesura of `a ... b`. Only two short, balanced halves tell a verse from an ellipsis."""
    if len(marked) > 260 or len(halves := _DIVIDER.split(marked)) != 2:
        return marked
    shorter, longer = sorted(len(_PAGE.sub("", half).strip()) for half in halves)
    balanced = shorter >= 8 and shorter >= 0.55 * longer
    return HALF.join(halves) if balanced and all(map(is_half_line, halves)) else marked


def make_paragraph(marked: str, kind: str = "text", level: int = 0, added: bool = False) -> Paragraph:
    paragraph = Paragraph(" ".join(marked.split()), kind, level, added)
    if len(pieces := _MARK.split(paragraph.text)) > 1:
        _take_out_marks(paragraph, pieces)
    if "{" in paragraph.text:
        _note_brackets(paragraph, _BRACED, quran=False)
    if "\ufd3f" in paragraph.text:
        _note_brackets(paragraph, _ORNATE, quran=True)
    return paragraph


def without_empty(paragraphs: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """Drop paragraphs with no text, handing their page ends to the paragraph before."""
    previous = None
    for paragraph in paragraphs:
        if paragraph.text:
            if previous:
                yield previous
            previous = paragraph
        elif previous:
            previous.pages += [(len(previous.text), volume, page) for _, volume, page in paragraph.pages]
    if previous:
        yield previous


class _Text:
    """A paragraph as it is written out. The space or caesura after its last word waits for the next one."""

    def __init__(self, opening: str) -> None:
        self.pieces: list[str] = []
        self.end, self.gap = 0, ""
        self.write(opening)

    def write(self, piece: str) -> None:
        if piece.startswith(" ") and self.end:
            self.gap = self.gap or " "
        if words := piece.strip(" "):
            self.pieces += [self.gap, words]
            self.end += len(self.gap) + len(words)
            self.gap = " " * piece.endswith(" ")

    def divide(self) -> None:
        self.gap = CAESURA if self.end else ""


def _take_out_marks(paragraph: Paragraph, pieces: list[str]) -> None:
    text = _Text(pieces[0])
    opened: list[tuple[int, bool]] = []
    for mark, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if mark == HALF:
            text.divide()
        elif mark == CLOSE:
            # With nothing open, the quotation began in the paragraph before.
            start, quran = opened.pop() if opened else (0, False)
            paragraph.quotations.append((start, text.end, quran))
        elif mark in (OPEN_QURAN, OPEN_QUOTATION):
            opened.append((text.end + len(text.gap), mark == OPEN_QURAN))
        else:
            volume, page = mark[1:-1].split(":")
            paragraph.pages.append((text.end, int(volume), int(page)))
        text.write(piece)
    paragraph.text = "".join(text.pieces)
    unclosed = [(start, len(paragraph.text), quran) for start, quran in opened]
    paragraph.quotations = [each for each in paragraph.quotations + unclosed if each[0] < each[1]]
    if CAESURA in paragraph.text and paragraph.kind == "text":
        paragraph.kind = "verse"


def _note_brackets(paragraph: Paragraph, brackets: re.Pattern[str], quran: bool) -> None:
    taken = bytearray(len(paragraph.text))
    reached = 0
    for start, end, _ in sorted(paragraph.quotations):
        start, reached = max(start, reached), max(end, reached)
        taken[start:reached] = b"\1" * (reached - start)
    for match in brackets.finditer(paragraph.text):
        if 1 not in taken[match.start() : match.end()]:
            paragraph.quotations.append((match.start(), match.end(), quran))
