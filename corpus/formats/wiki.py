"""Read WikiExtractor's output: `<doc>` blocks, which are not XML, or JSON lines."""

import json
import re
from collections.abc import Iterator

from corpus.formats.document import Document, Metadata, assemble
from lexicon.errors import BadInput
from lexicon.formats.paragraphs import make_paragraph, unescaped

_OPENING = re.compile(r"<doc ([^<\n]{1,2000})>[ \t\r]*\n")
_ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|$)')
_LEFTOVER = re.compile(r"<ref[^<>]*>[^<>]*</ref>|</?[A-Za-z][^<>\n]*>|\[\[|\]\]|__[A-Z]+__")
_DUMP_DATE = re.compile(r"(?<!\d)(20\d\d)(0[1-9]|1[0-2])([0-2]\d|3[01])(?!\d)")


def read_wiki(text: str, path: str) -> Iterator[Document]:
    """One document an article, dated by the dump if `path` names it, as in `arwiki-20170120`."""
    dump = _DUMP_DATE.search(path)
    for title, url, article in _blocks(text) if text.lstrip()[:1] == "<" else _json_lines(text, path):
        metadata = Metadata(title, date="-".join(dump.groups()) if dump else "", date_kind="work", url=url)
        if "wikipedia.org" in url:
            metadata.author, metadata.genre = "ويكيبيديا", "موسوعات"
            metadata.licence, metadata.credit = "CC BY-SA 4.0", "Wikipedia contributors"
        lines = _LEFTOVER.sub(" ", unescaped(article)).strip().splitlines()
        kinds = ["heading" if lines and lines[0].strip() == title else "text"] + ["text"] * len(lines)
        yield assemble(map(make_paragraph, lines, kinds), metadata)


def _blocks(text: str) -> Iterator[tuple[str, str, str]]:
    pieces = _OPENING.split(text)
    for opening, article in zip(pieces[1::2], pieces[2::2], strict=True):
        attributes = dict(_ATTRIBUTE.findall(opening))
        yield unescaped(attributes.get("title", "")), attributes.get("url", ""), article


def _json_lines(text: str, path: str) -> Iterator[tuple[str, str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            article = json.loads(line)
            title, url, body = article["title"], article.get("url", ""), article["text"]
            (title + url + body).encode()
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise BadInput(
                "This line is not an article with a title and a text.", file=path, line=number
            ) from None
        yield title, url, body
