"""Shed what looks like clitics and endings from a word that the grammar cannot analyse."""

import re
from typing import NamedTuple

_ARTICLE = re.compile("[وف]?(?:[بك]?ال|لل)(?=...)")
_PRONOUN = re.compile("(?<=....)(?:هما|ها|هم|هن|كم|ه)$")
_ENDING = re.compile("(?<=...ي)(?:ة|ون|ين|ات)$|(?<=....)ات$")
_SHORTEST_STEM = 4

# Only و is a clitic more often than a foreign word's first letter.
_CONJUNCTIONS = {"و": 2.0, "ف": 0.1}
_PREPOSITIONS = {"ب": 0.3, "ل": 0.4, "ك": 0.02}
_SHORT_PRONOUN, _LONG_PRONOUN, _ACCUSATIVE = 0.6, 1.5, 0.1


class Guess(NamedTuple):
    lemma: str
    stem: str
    odds: float
    has_article: bool


def guesses(spelling: str) -> list[Guess]:
    if article := _ARTICLE.match(spelling):
        stem = spelling[article.end() :]
        return [Guess(_ENDING.sub("", stem), stem, 1.0, True)]
    stems = _without_first(_without_first({spelling: 1.0}, _CONJUNCTIONS), _PREPOSITIONS)
    return [guess for stem, odds in stems.items() for guess in _without_endings(stem, odds)]


def _without_first(stems: dict[str, float], clitics: dict[str, float]) -> dict[str, float]:
    shorter = {
        stem[1:]: odds * clitics[stem[0]]
        for stem, odds in stems.items()
        if len(stem) > _SHORTEST_STEM and stem[0] in clitics
    }
    return stems | shorter


def _without_endings(word: str, odds: float) -> list[Guess]:
    found = [Guess(_ENDING.sub("", word), word, odds, False)]
    if pronoun := _PRONOUN.search(word):
        stem = word[: pronoun.start()]
        lemma = _ENDING.sub("", re.sub("(?<!ا)ت$", "ة", stem))
        found.append(
            Guess(lemma, stem, odds * (_LONG_PRONOUN if len(pronoun[0]) > 1 else _SHORT_PRONOUN), False)
        )
    elif word.endswith("ا") and len(word) > _SHORTEST_STEM:
        found.append(Guess(word[:-1], word, odds * _ACCUSATIVE, False))
    return found
