"""Spell a root one way, and tell which words of an article derive from it."""

import re
from functools import lru_cache
from itertools import permutations

from lexicon.arabic.spelling import bare

_RADICALS = str.maketrans("أإآؤئاى", "ءءءءءءي", " ")
_WEAK = {"ء": "[ءأإآؤئا]", "و": "[وياىئؤءأت]", "ي": "[وياىئؤءأت]"}
_PREFIX = "(?:[اأإآ]|[ام]?ست|[ام]ن|مت?|[تي])?"
_INFIX = "[اويئ]{0,2}"
_SUFFIX = "(?:[اوي]{0,2}ن|ا[ءئ]|[اوىي]ت?|ت)?(?:ي|ية|ة|ه|ها|هم|ني|نا|ك|ا)?"


def spell_root(written: str) -> str:
    """The radicals without spaces, hamza as ء, and a doubled root with three letters."""
    root = bare(written).replace("هـ", "ه").translate(_RADICALS)
    return root + root[-1] if len(root) == 2 else root


def turns_of(root: str) -> tuple[str, ...]:
    """The roots made of the same letters, which the oldest dictionaries treat together."""
    return tuple(dict.fromkeys(map("".join, permutations(root))))


def root_among(word: str, roots: tuple[str, ...]) -> str:
    for root in roots:
        if _holds_radicals(word, root) and _derivatives(root).fullmatch(word):
            return root
    return ""


def _holds_radicals(word: str, root: str) -> bool:
    """A cheap test that spares compiling a pattern for most roots of a heading."""
    place = 0
    return all(letter in _WEAK or (place := word.find(letter, place)) >= 0 for letter in root)


@lru_cache(maxsize=8192)
def _derivatives(root: str) -> re.Pattern[str]:
    weak = sum(letter in _WEAK for letter in root)
    parts = [_PREFIX]
    for place, letter in enumerate(root):
        # One weak radical may drop out, and a doubled one is written once.
        optional = (letter in "وي" and weak == 1) or (place > 0 and letter == root[place - 1])
        parts.append(_WEAK.get(letter, re.escape(letter)) + "?" * optional)
        if place < len(root) - 1:
            parts.append("[تطد]?" * (place == 0 and letter in "صضطظزد") + "ت?" * (place == 0) + _INFIX)
    return re.compile("".join(parts) + _SUFFIX)
