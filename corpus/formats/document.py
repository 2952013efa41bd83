"""A text as Warraq keeps it: one clean body, with spans and locators by character offset."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from lexicon.formats.paragraphs import CAESURA, Paragraph, without_empty

__all__ = ["CAESURA", "NOT_AUTHORS", "PARAGRAPH", "Document", "Locator", "Metadata", "Span", "assemble"]

PARAGRAPH = "\n"
NOT_AUTHORS = ("quran", "quotation", "addition")


class Span(NamedTuple):
    start: int
    end: int
    kind: str  # one of NOT_AUTHORS, "heading" or "verse"


class Locator(NamedTuple):
    """Holds from `start` until the next one. A `minor` of 0 marks a stretch with no number."""

    start: int
    kind: str  # "page" (volume, page) or "verse" (sura, verse)
    major: int
    minor: int


@dataclass(slots=True)
class Metadata:
    """What is said about a text, as it was written. Empty means that nothing was said."""

    title: str = ""
    author: str = ""
    author_uri: str = ""  # OpenITI's name for the author, such as 0255Jahiz
    date: str = ""
    date_kind: str = "death"
    region: str = ""
    genre: str = ""
    licence: str = ""
    credit: str = ""
    url: str = ""


@dataclass(slots=True)
class Document:
    body: str
    spans: list[Span] = field(default_factory=list)
    locators: list[Locator] = field(default_factory=list)
    metadata: Metadata = field(default_factory=Metadata)


def assemble(paragraphs: Iterable[Paragraph], metadata: Metadata) -> Document:
    texts: list[str] = []
    spans: list[Span] = []
    page_ends: list[tuple[int, int, int]] = []
    runs: dict[str, list[list[int]]] = {"heading": [], "verse": [], "addition": []}
    start = 0
    for paragraph in without_empty(paragraphs):
        end = start + len(paragraph.text)
        texts.append(paragraph.text)
        if paragraph.kind != "text":
            _extend(runs[paragraph.kind], start, end)
        if paragraph.added:
            _extend(runs["addition"], start, end)
        for first, last, quran in paragraph.quotations:
            spans.append(Span(start + first, start + last, "quran" if quran else "quotation"))
        for offset, volume, page in paragraph.pages:
            page_ends.append((start + offset, volume, page))
        start = end + len(PARAGRAPH)
    spans += [Span(first, last, kind) for kind, found in runs.items() for first, last in found]
    body = PARAGRAPH.join(texts)
    return Document(body, sorted(spans), _page_locators(page_ends, len(body)), metadata)


def _extend(runs: list[list[int]], start: int, end: int) -> None:
    """A poem is one span, not one for each line."""
    if runs and runs[-1][1] + len(PARAGRAPH) == start:
        runs[-1][1] = end
    else:
        runs.append([start, end])


def _page_locators(page_ends: list[tuple[int, int, int]], length: int) -> list[Locator]:
    locators, start = [], 0
    for end, volume, page in page_ends:
        if end > start:
            locators.append(Locator(start, "page", volume, page))
            start = end + 1
    if locators and start < length:
        locators.append(Locator(start, "page", 0, 0))
    return locators
