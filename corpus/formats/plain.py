"""Read plain text, and what a file's name says about it."""

import re
from collections.abc import Iterable, Iterator

from corpus.dates import parse_date
from corpus.formats.document import Document, Metadata, assemble
from lexicon.errors import BadInput
from lexicon.formats.paragraphs import (
    HALF,
    Paragraph,
    divide_verse,
    is_half_line,
    make_paragraph,
    without_controls,
)

_EXTENSION = re.compile(r"\.[A-Za-z][A-Za-z0-9]{1,8}$")
_DASH = re.compile(r"\s+[-–—]\s*|[-–—]\s+")
_TIGHT_YEAR = re.compile(r"(?<=[^\W\d])[-–—](?=\d{1,4}\s*[^\W\d]{0,2}$)")


def read_plain(text: str, name: str) -> Document:
    return assemble(line_paragraphs(without_controls(text).splitlines()), metadata_in_name(name))


def line_paragraphs(lines: Iterable[str]) -> Iterator[Paragraph]:
    """Each line is a paragraph; two short halves around a tab, dots or stars are a verse."""
    for line in lines:
        halves = [half for half in line.split("\t") if half.strip()]
        is_verse = len(halves) == 2 and all(is_half_line(half) and " " in half for half in halves)
        yield make_paragraph(HALF.join(halves) if is_verse else divide_verse(line))


def metadata_in_name(name: str) -> Metadata:
    """`Author - death year`, `Author - Title - death year` or `Author - death year - Title`."""
    stem = _EXTENSION.sub("", name).replace("_", " ").strip()
    parts = [part for part in _DASH.split(stem) if part]
    if len(parts) == 1 and len(tight := _TIGHT_YEAR.split(stem)) == 2 and re.search("[ء-ي]", stem):
        parts = tight  # but `chapter-12` names no year
    dates = [part for part in parts[1:] if _is_date(part)]
    if not dates:
        return Metadata(title=stem)
    author, *titles = (part for part in parts if part not in dates or part == parts[0])
    return Metadata(title=" - ".join(titles) or author, author=author, date="-".join(dates[:2]))


def _is_date(written: str) -> bool:
    try:
        return parse_date(written) is not None
    except BadInput:
        return False
