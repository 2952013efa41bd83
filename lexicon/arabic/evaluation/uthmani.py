"""Respell a word of the Uthmani Quran as books print it, which is how the corpus has it."""

import re
import unicodedata

from lexicon.arabic.spelling import MARKS
from lexicon.arabic.tokens import spelling_of

_M = f"[{MARKS}]*"
_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("و\u0670ا?|ى\u0670(?=[ء-ي])", "ا"),  # الصلوة, الربوا, سوىهن
        ("ى\u0670", "ى"),
        # The few words that print no alef for this long a: هذا, ذلك, لكن, أولئك, الله, الرحمن.
        (
            f"(هَ)\u0670(?=[ذؤه])|(ذَ)\u0670(?=لِك)|(ل{_M})\u0670(?=كِن|ه)|(و{_M}لَ)\u0670(?=ئِك)|(حْمَ)\u0670(?=ن)",
            r"\1\2\3\4\5",
        ),
        ("\u0670", "ا"),
        ("(?<=\u0650)ى|(?<=\u0650\u0651)ى|ى(?=[\u064c-\u0652])|\u06e6(?=[ء-ي])", "ي"),
        (f"(ي{_M})ـَ\u0654ا", r"\1ئا"),
        ("(?<!ا)(?:ءَ|ـَ\u0654|أَ)ا", "آ"),
        ("(?<=[^ي]\u0652)ـَ\u0654", "أ"),
        (f"ـ{_M}\u0654|(?<=ا)ءِ(?=ي)", "ئ"),
        (f"ٱل{_M}يْل", "الليل"),
    )
]
_VOCATIVE = re.compile("^((?:وَ)?يَ)\u0670\u0653?(?!بِس|قُوت)(?=.{3})")


def printed_spelling(uthmani: str) -> str:
    word = unicodedata.normalize("NFC", uthmani.replace("\u0653", ""))  # its madda only lengthens a vowel
    for pattern, replacement in _RULES:
        word = pattern.sub(replacement, word)
    return spelling_of(word)


def printed_words(uthmani: str) -> list[str]:
    """One word, or two where the vocative يا is written joined."""
    return [printed_spelling(word) for word in _VOCATIVE.sub(r"\1ا ", uthmani).split()]
