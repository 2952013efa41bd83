"""Bring the lexicons' different ways of vowelling a headword to one."""

import re
import unicodedata

from lexicon.arabic.spelling import DAMMA, FATHA, KASRA, MARKS, SHADDA, SUKUN

FATHATAN, DAMMATAN, KASRATAN = "\u064b", "\u064c", "\u064d"
_VOWELS = FATHA + DAMMA + KASRA + SUKUN

_MARK = re.compile(f"[{MARKS}]")
_MARKED_ALEF = re.compile(f"(?<=.)ا[{FATHA}{FATHATAN}{SHADDA}]+")  # the marks are the letter's before it
_ENDING = re.compile(f"(?:[{_VOWELS}{DAMMATAN}]|(?<=ات){KASRATAN})(?={SHADDA}?$)")
_REDUNDANT = re.compile(
    f"([{MARKS}])(?=\\1)|{FATHATAN}(?={SHADDA}?ى$)|(?<=ى){FATHATAN}$|(?<={FATHATAN}){FATHA}"
    f"|(?:(?<={KASRA}ي|{DAMMA}و)|(?<={KASRA}{SHADDA}ي|{DAMMA}{SHADDA}و)){SUKUN}"
)
_LOST_YA = re.compile(f"(?<!ئ{KASRA}ذ){KASRATAN}({SHADDA}?)$")  # قَاضٍ, but not يَوْمَئِذٍ
_BEFORE_ALEF = re.compile(f"(?<=[^{MARKS}اآ ])(?={SHADDA}?[اىة])")
_BEFORE_LONG = re.compile(f"(?<=[^{MARKS}اآ ])(?={SHADDA}?([وي])[^{MARKS}اىة ])")
_DAGGER = re.compile(f"{FATHA}?({SHADDA}?)\u0670")
_ALEFS = re.compile("[أإآٱ]")
_HAMZAS = re.compile("[أإآؤئ]")


def headword(written: str, *, verb: bool = False) -> str:
    """A dictionary's headword as a lemma: no case ending, and each long vowel marked."""
    word = written.strip().replace("ٱ", "ا").replace("آ" + FATHA, "آ")
    word = unicodedata.normalize("NFC", _MARKED_ALEF.sub(lambda alef: alef[0][1:] + "ا", word))
    word = _LOST_YA.sub(lambda ending: f"{KASRA}{ending[1]}ي", _ENDING.sub("", _REDUNDANT.sub("", word)))
    if _MARK.search(word):  # in a bare word, و and ي may as well be consonants
        word = _BEFORE_LONG.sub(lambda long: DAMMA if long[1] == "و" else KASRA, word)
    word = _BEFORE_ALEF.sub(FATHA, word)
    return unicodedata.normalize("NFC", word + FATHA if verb and not word.endswith(("ا", "ى")) else word)


def letters(lemma: str) -> str:
    """`spelling.bare` for text that is already clean, at a fifth of its cost."""
    return _MARK.sub("", lemma)


def plain_alefs(spelling: str) -> str:
    return _ALEFS.sub("ا", spelling)


def outline(lemma: str) -> str:
    """What two lexicons' vowellings of one headword share: some leave out sukun, or a verb's last vowel."""
    lemma = _DAGGER.sub(rf"{FATHA}\1", lemma) if "\u0670" in lemma else lemma
    return _ENDING.sub("", lemma).replace(SUKUN, "").replace("ا" + KASRA, "ا")


def root_key(root: str) -> str:
    """A root in one spelling: no marks or spaces, hamza as ء, and a doubled root in three letters."""
    radicals = _HAMZAS.sub("ء", letters(root)).replace("ى", "ي").replace("ـ", "").replace(" ", "")
    return radicals + radicals[1] if len(radicals) == 2 else radicals
