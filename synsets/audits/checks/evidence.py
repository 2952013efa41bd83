"""What the lexicons say of a member: the headwords it may be, and how well they fit its synset."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from lexicon.arabic.derivation import head_verb
from lexicon.arabic.lemmatiser import Lemma
from lexicon.arabic.spelling import SHADDA, compatible, is_vowelled, search_key
from lexicon.formats.bilingual import equivalents
from synsets.audits.checks.records import Entry, Gloss, Wordnet
from synsets.methods.english import stems

Phrase = tuple[str, ...]  # the stems of its content words

_LIGHT_VERBS = frozenset(stems("make get take give put go come set become cause"))
_NOTE_LENGTH = 3  # English equivalents


class Fit(IntEnum):
    """How near a word's translations come to a synset."""

    UNKNOWN = 0
    NONE = 1
    NEAR = 2  # they share a word with it, its gloss or a neighbouring synset
    DIRECT = 3  # one of them is an English member


class Headword(NamedTuple):
    lemma: str
    root: str
    fit: Fit
    note: str


class Evidence:
    def __init__(self, wordnet: Wordnet) -> None:
        self.wordnet = wordnet
        self.glosses, self.meanings = cache(self._glosses), cache(self._meanings)
        self.own_words, self._near_words = cache(self._own_words), cache(self._words_near)
        self._listed = cache(wordnet.lemmatiser.lemmas)
        self._headwords = cache(self._find_headwords)

    def is_verb(self, entry: Entry) -> bool:
        return self.wordnet.concepts[entry.synset].pos == "v"

    def head(self, entry: Entry) -> str:
        """The one word to look up: a verb without its preposition. Empty for any other phrase."""
        if self.is_verb(entry):
            return head_verb(entry.lemma)
        return "" if " " in entry.lemma else entry.lemma

    def listed(self, word: str, verb: bool) -> list[Lemma]:
        return [found for found in self._listed(word) if (found.pos == "v") == verb]

    def headwords(self, entry: Entry) -> list[Headword]:
        """The lexicon's lemmas that the member may be, those that fit its synset first."""
        return self._headwords(self.head(entry), entry.synset)

    def fit(self, word: str, synset: str) -> Fit:
        meanings = self.meanings(word, self.wordnet.concepts[synset].pos == "v")
        if not meanings:
            return Fit.UNKNOWN
        if not meanings.isdisjoint(self.own_words(synset)):
            return Fit.DIRECT
        near = self._near_words(synset)
        return Fit.NEAR if any(word in near for phrase in meanings for word in phrase) else Fit.NONE

    def translations(self, word: str, verb: bool) -> list[str]:
        phrases = (phrase for gloss in self.glosses(word, verb) for phrase in equivalents(gloss.english))
        return list(dict.fromkeys(phrase.removeprefix("to ") for phrase in phrases if len(phrase) < 30))

    def _find_headwords(self, word: str, synset: str) -> list[Headword]:
        verb = self.wordnet.concepts[synset].pos == "v"
        found = [self._headword(one, synset, verb) for one in self.listed(word, verb)] if word else []
        # Whoever marks a word at all marks its shadda.
        alike = [one for one in found if one.lemma.count(SHADDA) == word.count(SHADDA)]
        return sorted(alike if alike and is_vowelled(word) else found, key=lambda one: -one.fit)

    def _headword(self, found: Lemma, synset: str, verb: bool) -> Headword:
        own = self.own_words(synset)
        phrases = sorted(self.translations(found.lemma, verb), key=lambda one: _stems(one) not in own)
        return Headword(
            found.lemma, found.root, self.fit(found.lemma, synset), ", ".join(phrases[:_NOTE_LENGTH])
        )

    def _glosses(self, word: str, verb: bool) -> Sequence[Gloss]:
        """A lexicon that writes no vowels cannot tell a word from its homographs, so it speaks last."""
        parts = ("v", "") if verb else ("n", "a", "r", "")
        senses = [one for one in self.wordnet.glosses.get(search_key(word), ()) if one.pos in parts]
        marked = [one for one in senses if is_vowelled(one.arabic)]
        if is_vowelled(word) and marked:
            return [one for one in marked if compatible(one.arabic, word)]
        return marked + [one for one in senses if not is_vowelled(one.arabic)]

    def _meanings(self, word: str, verb: bool) -> frozenset[Phrase]:
        phrases = (phrase for gloss in self.glosses(word, verb) for phrase in equivalents(gloss.english))
        return frozenset(filter(None, map(_stems, phrases)))

    def _own_words(self, synset: str) -> frozenset[Phrase]:
        return frozenset(map(_stems, self.wordnet.concepts[synset].english))

    def _words_near(self, synset: str) -> frozenset[str]:
        links = (self.wordnet.parents, self.wordnet.children, self.wordnet.associates)
        synsets = (synset, *(other for link in links for other in link.get(synset, ())))
        phrases = (phrase for one in synsets for phrase in self.own_words(one))
        return frozenset(_stems(self.wordnet.concepts[synset].gloss)).union(*phrases) - _LIGHT_VERBS


@cache
def _stems(text: str) -> Phrase:
    return tuple(stems(text))
