"""The one XML parser: it expands no entities, loads no DTD and never touches the network."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, TypeAlias

from lxml import etree

from lexicon.errors import BadInput

Element: TypeAlias = etree._Element

MAX_ELEMENTS = 4_000_000

# Without huge_tree, libxml2 refuses more than 256 levels of nesting and text nodes over 10 MB.
_SAFE: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "huge_tree": False,
    "remove_comments": True,
    "remove_pis": True,
}
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(source: bytes | IO[bytes], file: str) -> Element:
    """The root of a whole document."""
    data = source if isinstance(source, bytes) else source.read()
    check_markup(data, file)
    with _located(file):
        root = etree.parse(io.BytesIO(data), etree.XMLParser(**_SAFE)).getroot()
    _refuse_entities(root, file)
    return root


def stream(source: bytes | IO[bytes], file: str, *names: str) -> Iterator[Element]:
    """Each complete element with one of these local names, freed once the caller moves on."""
    tags = [f"{{*}}{name}" for name in names]
    with _located(file):
        for _, element in etree.iterparse(_opened(source), tag=tags, **_SAFE):
            _refuse_entities(element, file)
            yield element
            # An element inside another wanted one is still needed by its ancestor.
            if next(element.iterancestors(*tags), None) is None:
                _free(element)


def check_markup(data: bytes, file: str = "") -> None:
    """A tree takes some 150 bytes for each element or attribute, however few the file spends on it."""
    if max(data.count(b"<") - data.count(b"</"), data.count(b"=") // 2) > MAX_ELEMENTS:
        raise BadInput(
            "A document may have %(limit)s elements, and twice as many attributes.",
            file=file, limit=f"{MAX_ELEMENTS:,}",
        )  # fmt: skip


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element | None) -> str:
    """All the text inside an element, with single spaces."""
    return "" if element is None else " ".join("".join(element.itertext()).split())


def writable(text: str) -> str:
    """The text without the control characters that XML cannot hold."""
    return _FORBIDDEN.sub("", text)


def _opened(source: bytes | IO[bytes]) -> IO[bytes]:
    return io.BytesIO(source) if isinstance(source, bytes) else source


def _free(element: Element) -> None:
    element.clear(keep_tail=True)
    parent = element.getparent()
    while parent is not None and element.getprevious() is not None:
        del parent[0]


def _refuse_entities(element: Element, file: str) -> None:
    # Left unexpanded, an entity would silently drop its text.
    for entity in element.iter(etree.Entity):
        raise BadInput(
            "The entity %(name)s is not read. Write its text in its place.",
            file=file,
            line=entity.sourceline,
            name=entity.text,
        )


@contextmanager
def _located(file: str) -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
        raise BadInput(
            "This is not well-formed XML (%(cause)s).", file=file, line=error.lineno or 1, cause=cause
        ) from error
