"""Paragraphs of clean text, with the places of their page ends and quotations.

A reader first replaces its format's markup with the control characters below; `make_paragraph` then
takes them out and notes where they stood, so no reader counts offsets.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

CAESURA = "\t"  # parts the half-lines of a verse in clean text
OPEN_QURAN, OPEN_QUOTATION, CLOSE, HALF = "\x03", "\x04", "\x05", "\x06"

_CONTROL = re.compile("[\x00-\x08\x0e-\x1b\x7f\ufeff]")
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


def _take_out_marks(paragraph: Paragraph, pieces: list[str]) -> None:
    text = pieces[0]
    opened: list[tuple[int, bool]] = []
    for mark, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        end = len(text) - text.endswith((" ", CAESURA))
        if mark == HALF:
            text = text[:end] + CAESURA if end else ""
        elif mark == CLOSE:
            # With nothing open, the quotation began in the paragraph before.
            start, quran = opened.pop() if opened else (0, False)
            paragraph.quotations.append((start, end, quran))
        elif mark in (OPEN_QURAN, OPEN_QUOTATION):
            opened.append((len(text), mark == OPEN_QURAN))
        else:
            volume, page = mark[1:-1].split(":")
            paragraph.pages.append((end, int(volume), int(page)))
        text += piece.lstrip(" ") if text[-1:] in ("", " ", CAESURA) else piece
    paragraph.text = text.rstrip()
    unclosed = [(start, len(paragraph.text), quran) for start, quran in opened]
    paragraph.quotations = [each for each in paragraph.quotations + unclosed if each[0] < each[1]]
    if CAESURA in paragraph.text and paragraph.kind == "text":
        paragraph.kind = "verse"


def _note_brackets(paragraph: Paragraph, brackets: re.Pattern[str], quran: bool) -> None:
    taken = bytearray(len(paragraph.text))
    for start, end, _ in paragraph.quotations:
        taken[start:end] = b"\1" * (end - start)
    for match in brackets.finditer(paragraph.text):
        if 1 not in taken[match.start() : match.end()]:
            paragraph.quotations.append((match.start(), match.end(), quran))
