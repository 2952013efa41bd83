"""Read the nouns and verbs of the Arramooz dictionary."""

import re
import sqlite3
from functools import cache
from typing import NamedTuple

from lexicon.arabic.packages import database
from lexicon.arabic.spelling import MARKS
from lexicon.arabic.vowelling import headword, letters, root_key

_WORD = re.compile(f"[ء-ي][ء-ي{MARKS}]+")
_REDUPLICATED = re.compile(r"([^اتمن][^اىة])\1")
_REMARK = re.compile(r"[(\[:].*")
_DESCRIBING = ("اسم فاعل", "اسم مفعول", "صفة", "صفة مشبهة", "صيغة مبالغة", "منسوب", "اسم تفضيل")
_VOWELS = {"فتحة": "a", "ضمة": "u", "كسرة": "i"}
_NOUNS = """SELECT vocalized, root, wordtype, original, number, single, broken_plural, feminable, definition
            FROM nouns"""
_VERBS = "SELECT vocalized, root, future_type FROM verbs"


class Noun(NamedTuple):
    lemma: str
    root: str
    kind: str  # in Arabic: مصدر, اسم فاعل, جامد...
    verb: str  # the verb it derives from, as written
    singular: str  # empty unless this row is a broken plural
    plurals: tuple[str, ...]
    has_feminine: bool
    definition: str

    @property
    def pos(self) -> str:
        return "a" if self.kind in _DESCRIBING else "n"


class Verb(NamedTuple):
    lemma: str
    root: str
    present_vowel: str


def nouns() -> list[Noun]:
    return _nouns("")


def nouns_spelled(spelling: str) -> list[Noun]:
    return _nouns("WHERE unvocalized = ?", spelling)


def verbal_nouns() -> list[Noun]:
    return _nouns("WHERE wordtype = 'مصدر:مصدر' AND number = 'مفرد'")


def verbs() -> list[Verb]:
    return _verbs("")


def verbs_spelled(spelling: str) -> list[Verb]:
    return _verbs("WHERE unvocalized = ?", spelling)


@cache
def _dictionary() -> sqlite3.Connection:
    return database("arramooz", "data/arabicdictionary.sqlite")


def _nouns(where: str, *values: str) -> list[Noun]:
    rows = _dictionary().execute(f"{_NOUNS} {where} ORDER BY id", values)
    return [
        Noun(
            headword(written),
            _root(root, written),
            kind.rpartition(":")[2],
            verb,
            headword(single) if number == "جمع تكسير" else "",
            _plurals(plurals, written),
            bool(feminable),
            definition,
        )
        for written, root, kind, verb, number, single, plurals, feminable, definition in rows
        if _WORD.fullmatch(written)
    ]


def _verbs(where: str, *values: str) -> list[Verb]:
    return [
        Verb(headword(written, verb=True), _root(root, written), _VOWELS.get(vowel, "a"))
        for written, root, vowel in _dictionary().execute(f"{_VERBS} {where} ORDER BY id", values)
        if _WORD.fullmatch(written)
    ]


def _plurals(listed: str, singular: str) -> tuple[str, ...]:
    """The column also holds remarks, whose words do not share the singular's consonants."""
    consonants = set(letters(singular)).difference("اأإآءؤئويىةمنته")
    words = [word for word in _WORD.findall(_REMARK.sub("", listed)) if not _is_inflected(word, singular)]
    return tuple(
        headword(word) for word in words if consonants <= set(word) and letters(word) not in ("ات", "ون")
    )


def _is_inflected(plural: str, singular: str) -> bool:
    return letters(plural).startswith("ال") and not letters(singular).startswith("ال")


def _root(written: str, lemma: str) -> str:
    if repeated := _REDUPLICATED.search(letters(lemma)):  # some are filed under three letters
        return root_key(repeated[0])
    root = root_key(re.split("[;،]", written)[0])
    return root if len(root) in (3, 4) and not set("اة") & set(root) else ""
