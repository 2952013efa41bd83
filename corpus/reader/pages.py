"""Cut a text into pages for the screen, and lay each out in paragraphs, half-lines and words."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from corpus.bodies import slices
from corpus.formats.document import CAESURA, NOT_AUTHORS, PARAGRAPH, Locator
from corpus.index.corpus import Corpus
from corpus.index.flags import ADDED, QUOTED
from corpus.models import Block, Span, Text

PAGE = 5000  # characters, roughly: a page ends with its paragraph if that is near
_OVERRUN = 1500
_MOST_HEADINGS = 2000
_LONGEST_HEADING = 80


class Word(NamedTuple):
    start: int
    end: int
    lemma: str
    quoted: bool
    added: bool


class Piece(NamedTuple):
    """A word, or what stands between two. A printed page or a verse of the Quran may begin with it."""

    written: str
    word: Word | None = None
    locator: Locator | None = None


class Paragraph(NamedTuple):
    """Prose has one part; a line of verse has one for each half-line."""

    kind: str
    parts: list[list[Piece]]


class Heading(NamedTuple):
    start: int
    title: str


@dataclass(frozen=True, slots=True)
class Page:
    start: int
    end: int
    written: str
    words: list[Word]
    paragraphs: list[Paragraph]
    locators: list[Locator]
    marks: list[Span]


def page_at(corpus: Corpus, text: Text, offset: int) -> Page:
    start, written = _cut(text, min(offset, text.length - 1))
    end = start + len(written)
    spans = list(text.spans.filter(start__lt=end, end__gt=start).order_by("start"))
    words, locators = _words(corpus, text.pk, start, end), _locators(text.pk, start, end)
    setter = _Setter(words, locators)
    paragraphs = [
        Paragraph(_kind(spans, first, line), [setter.pieces(*part) for part in _split(first, line, CAESURA)])
        for first, line in _split(start, written, PARAGRAPH)
    ]
    return Page(
        start, end, written, words, paragraphs, locators, [span for span in spans if span.kind in NOT_AUTHORS]
    )


def headings(text: Text) -> list[Heading]:
    spans = text.spans.filter(kind=Span.Kind.HEADING).order_by("start").values_list("start", "end")
    places = [(text.pk, start, min(end, start + _LONGEST_HEADING)) for start, end in spans[:_MOST_HEADINGS]]
    return [Heading(place[1], title) for place, title in zip(places, slices(places), strict=True)]


def find_locator(text: Text, major: int | None, minor: int) -> int | None:
    """Where a printed page, or a verse of a sura, begins."""
    # Containment ignores the order within a row, so it only narrows the blocks down.
    blocks = text.blocks.filter(locators__contains=[[minor, *filter(None, [major])]]).order_by("number")
    locators = (Locator(*row) for rows in blocks.values_list("locators", flat=True) for row in rows or ())
    return next(
        (each.start for each in locators if each.minor == minor and major in (None, each.major)), None
    )


def _cut(text: Text, offset: int) -> tuple[int, str]:
    """The page that holds an offset. Its bounds depend on the text alone, so pages never overlap."""
    base = max(offset // PAGE - 1, 0) * PAGE
    (around,) = slices([(text.pk, base, base + 2 * PAGE + _OVERRUN)])
    bounds = [_bound(around, mark) if base + mark else 0 for mark in (0, PAGE, 2 * PAGE)]
    start, end = bounds[:2] if offset - base < bounds[1] else bounds[1:]
    return base + start, around[start:end]


def _bound(around: str, mark: int) -> int:
    if len(around) < mark + _OVERRUN:
        return len(around)
    return (
        around.find(PARAGRAPH, mark, mark + _OVERRUN) + 1
        or around.find(" ", mark, mark + _OVERRUN) + 1
        or mark
    )


def _split(start: int, written: str, separator: str) -> Iterator[tuple[int, str]]:
    return ((start + part.start(), part[0]) for part in re.finditer(f"[^{separator}]+", written))


def _kind(spans: list[Span], start: int, line: str) -> str:
    kinds = (span.kind for span in spans if span.kind not in NOT_AUTHORS and span.start <= start < span.end)
    return "verse" if CAESURA in line else next(kinds, "prose")


def _words(corpus: Corpus, text_id: int, start: int, end: int) -> list[Word]:
    positions = corpus.between(text_id, start, end)
    columns = [corpus.at(name, positions).tolist() for name in ("offsets", "lengths", "lemmas", "flags")]
    spellings = {lemma: corpus.lemmas[lemma].spelling for lemma in set(columns[2])}
    return [
        Word(offset, offset + length, spellings[lemma], bool(flags & QUOTED), bool(flags & ADDED))
        for offset, length, lemma, flags in zip(*columns, strict=True)
    ]


def _locators(text_id: int, start: int, end: int) -> list[Locator]:
    """The one in force at the start, and those that begin before the end."""
    blocks = Block.objects.filter(text_id=text_id, number__range=(start // Block.SIZE, end // Block.SIZE))
    found = sorted(
        {Locator(*row) for rows in blocks.values_list("locators", flat=True) for row in rows or ()}
    )
    in_force = [each for each in found if each.start <= start][-1:]
    return [each for each in (*in_force, *(each for each in found if start < each.start < end)) if each.minor]


class _Setter:
    """Sets the lines of a page in order, giving each locator to the first word at or after it."""

    def __init__(self, words: list[Word], locators: list[Locator]) -> None:
        self._words, self._starts = words, [word.start for word in words]
        self._locators = {bisect_left(self._starts, locator.start): locator for locator in locators}

    def pieces(self, start: int, line: str) -> list[Piece]:
        pieces, done = [], 0
        for number in range(bisect_left(self._starts, start), bisect_left(self._starts, start + len(line))):
            word = self._words[number]
            first, last = word.start - start, word.end - start
            pieces += [Piece(line[done:first]), Piece(line[first:last], word, self._locators.get(number))]
            done = last
        return [*pieces, Piece(line[done:])]
