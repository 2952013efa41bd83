"""Read the printed lines of a PDF's text layer. It runs confined."""

import re
import sys
from collections.abc import Callable
from typing import Any

from pypdfium2 import PdfDocument, PdfiumError
from pypdfium2.raw import FPDFText_GetUnicode

from lexicon.arabic.spelling import MARKS
from lexicon.errors import BadInput
from lexicon.formats.xml import writable

MOST_PAGES = 10_000
_PAGE_NUMBER = re.compile(r"[\s\d()\[\]–-]*")
_WORD = re.compile(f"[ء-يﭐ-ﴽﹰ-ﻼ{MARKS}]{{2,}}")
_LEFT_TO_RIGHT = re.compile(r"[A-Za-z\d]+")
_LONGEST_LINE = 600
_SPACE = 0.18  # of a line's height
_ALEF_LAM = re.compile("[اأإآ]ل")


def read_pages(data: bytes) -> list[list[str]]:
    try:
        with PdfDocument(data) as pdf:
            if len(pdf) > MOST_PAGES:
                raise BadInput("The PDF has more than %(count)s pages.", count=MOST_PAGES)
            return [_page_lines(page) for page in pdf]
    except PdfiumError:
        raise BadInput("This PDF is damaged or locked.") from None


def _page_lines(page: Any) -> list[str]:
    layer = page.get_textpage()
    codes = (FPDFText_GetUnicode(layer, index) for index in range(layer.count_chars()))
    text = "".join(chr(code) if code <= sys.maxunicode else " " for code in codes)

    def middle(index: int) -> float:
        left, _, right, _ = layer.get_charbox(index, loose=True)
        return float(left + right) / 2

    if "\n" in text and len(text) < _LONGEST_LINE and (line := _lone_line(text, layer)):
        return [writable(line)]
    text = _WORD.sub(lambda word: _right_to_left(text, list(range(*word.span())), middle), text)
    return [line for line in writable(text).splitlines() if not _PAGE_NUMBER.fullmatch(line)]


def _lone_line(text: str, layer: Any) -> str:
    """PDFium takes a page of one line for vertical writing and scatters it, so it is laid out again."""
    boxes = [(layer.get_charbox(at, loose=True), sign) for at, sign in enumerate(text) if sign.strip()]
    height = max((box[3] - box[1] for box, _ in boxes), default=0)
    if not boxes or max(box[1] for box, _ in boxes) - min(box[1] for box, _ in boxes) > height / 2:
        return ""
    line, edge = "", 0.0
    for (left, _, right, _), sign in sorted(boxes, key=lambda each: -each[0][0] - each[0][2]):
        line += " " * (edge - right > _SPACE * height) + sign
        edge = left
    return _LEFT_TO_RIGHT.sub(lambda run: run[0][::-1], line)


def _right_to_left(text: str, places: list[int], middle: Callable[[int], float]) -> str:
    """PDFium gives some words, and the lam-alef ligature, backwards. Where the letters stand tells which."""
    if middle(places[0]) < middle(places[-1]):
        places.reverse()
    for pair in _ALEF_LAM.finditer("".join(text[place] for place in places)):
        alef, lam = pair.start(), pair.start() + 1
        if middle(places[alef]) <= middle(places[lam]):
            places[alef], places[lam] = places[lam], places[alef]
    return "".join(text[place] for place in places)
