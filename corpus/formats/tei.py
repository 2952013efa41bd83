"""Read a TEI document, such as an issue of a journal."""

import re

from lxml.etree import _Element

from corpus.formats.document import Document, Metadata, assemble
from corpus.formats.plain import metadata_in_name
from corpus.formats.trees import Role, tree_paragraphs
from lexicon.errors import BadInput
from lexicon.formats.xml import local_name, text_of

_ROLES = {
    **dict.fromkeys(("note", "del", "supplied", "fw", "figDesc", "graphic", "rdg", "index"), Role.SKIP),
    **dict.fromkeys(("p", "div", "ab", "lg", "item", "row", "byline", "dateline", "opener"), Role.BLOCK),
    **dict.fromkeys(("closer", "salute", "signed", "sp", "trailer", "label", "text"), Role.BLOCK),
    **dict.fromkeys(("lb", "cb", "gap", "cell", "space"), Role.SPACE),
    "head": Role.HEADING,
    "l": Role.VERSE,
    "caesura": Role.HALF_LINE,
    "quote": Role.QUOTATION,
    "epigraph": Role.BLOCK_QUOTATION,
}
_EDITORS_READINGS = {"corr", "reg", "expan"}
_EDITORS_DIVISIONS = {"masthead", "editorial-introduction", "apparatus", "notes", "footnotes"}
_QURAN = re.compile("qur.?an|koran|قرآن", re.IGNORECASE)
_NUMBER = re.compile("[0-9]{1,6}")
_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)")


def read_tei(root: _Element, name: str) -> Document:
    text = root.find("{*}text")
    if text is None:
        raise BadInput("This TEI file has no <text>.", file=name)
    volume = _scope(root, "volume")
    paragraphs = tree_paragraphs(text, _role, int(volume) if _NUMBER.fullmatch(volume) else 0)
    return assemble(paragraphs, _metadata(root, name))


def _role(element: _Element) -> Role:
    name = local_name(element)
    if name == "pb":
        return Role.PAGE if _NUMBER.fullmatch(element.get("n", "")) else Role.SKIP
    if name == "lb" and element.get("break") == "no":
        return Role.JOIN
    if name == "div" and {element.get("type"), element.get("subtype")} & _EDITORS_DIVISIONS:
        return Role.SKIP
    if name in ("quote", "q") and _QURAN.search(" ".join(element.values())):
        return Role.QURAN
    if name == "seg" and _parent(element) == "l":
        return Role.HALF_LINE
    if name in _EDITORS_READINGS and _parent(element) == "choice":
        return Role.SKIP  # the text is kept as it was printed
    return _ROLES.get(name, Role.INLINE)


def _parent(element: _Element) -> str:
    parent = element.getparent()
    return "" if parent is None else local_name(parent)


def _find(root: _Element, *steps: str) -> _Element | None:
    return root.find("{*}teiHeader" + "".join(f"//{{*}}{step}" for step in steps))


def _words(element: _Element | None) -> str:
    """An element's text; of a name given in several scripts, the first."""
    if element is None:
        return ""
    name = next(element.iterchildren("{*}persName", "{*}placeName"), element)
    return text_of(name)


def _scope(root: _Element, unit: str) -> str:
    scope = _find(root, "sourceDesc", f"biblScope[@unit='{unit}']")
    return "" if scope is None else scope.get("from") or scope.get("n") or text_of(scope)


def _metadata(root: _Element, name: str) -> Metadata:
    metadata = metadata_in_name(name)
    metadata.title = _words(_find(root, "titleStmt", "title")) or metadata.title
    if issue := _scope(root, "issue"):
        metadata.title += f" {'/'.join(filter(None, (_scope(root, 'volume'), issue)))}"
        metadata.genre = "صحافة"
    metadata.author = _words(_find(root, "titleStmt", "author")) or metadata.author
    metadata.region = _words(_find(root, "sourceDesc", "imprint", "pubPlace"))
    metadata.licence = _licence(_find(root, "licence"))
    # The header's first date is the edition's own. An imprint may be modern too, so a name's year wins.
    for steps in (
        ("creation", "date"),
        ("origDate",),
        ("sourceDesc", "imprint", "date"),
        ("sourceDesc", "date"),
    ):
        if not metadata.date and (date := _find(root, *steps)) is not None:
            metadata.date, metadata.date_kind = _date(date), "work"
    return metadata


def _date(date: _Element) -> str:
    if "islamic" in date.get("datingMethod", "") and (hijri := date.get("when-custom")):
        # The printed Hijri date stands: at a new year the tabular calendar can be a day behind it.
        return f"{hijri.split('-')[0].lstrip('0')} AH"
    stated = [date.get(name, "") for name in ("when", "notBefore", "from", "notAfter", "to")]
    days = [day for day in stated if day]
    if len(days) == 1 and days[0].count("-") == 2:
        return f"{days[0][:10]} CE"
    return "-".join(dict.fromkeys(day[:4] for day in (days[0], days[-1]))) + " CE" if days else text_of(date)


def _licence(licence: _Element | None) -> str:
    if licence is not None and (match := _CREATIVE_COMMONS.search(licence.get("target", ""))):
        return f"CC {match[1].upper()} {match[2]}"
    return _words(licence)
