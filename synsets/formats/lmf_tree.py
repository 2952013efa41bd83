"""What reading and writing WN-LMF share: namespaces, and elements held as plain data."""

from collections.abc import Container
from functools import lru_cache
from typing import Any

from lexicon.formats.xml import Element, local_name

Tree = list[Any]  # tag, attributes, text, children

DC = "https://globalwordnet.github.io/schemas/dc/"
OWN_ID = "warraq"
# An entry's forms are those of all its senses. A sense with fewer lists its own in this attribute.
OWN_FORMS, FORMS_PREFIX = "dc:coverage", "forms:"
ROLE_TAGS = {"root": ("form", "root"), "plural": ("number", "plural")}
_XML = "http://www.w3.org/XML/1998/namespace"
_PREFIXES = {
    DC: "dc:",
    "http://purl.org/dc/elements/1.1/": "dc:",
    _XML: "xml:",
}


@lru_cache(maxsize=200)
def prefixed(key: str) -> str:
    """An attribute's name as WN-LMF writes it. Version 1.0 has another namespace for `dc:`."""
    namespace, _, name = key.lstrip("{").rpartition("}")
    return _PREFIXES.get(namespace, f"{namespace}:") + name if namespace else name


def attributes(element: Element, but: Container[str] = ()) -> dict[str, str]:
    return {prefixed(key): value for key, value in element.items() if key not in but}


def text_in(element: Element) -> str:
    text = element.text or ""
    return text if element.get(f"{{{_XML}}}space") == "preserve" else " ".join(text.split())


def tree_of(element: Element) -> Tree:
    children = [tree_of(child) for child in element]
    return [local_name(element), attributes(element, but=["id"]), text_in(element), children]


def plain_form(written: str, role: str) -> Tree:
    category, value = ROLE_TAGS[role]
    return ["Form", {"writtenForm": written}, "", [["Tag", {"category": category}, value, []]]]


def role_of(form: Tree) -> str:
    """Whether the form is a root or a plural; empty for any other."""
    tags = [f"{tag[1].get('category', '')} {tag[2]}".lower() for tag in form[3] if tag[0] == "Tag"]
    if any("root" in tag.split() for tag in tags):
        return "root"
    return "plural" if any("plural" in tag or tag == "number pl" for tag in tags) else ""
