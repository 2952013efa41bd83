"""Read HTML pages and EPUB books."""

import io
import posixpath
import re
import zipfile
from urllib.parse import unquote

from lxml import etree, html
from lxml.etree import _Element

from corpus.formats.document import Document, assemble
from corpus.formats.plain import metadata_in_name
from corpus.formats.trees import Role, tree_paragraphs
from lexicon.errors import BadInput
from lexicon.formats.archives import DAMAGE, File, check_package
from lexicon.formats.decoding import decode
from lexicon.formats.paragraphs import Paragraph
from lexicon.formats.xml import check_markup, parse, text_of

_ROLES = {
    **dict.fromkeys(("head", "script", "style", "noscript", "template", "nav", "footer", "aside"), Role.SKIP),
    **dict.fromkeys(("sup", "svg", "button", "select", "textarea", "iframe", "figcaption"), Role.SKIP),
    **dict.fromkeys(
        ("p", "div", "li", "tr", "br", "hr", "dd", "dt", "pre", "section", "article"), Role.BLOCK
    ),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), Role.HEADING),
    **dict.fromkeys(("td", "th"), Role.SPACE),
    "blockquote": Role.BLOCK_QUOTATION,
    "q": Role.QUOTATION,
}
_NOT_TEXT = re.compile(
    r"(?:^|\s|doc-)(?:(?:foot|end|rear)notes?|noteref|hamesh|toc|copyright-page)(?:$|\s|[_-]?\d)",
    re.IGNORECASE,
)
_QURAN = re.compile(r"\b(?:quran|ayah?)\b", re.IGNORECASE)


def read_html(text: str, name: str) -> Document:
    root = parse_html(text)
    metadata = metadata_in_name(name)
    metadata.title = " ".join(root.findtext("head/title", "").split()) or metadata.title
    if (author := root.find("head/meta[@name='author']")) is not None and not metadata.author:
        metadata.author = author.get("content", "")
    return assemble(_paragraphs(root), metadata)


def read_epub(file: File) -> Document:
    check_package(file)
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as book:
            container = parse(book.read("META-INF/container.xml"), file.name)
            path = next(container.iter("{*}rootfile")).attrib["full-path"]
            package = parse(book.read(path), file.name)
            chapters = [book.read(name) for name in _reading_order(package, posixpath.dirname(path))]
    except (KeyError, StopIteration, *DAMAGE):
        raise BadInput("This EPUB book is damaged or locked.", file=file.name) from None
    check_markup(b"".join(chapters))
    metadata = metadata_in_name(file.basename)
    # The book's date is that of its edition, which says nothing of the age of its words.
    metadata.title = _dublin_core(package, "title") or metadata.title
    metadata.author = metadata.author or _dublin_core(package, "creator")
    metadata.genre, metadata.licence = _dublin_core(package, "subject"), _dublin_core(package, "rights")
    roots = (parse_html(decode(chapter, file.name)) for chapter in chapters)
    return assemble((paragraph for root in roots for paragraph in _paragraphs(root)), metadata)


def parse_html(text: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, no_network=True, huge_tree=False)
    # XHTML's `<title/>` and `<script/>` would swallow the rest of the page.
    data = re.sub(r"<(?:title|script)\b[^<>]*/>", "", text).encode() + b"<p>"
    check_markup(data)
    root = etree.fromstring(data, parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise BadInput("The page is nested too deeply or is too large to read.")
    return html.Element("html") if root is None else root  # a page can be one unclosed comment


def remove_notes(root: _Element) -> None:
    for element in [element for element in root.iterfind("body//*") if _is_labelled(element, _NOT_TEXT)]:
        element.clear(keep_tail=True)


def _is_labelled(element: _Element, labels: re.Pattern[str]) -> bool:
    return bool(
        labels.search(" ".join(element.get(name, "") for name in ("class", "id", "role", "epub:type")))
    )


def _paragraphs(root: _Element) -> list[Paragraph]:
    main = root.find(".//main")
    return tree_paragraphs(root if main is None else main, _role)


def _role(element: _Element) -> Role:
    if _is_labelled(element, _NOT_TEXT) or element.get("hidden") is not None:
        return Role.SKIP
    if element.tag == "header" and next(element.iterancestors("article", "section", "main"), None) is None:
        return Role.SKIP
    if element.tag in ("span", "q") and _is_labelled(element, _QURAN):
        return Role.QURAN
    return _ROLES.get(str(element.tag), Role.INLINE)


def _reading_order(package: _Element, folder: str) -> list[str]:
    items = {item.get("id"): item for item in package.iter("{*}item")}
    spine = [items[ref.get("idref")] for ref in package.iter("{*}itemref") if ref.get("linear") != "no"]
    paths = (
        posixpath.normpath(posixpath.join(folder, unquote(item.attrib["href"])))
        for item in spine
        if "nav" not in item.get("properties", "").split()
    )
    return list(dict.fromkeys(paths))


def _dublin_core(package: _Element, name: str) -> str:
    element = package.find(f".//{{http://purl.org/dc/elements/1.1/}}{name}")
    return "" if element is None else text_of(element)
