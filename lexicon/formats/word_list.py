"""Read a user's bilingual word list from a spreadsheet."""

import re

from lexicon.arabic.spelling import clean
from lexicon.errors import BadInput
from lexicon.formats.bilingual import BilingualSense
from lexicon.formats.tables import Column, Row, read_table

MAX_ROWS, MAX_WORD, MAX_GLOSS = 500_000, 100, 1000

_COLUMNS = (
    Column("arabic", aliases=("ar", "lemma", "word", "headword", "العربية", "عربي", "الكلمة"), required=True),
    Column(
        "english",
        aliases=("en", "translation", "gloss", "meaning", "الإنجليزية", "إنجليزي", "الترجمة", "المعنى"),
        required=True,
    ),
    Column("pos", aliases=("part of speech", "قسم الكلام", "النوع"), required=False),
    Column("root", aliases=("الجذر",), required=False),
)
_POS_NAMES = {
    "n": ("n", "noun", "name", "proper noun", "اسم", "مصدر", "علم"),
    "v": ("v", "verb", "vt", "vi", "فعل"),
    "a": ("a", "s", "adj", "adjective", "صفة", "نعت"),
    "r": ("r", "adv", "adverb", "ظرف", "حال"),
    "": ("", "-"),
}
_POS = {name: pos for pos, names in _POS_NAMES.items() for name in names}
_ARABIC_LETTER, _LATIN_LETTER = re.compile("[\u0621-\u064a]"), re.compile("[A-Za-z]")


def read_word_list(data: bytes, file: str, *, encoding: str | None = None) -> list[BilingualSense]:
    table = read_table(data, file, _COLUMNS, encoding=encoding, headerless=True, max_rows=MAX_ROWS)
    if not table.rows:
        raise BadInput("The file lists no words.", file=file)
    return [_sense(row) for row in table.rows]


def _sense(row: Row) -> BilingualSense:
    arabic, english = clean(row["arabic"]), clean(row["english"])
    if _ARABIC_LETTER.search(english) and not _ARABIC_LETTER.search(arabic):
        arabic, english = english, arabic  # A list with no header may put English first.
    if not _ARABIC_LETTER.search(arabic):
        raise row.error("The row has no Arabic word.")
    if not _LATIN_LETTER.search(english):
        raise row.error("The row has no English translation.")
    if max(len(arabic), len(row["root"])) > MAX_WORD or len(english) > MAX_GLOSS:
        raise row.error(
            "A word may have %(word)s characters and its translation %(gloss)s.",
            word=MAX_WORD,
            gloss=MAX_GLOSS,
        )
    return BilingualSense(arabic, english, _pos(row), clean(row["root"]))


def _pos(row: Row) -> str:
    name = clean(row["pos"]).lower().rstrip(".")
    if name not in _POS:
        raise row.error("“%(name)s” is not noun, verb, adjective or adverb.", name=row["pos"][:40])
    return _POS[name]
