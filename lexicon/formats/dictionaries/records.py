"""What a dictionary says, whatever file it came from."""

import re
from dataclasses import dataclass

DEFINITION, PHRASE, TERM = "definition", "phrase", "term"


@dataclass(frozen=True, slots=True, kw_only=True)
class ParsedGloss:
    """One meaning of one word. A gloss of the kind PHRASE explains its example, not the word alone."""

    headword: str
    text: str
    root: str = ""
    example: str = ""
    pos: str = ""
    language: str = "ar"
    kind: str = DEFINITION
    figurative: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class DatedGloss(ParsedGloss):
    """A gloss with its book. Modern works have no year; `ref` is the synset of a wordnet's gloss."""

    book: str
    book_title: str
    year_ah: int | None
    ref: str = ""


@dataclass(frozen=True, slots=True)
class Article:
    """All that a book says under one heading, and the roots that the heading stands for."""

    heading: str
    roots: tuple[str, ...]
    paragraphs: tuple[str, ...]


def language_of(text: str) -> str:
    return "ar" if len(re.findall("[ء-ي]", text)) >= len(re.findall("[A-Za-z]", text)) else "en"
