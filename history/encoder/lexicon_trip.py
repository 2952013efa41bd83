"""A round trip through English, word by word, that needs only the bilingual lexicons."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from history.encoder.locating import is_kin
from history.methods.wording import Reader, Word
from lexicon.arabic.spelling import bare
from lexicon.arabic.tokens import WORD, spelling_of

_FIRST_SENSES = 3
_ALIKE = 0.35  # the least cosine of a word and its stand-in: "spring" leads from a well to a season


class LexiconTrip:
    def __init__(self, reader: Reader, translations: Iterable[tuple[str, str]]) -> None:
        self._reader, self._stand_in = reader, cache(self._find_stand_in)
        self._english: defaultdict[str, list[str]] = defaultdict(list)
        self._arabic: defaultdict[str, set[str]] = defaultdict(set)
        for arabic, gloss in translations:
            for english in filter(None, map(str.strip, re.split("[,;]", gloss.lower()))):
                self._english[bare(arabic)].append(english)
                self._arabic[english].add(bare(arabic))

    def __call__(self, texts: Sequence[tuple[str, str]]) -> list[str]:
        return [self._text(headword, text) for headword, text in texts]

    def _text(self, headword: str, text: str) -> str:
        return WORD.sub(lambda found: self._word(headword, self._reader.word(spelling_of(found[0]))), text)

    def _word(self, headword: str, word: Word) -> str:
        """Inflected words stay, since nothing here could inflect their stand-ins."""
        if word.stop or word.spelling != word.proclitic + word.lemma or is_kin(self._reader, headword, word):
            return word.spelling
        return word.proclitic + self._stand_in(word.lemma)

    def _find_stand_in(self, lemma: str) -> str:
        """The other word that most of its first translations lead back to."""
        model, firsts = self._reader.model, list(dict.fromkeys(self._english.get(lemma, ())))[:_FIRST_SENSES]
        votes = Counter(other for english in firsts for other in self._arabic[english] - {lemma})
        alike = {other: model.vectors[model.row(lemma)] @ model.vectors[model.row(other)] for other in votes}
        close = sorted(other for other in votes if alike[other] >= _ALIKE)
        return max(close, key=lambda other: votes[other] + alike[other], default=lemma)
