"""Find the Arabic words of a text, and where each one stands."""

import re
from functools import lru_cache
from typing import NamedTuple

from lexicon.arabic.spelling import MARKS, bare

# Left out of the presentation forms: ligatures of whole phrases (ﷺ), ornate brackets and spacing marks.
_LETTERS = (
    "\u0621-\u063a\u0641-\u064a\u0671\u067e\u0686\u0698\u06a4\u06a9\u06af\u06cc"
    "\ufb50-\ufbb1\ufbd3-\ufc5d\ufc64-\ufcf1\ufcf5-\ufd3b\ufd50-\ufdc7\ufdf2\ufe80-\ufefc"
)
_INSIDE = f"{MARKS}\u0640\u00ad\u200c-\u200f\u2060"  # with tatweel, soft hyphen, joiners and direction marks
_WASLA = str.maketrans("ٱ", "ا")

WORD = re.compile(f"[{_LETTERS}][{_LETTERS}{_INSIDE}]*")


class Token(NamedTuple):
    start: int
    end: int
    spelling: str


@lru_cache(maxsize=1 << 16)
def spelling_of(written: str) -> str:
    """The letters of one written word, hamza and final letters as they stand."""
    return bare(written).translate(_WASLA)


def tokenize(text: str) -> list[Token]:
    return [Token(match.start(), match.end(), spelling_of(match[0])) for match in WORD.finditer(text)]


def words(text: str) -> list[str]:
    return list(map(spelling_of, WORD.findall(text)))
