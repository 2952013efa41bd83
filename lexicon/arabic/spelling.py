"""A word's identity, its search keys, and whether two vowellings can be the same word."""

import re
import unicodedata

FATHA, DAMMA, KASRA, SHADDA, SUKUN = "\u064e", "\u064f", "\u0650", "\u0651", "\u0652"
MARKS = "\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed"  # as a regular expression's character class

_MARK = re.compile(f"[{MARKS}]")
_LETTER_WITH_MARKS = re.compile(f"([^{MARKS}])([{MARKS}]*)")
_INVISIBLE = re.compile("[\u0640\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\x00-\x08\x0e-\x1b]")
_PERSIAN = str.maketrans("یک", "يك")
_ALEFS = str.maketrans("أإآٱ", "اااا")
_FINALS = str.maketrans("ىة", "يه")
_VOWELS = frozenset((FATHA, DAMMA, KASRA, SUKUN))


def clean(written: str) -> str:
    """The spelling that is stored and compared: one encoding, nothing invisible, single spaces."""
    # The first pass unfolds presentation forms, some of which hold a tatweel; the second orders
    # marks that something invisible had kept apart.
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKC", written)).translate(_PERSIAN)
    return " ".join(unicodedata.normalize("NFKC", visible).replace("_", " ").split())


def bare(written: str) -> str:
    """The letters alone, hamza and final letters as written."""
    return " ".join(_MARK.sub("", clean(written)).split())


def alef_key(written: str) -> str:
    """The letters alone, with every alef plain."""
    return bare(written).translate(_ALEFS)


def search_key(written: str) -> str:
    """What a forgiving search compares. Never an identity: عصا and عصى differ, but علي and على do not."""
    return alef_key(written).translate(_FINALS).casefold()


def is_vowelled(written: str) -> bool:
    return _MARK.search(clean(written)) is not None


def letters_with_marks(written: str) -> list[tuple[str, str]]:
    return _LETTER_WITH_MARKS.findall(clean(written))


def compatible(first: str, second: str) -> bool:
    """Whether two spellings can be one word, a missing mark meaning unknown."""
    if bare(first) != bare(second):
        return False
    return all(
        _marks_agree(one, other)
        for words in zip(_words(first), _words(second), strict=True)
        # The marks of a word's last letter are its case ending, which is no part of the lemma.
        for (_, one), (_, other) in zip(words[0][:-1], words[1][:-1], strict=True)
    )


def _words(written: str) -> list[list[tuple[str, str]]]:
    return [letters for word in clean(written).split() if (letters := _LETTER_WITH_MARKS.findall(word))]


def _marks_agree(one: str, other: str) -> bool:
    vowels, other_vowels = _VOWELS.intersection(one), _VOWELS.intersection(other)
    if vowels and other_vowels and vowels != other_vowels:
        return False
    if (SHADDA in one) == (SHADDA in other):
        return True
    # Whoever writes a letter's vowel writes its shadda too, so كَتَب and كَتَّب are two words.
    return not (other_vowels if SHADDA in one else vowels)
