"""Read the Arabic entries of English Wiktionary from their StarDict archive."""

import gzip
import html
import io
import re
import struct
import tarfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from lexicon.arabic.spelling import clean
from lexicon.formats.bilingual import BilingualSense

_INDEX_RECORD = re.compile(rb"([^\0]*)\0(.{8})", re.DOTALL)
_FORM_RECORD = re.compile(rb"([^\0]*)\0(.{4})", re.DOTALL)
_SECTION = re.compile(r"<i>(.*?)</i><br><ol>(.*?)</ol>", re.DOTALL)
_GLOSS = re.compile(r"<li>(.*?)</li>", re.DOTALL)
_ARABIC = re.compile("[\u0621-\u0652\u0670\u0671 ]+")
_POS = {"noun": "n", "name": "n", "num": "n", "verb": "v", "adj": "a", "adv": "r"}


@dataclass(frozen=True, slots=True)
class Section:
    pos: str
    glosses: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Article:
    """Everything under one unvowelled headword, so homographs share an article."""

    headword: str
    sections: tuple[Section, ...]
    forms: tuple[str, ...]


def read_wiktionary(archive: bytes) -> Iterator[Article]:
    files = _files_by_suffix(archive)
    text, forms = gzip.decompress(files[".dz"]), _forms_by_article(files[".syn"])
    for number, (headword, place) in enumerate(_INDEX_RECORD.findall(files[".idx"])):
        start, size = struct.unpack(">II", place)
        sections = _sections(text[start : start + size].decode())
        yield Article(clean(headword.decode()), sections, tuple(forms[number]))


def wiktionary_senses(articles: Iterable[Article]) -> Iterator[BilingualSense]:
    """The senses of content words: roots, letters and particles have no synsets."""
    for article in articles:
        for section in article.sections:
            if section.pos in _POS and _ARABIC.fullmatch(article.headword):
                yield from (BilingualSense(article.headword, g, _POS[section.pos]) for g in section.glosses)


def _files_by_suffix(archive: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            PurePosixPath(item.name).suffix: file.read() for item in tar if (file := tar.extractfile(item))
        }


def _forms_by_article(records: bytes) -> dict[int, list[str]]:
    forms = defaultdict(list)
    for written, number in _FORM_RECORD.findall(records):
        if _ARABIC.fullmatch(form := written.decode()):
            forms[int.from_bytes(number)].append(form)
    return forms


def _sections(markup: str) -> tuple[Section, ...]:
    return tuple(
        Section(pos, tuple(html.unescape(gloss).strip() for gloss in _GLOSS.findall(items)))
        for pos, items in _SECTION.findall(markup)
    )
