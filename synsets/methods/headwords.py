"""Decide which word an unvowelled or inflected headword of a lexicon stands for."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.arabic.spelling import SHADDA, is_vowelled
from lexicon.arabic.tokens import WORD
from lexicon.arabic.vowelling import letters
from lexicon.formats.bilingual import BilingualSense
from synsets.methods.english import English, stems
from synsets.methods.vocabulary import Vocabulary, key_of, may_be

ARTICLE = "ال"
MAX_PHRASE = 3  # Anything longer explains a word and is not one.
_SURE = 0.9
_ARTICLE = re.compile("^اَ?لْ?([^\u064b-\u0652][\u064b-\u0650]?)\u0651?")


class Option(NamedTuple):
    lemma: str
    verb: bool
    root: str
    weight: float
    inflected: bool


def is_fully_vowelled(spelling: str) -> bool:
    """Enough marks to be a word of its own: a lone shadda only helps to choose among known words."""
    length = len(letters(spelling))
    return 4 * (len(spelling.replace(SHADDA, "")) - length) >= length - 1 > 0


class Headwords:
    def __init__(self, vocabulary: Vocabulary, lemmatiser: Lemmatiser, english: English) -> None:
        self.vocabulary, self.lemmatiser, self.english = vocabulary, lemmatiser, english
        self.meanings: dict[int, set[str]] = defaultdict(set)  # What the vowelled lexicons say of each word.
        self._options, self._vowelled = cache(self._find_options), cache(self._vowel)

    def add_vowelled(self, sense: BilingualSense) -> int:
        number = self.vocabulary.add(sense.arabic, sense.pos == "v", sense.root)
        self.meanings[number].update(stems(sense.english))
        return number

    def resolve(self, sense: BilingualSense) -> list[tuple[int, float]]:
        """The words a sense may belong to, and how surely."""
        parts = sense.arabic.split()
        if len(parts) > MAX_PHRASE or not all(WORD.fullmatch(part) for part in parts):
            return []
        if len(parts) > 1:
            return self._phrase(parts, sense)
        classes = self._classes(sense)
        options = [option for option in self._options(sense.arabic) if option.verb in classes]
        return (
            self._agreeing(options, sense)
            or self._likeliest(options, sense)
            or self._unlisted(sense, classes)
        )

    def _classes(self, sense: BilingualSense) -> set[bool]:
        """Whether it can be a verb, a nominal or both, going by the English where the lexicon is silent."""
        parts = {sense.pos} if sense.pos else self.english.parts_of_speech(sense.english)
        if not sense.pos and sense.english.lower().startswith("to "):
            return {True}
        return {pos == "v" for pos in parts} or {False}

    def _agreeing(self, options: list[Option], sense: BilingualSense) -> list[tuple[int, float]]:
        meaning = set(stems(sense.english))
        found = {n: option for option in options for n in self.vocabulary.find(option.lemma, option.verb)}
        agreeing = {n: option for n, option in found.items() if meaning & self.meanings.get(n, set())}
        plain = [n for n, option in agreeing.items() if not option.inflected]
        return [(n, 1.0) for n in plain] or [(n, 0.6) for n in agreeing]

    def _likeliest(self, options: list[Option], sense: BilingualSense) -> list[tuple[int, float]]:
        """ "Books" translates an inflected Arabic word, and an adjective may be listed in the feminine."""
        inflected = not sense.pos and self.english.is_inflected(sense.english)
        may_inflect = inflected or (not sense.pos and self.english.parts_of_speech(sense.english) == {"a"})
        plain = [option for option in options if not option.inflected]
        changed = [option for option in options if option.inflected and (may_inflect or option.verb)]
        chosen = (changed or plain) if inflected and sense.english.endswith("s") else (plain or changed)
        total, best = sum(o.weight for o in chosen), max((o.weight for o in chosen), default=0)
        return [
            (self.vocabulary.add(o.lemma, o.verb, o.root), (o.weight / total) ** 0.5 / (1 + o.inflected))
            for o in chosen
            if o.weight >= best / 5
        ]

    def _unlisted(self, sense: BilingualSense, classes: set[bool]) -> list[tuple[int, float]]:
        """A spelling that no dictionary knows is taken as written, unless it looks inflected."""
        if sense.pos:
            return [(self.vocabulary.add(sense.arabic, sense.pos == "v", known=False), 1.0)]
        options = self._options(sense.arabic)
        conjugated = bool(options) and all(option.verb and option.inflected for option in options)
        if conjugated or False not in classes or self.english.is_inflected(sense.english):
            return []
        return [(self.vocabulary.add(_without_article(sense.arabic), False, known=False), 1.0)]

    def _find_options(self, written: str) -> list[Option]:
        stem = _without_article(written)
        keys, options = {key_of(written): written, key_of(stem): stem}, {}
        for key, listed in keys.items():
            for word in (self.vocabulary.words[n] for n in self.vocabulary.find(listed)):
                if word.known and (key == key_of(written) or not word.verb):
                    options[word.lemma, word.verb] = Option(word.lemma, word.verb, word.root, 0.02, False)
        for reading in self.lemmatiser.readings(written):
            spelling, verb = keys.get(key_of(reading.lemma)), reading.pos == "v"
            free_of_clitics = key_of(reading.stem) in keys
            fits = spelling is None or may_be(spelling, reading.lemma)
            if reading.known and reading.pos != "p" and free_of_clitics and fits:
                option = Option(reading.lemma, verb, reading.root, 0.02 + reading.weight, spelling is None)
                options[reading.lemma, verb] = max(option, options.get((reading.lemma, verb), option))
        return list(options.values())

    def _phrase(self, parts: list[str], sense: BilingualSense) -> list[tuple[int, float]]:
        if not sense.pos:
            first = self.lemmatiser.readings(parts[0])[0]
            if first.pos == "v" or self.english.is_inflected(sense.english) or self._classes(sense) == {True}:
                return []
            if all(part.startswith(ARTICLE) for part in parts):
                parts = [_without_article(part) for part in parts]
        verb = sense.pos == "v"
        lemma = " ".join(self._vowelled(part, verb and not place) for place, part in enumerate(parts))
        return [(self.vocabulary.add(lemma, verb), 1.0)]

    def _vowel(self, written: str, verb: bool) -> str:
        """A word of a phrase with its marks, if there is little doubt about them."""
        readings = [reading for reading in self.lemmatiser.readings(written) if (reading.pos == "v") == verb]
        stem = _without_article(written)
        if not readings or letters(readings[0].lemma) != letters(stem) or not may_be(stem, readings[0].lemma):
            return written
        lemma = readings[0].lemma
        sure = sum(r.weight for r in readings if r.lemma == lemma) >= _SURE * sum(r.weight for r in readings)
        return (ARTICLE if stem != written else "") + lemma if sure and is_vowelled(lemma) else written


def _without_article(written: str) -> str:
    """Also without the shadda that the article gave to the next letter."""
    return _ARTICLE.sub(r"\1", written) if len(letters(written)) > 3 else written
