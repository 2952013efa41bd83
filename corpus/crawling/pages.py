"""Find the main text and the links of a fetched page, and tell whether it is Arabic or a repeat."""

import contextlib
import heapq
import re
import unicodedata
import zlib
from dataclasses import dataclass, field
from pathlib import PurePosixPath

import httpx
from lxml.etree import _Element
from lxml.html import HtmlElement

from corpus.crawling.addresses import web_address
from corpus.crawling.client import Answer
from corpus.formats.document import Document, Metadata, assemble
from corpus.formats.reading import decode_markup, read_file
from corpus.formats.trees import Role, tree_paragraphs
from corpus.formats.web import parse_html, remove_notes
from lexicon.arabic.spelling import search_key
from lexicon.errors import BadInput, Refused
from lexicon.formats.archives import File

FEWEST_WORDS = 20
SKETCH_SIZE = 16
_MOST_LINKS = 2000
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/plain": ".txt",
    "application/pdf": ".pdf",
    "application/epub+zip": ".epub",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/tei+xml": ".xml",
}
_MEDIA = re.compile(
    r"\.(?:jpe?g|png|gif|webp|svg|ico|css|js|mp[34]|avi|mov|zip|rar|gz|exe|apk|woff2?)$", re.I
)
_ROLES = {
    **dict.fromkeys(("p", "item", "row", "lb", "div"), Role.BLOCK),
    "head": Role.HEADING,
    "quote": Role.BLOCK_QUOTATION,
    "cell": Role.SPACE,
    "code": Role.SKIP,
}
_LETTER = re.compile(r"[^\W\d_]")
_ARABIC_LETTER = re.compile("[ء-ي]")
_OTHER_LANGUAGES = re.compile("[پچژگٹڈڑںہھےۆێڕڵەټډړږښڼ]")  # Persian, Urdu, Kurdish, Pashto
_WORD = re.compile("[ء-ي]+")


@dataclass(slots=True)
class Found:
    document: Document | None = None
    links: list[str] = field(default_factory=list)
    forbidden: bool = False  # the page asks not to be kept


def read_answer(answer: Answer) -> Found:
    name = PurePosixPath(httpx.URL(answer.url).path)
    suffix = _SUFFIXES.get(answer.media_type, name.suffix.lower())
    if suffix not in _SUFFIXES.values():
        raise Refused("It is not a page or a document (%(kind)s).", kind=answer.media_type[:60])
    file = File((name.stem or "index") + suffix, answer.content)
    charset = re.search(r"charset=\"?([\w-]+)", answer.headers.get("content-type", ""))
    # Servers claim Latin-1 by default, and no Arabic is ever in it.
    encoding = charset[1] if charset and charset[1].lower() not in ("iso-8859-1", "us-ascii") else ""
    robots = answer.headers.get("x-robots-tag", "")
    if suffix == ".html":
        return _read_page(parse_html(decode_markup(file, encoding)[0]), answer.url, robots)
    document = read_file(file, encoding).documents[0]
    return Found(document, forbidden=_asks(robots, "noindex"))


def _read_page(root: HtmlElement, url: str, robots: str) -> Found:
    import trafilatura

    named = (meta for meta in root.iter("meta") if meta.get("name", "").lower() in ("robots", "warraq"))
    robots += " ".join(f" {meta.get('content', '')}" for meta in named)
    found = Found(None, [] if _asks(robots, "nofollow") else _links(root, url), _asks(robots, "noindex"))
    remove_notes(root)
    main = trafilatura.bare_extraction(root, url=url, include_comments=False, with_metadata=True)
    if isinstance(main, trafilatura.settings.Document):
        metadata = Metadata(main.title or url, main.author or "", date=main.date or "", date_kind="work")
        paragraphs = tree_paragraphs(main.body, lambda element: _ROLES.get(str(element.tag), Role.INLINE))
        found.document = assemble(paragraphs, metadata)
    return found


def _asks(robots: str, directive: str) -> bool:
    return bool({directive, "none"} & set(re.split(r"[,\s]+", robots.lower())))


def _links(root: _Element, url: str) -> list[str]:
    links: dict[str, None] = {}
    with contextlib.suppress(BadInput):
        base = root.find("head/base[@href]")
        url = url if base is None else web_address(base.attrib["href"], url)
    for anchor in root.findall(".//a[@href]")[:_MOST_LINKS]:
        with contextlib.suppress(BadInput):  # mailto:, javascript: and the like
            link = web_address(anchor.attrib["href"], url)
            if "nofollow" not in anchor.get("rel", "") and not _MEDIA.search(link.partition("?")[0]):
                links[link] = None
    return list(links)


def is_arabic(text: str) -> bool:
    sample = unicodedata.normalize("NFKC", text[:20_000])
    arabic = len(_ARABIC_LETTER.findall(sample))
    return (
        arabic > 0.6 * len(_LETTER.findall(sample)) and len(_OTHER_LANGUAGES.findall(sample)) < 0.01 * arabic
    )


def sketch(text: str) -> list[int]:
    """The least hashes of its four-word runs. Texts share about as much of this as of their wording."""
    words = _WORD.findall(search_key(text))
    runs = (" ".join(words[start : start + 4]) for start in range(len(words) - 3))
    return heapq.nsmallest(SKETCH_SIZE, {zlib.crc32(run.encode()) for run in runs})


def is_repeat(one: list[int], other: list[int]) -> bool:
    return len(set(one) & set(other)) >= 0.85 * max(len(one), len(other))
