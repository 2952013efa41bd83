"""Read sentence-aligned Arabic and English text."""

from collections.abc import Iterator
from typing import NamedTuple

from lexicon.errors import BadInput
from lexicon.formats.xml import stream, text_of

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


class Aligned(NamedTuple):
    arabic: str
    english: str


def read_columns(text: str, *, arabic: int, english: int) -> Iterator[Aligned]:
    """Tab-separated rows, given the column of each language."""
    for line in _lines(text):
        cells = line.split("\t")
        yield Aligned(cells[arabic], cells[english])


def read_line_aligned(arabic: str, english: str) -> Iterator[Aligned]:
    arabic_lines, english_lines = _lines(arabic), _lines(english)
    if len(arabic_lines) != len(english_lines):
        raise BadInput("The Arabic and English files differ in their number of lines.")
    return map(Aligned, arabic_lines, english_lines)


def read_tmx(tmx: bytes, file: str) -> Iterator[Aligned]:
    for unit in stream(tmx, file, "tu"):
        segments = {side.get(_LANGUAGE, "")[:2]: text_of(side) for side in unit.iter("tuv")}
        if segments.get("ar") and segments.get("en"):
            yield Aligned(segments["ar"], segments["en"])


def _lines(text: str) -> list[str]:
    # splitlines() would also break at separators that occur inside sentences.
    return [line.rstrip("\r") for line in text.rstrip("\r\n").split("\n")]
