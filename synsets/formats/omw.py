"""The Open Multilingual Wordnet's tab format: synset, kind of row, value."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from lexicon.arabic.spelling import bare
from lexicon.errors import BadInput
from synsets.formats import limits
from synsets.formats.ids import parse_id
from synsets.formats.records import ROOT_SEPARATOR, Concept, Sense, Wordnet, is_arabic

GAP = "GAP!"  # the format's lemma for "this language has no word"
_HEADER = ("label", "language", "url", "license")
_KIND = re.compile(r"(?:([a-z]{2,3}):)?(lemma.*|def|exe)")
_SEPARATOR = re.compile(r'([\t;,]) ?"?(?:[a-z]{2,3}:)?lemma\b', re.IGNORECASE)
_PLURAL = ("lemma:brokenplural", "lemma:plural")


class _Row(NamedTuple):
    line: int
    synset: str
    language: str
    kind: str
    value: str


def read_omw(text: str, file: str, any_language: bool = False) -> Wordnet:
    if max(text.count("\n"), text.count("\r")) > limits.MOST_ROWS:
        raise BadInput("A table may have at most %(limit)s rows.", file=file, limit=limits.MOST_ROWS)
    wordnet = Wordnet(file)
    rows = list(_rows(text, wordnet))
    if not rows:
        raise BadInput("There is no row of the form synset, tab, lemma, tab, word.", file=file)
    foreign = [row for row in rows if not any_language and not is_arabic(row.language)]
    if len(foreign) == len(rows):
        raise BadInput("This wordnet is in %(language)s, not Arabic.", file=file, language=rows[0].language)
    if foreign:
        wordnet.note("%(count)s rows in other languages were left out.", foreign[0].line, count=len(foreign))
    _read([row for row in rows if any_language or is_arabic(row.language)], wordnet)
    limits.check_totals(wordnet)
    return wordnet


def write_omw(wordnet: Wordnet) -> Iterator[str]:
    yield "# " + _line(*(wordnet.about.get(name, "") for name in _HEADER))
    for credit in wordnet.about.get("dc:source", "").splitlines():
        yield "# " + _line(credit)
    for sense in wordnet.senses:
        yield _line(sense.synset, "arb:lemma", sense.lemma)
        for root in filter(None, sense.root.split(ROOT_SEPARATOR)):
            yield _line(sense.synset, "arb:lemma:root", root)
        for plural in sense.plurals:
            yield _line(sense.synset, "arb:lemma:brokenplural", plural)
    for concept in wordnet.concepts.values():
        if concept.gap:
            yield _line(concept.id, "arb:lemma", GAP)
        for kind, texts in (("arb:def", concept.definitions), ("arb:exe", concept.examples)):
            yield from (_line(concept.id, kind, str(n), text["text"]) for n, text in enumerate(texts))


def _line(*cells: str) -> str:
    return "\t".join(" ".join(cell.split()) for cell in cells) + "\n"


def _rows(text: str, wordnet: Wordnet) -> Iterator[_Row]:
    started, found = False, _SEPARATOR.search(text)
    separator = found[1] if found else "\t"
    # The format has tabs and no quoting, but a spreadsheet saves it in its own way.
    quoted = separator != "\t" or "\r\n" in text
    for line, written in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        limits.check_length(written, wordnet.file, line)
        cells = _cells(written, separator, quoted)
        if not cells:
            continue
        if cells[0].startswith("#"):
            if len(cells) > 1 and not wordnet.about:
                wordnet.about = dict(zip(_HEADER, [cells[0].lstrip("# "), *cells[1:]], strict=False))
        elif row := _row(line, cells, wordnet):
            started = True
            yield row
        elif started or parse_id(cells[0]):  # a title or headings may stand above the rows
            wordnet.note("This row is not synset, tab, kind, tab, value, and was left out.", line)


def _cells(line: str, separator: str, quoted: bool) -> list[str]:
    cells = line.split(separator)
    if '"' in line and (quoted or line.startswith('"')):
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, strict=True))
    return [" ".join(cell.split()) for cell in cells if cell.strip()]


def _row(line: int, cells: list[str], wordnet: Wordnet) -> _Row | None:
    if len(cells) < 3 or not (kind := _KIND.fullmatch(cells[1].lower())):
        return None
    # A definition or an example has its number before its text.
    values = cells[3:] if kind[2] in ("def", "exe") and cells[2].isdigit() else cells[2:]
    if values[1:]:
        wordnet.note("The cells after %(value)s were left out.", line, value=values[0])
    language = kind[1] or wordnet.about.get("language", "")
    return _Row(line, parse_id(cells[0]) or cells[0], language, kind[2], values[0]) if values else None


def _read(rows: list[_Row], wordnet: Wordnet) -> None:
    ambiguous = _sorted_apart(rows)
    last: Sense | None = None
    for row in rows:
        if "\ufffd" in row.value:
            wordnet.note("%(word)s has lost a letter; it is kept as written.", row.line, word=row.value)
        if row.kind in ("def", "exe") or row.value == GAP:
            _describe(
                wordnet.concepts.setdefault(row.synset, Concept(row.synset, external=True, line=row.line)),
                row,
            )
        elif row.kind == "lemma":
            last = Sense(row.synset, limits.word(row.value, wordnet.file, row.line), line=row.line)
            wordnet.senses.append(last)
        elif row.kind != "lemma:root" and row.kind not in _PLURAL:
            wordnet.note("Rows of the kind %(kind)s are not kept.", row.line, kind=row.kind)
        elif last is None or last.synset != row.synset or row.synset in ambiguous:
            wordnet.note(
                "It is not clear which word %(form)s belongs to; it was left out.", row.line, form=row.value
            )
        elif bare(row.value):
            _add_form(last, row.kind, limits.word(row.value, wordnet.file, row.line))
            limits.check_forms(len(last.plurals) + last.root.count(ROOT_SEPARATOR), wordnet.file, row.line)


def _describe(concept: Concept, row: _Row) -> None:
    if row.value == GAP:
        concept.gap = True
    else:
        (concept.definitions if row.kind == "def" else concept.examples).append({"text": row.value})


def _add_form(sense: Sense, kind: str, form: str) -> None:
    if kind in _PLURAL:
        sense.plurals = list(dict.fromkeys([*sense.plurals, form]))
    elif form not in sense.root.split(ROOT_SEPARATOR):
        sense.root = ROOT_SEPARATOR.join(filter(None, (sense.root, form)))


def _sorted_apart(rows: list[_Row]) -> set[str]:
    """Synsets of several words, in a file that sorting has left with each root far from its word."""
    pairs = [(row, after) for row, after in pairwise(rows) if row.synset == after.synset]
    several = {row.synset for row, after in pairs if row.kind == after.kind == "lemma"}
    piled = any(row.kind == after.kind == "lemma:root" and row.synset in several for row, after in pairs)
    return several if piled and all(row.kind <= after.kind for row, after in pairs) else set()
