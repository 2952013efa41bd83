"""Analyse a spelling into all its readings, likeliest first."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from lexicon.arabic.context import Cue, Reading, Role, choose, tag_of
from lexicon.arabic.guessing import Guess, guesses
from lexicon.arabic.joining import Frame, Grammar
from lexicon.arabic.spelling import alef_key, bare, compatible
from lexicon.arabic.tables import open_tables, unpacked, version
from lexicon.arabic.tokens import spelling_of
from lexicon.arabic.vowelling import letters, plain_alefs

__all__ = ["VERSION", "Lemma", "Lemmatiser", "Reading"]

VERSION = version()

_LONGEST_AFFIX = 6
_FAINTEST = 1e-4  # a reading this much weaker than the first is dropped
_TRUST_IN_USAGE = 6  # no more, since that corpus is mostly news and has many wrong tags
_FEW_USES = 4
_LISTED = 20  # how much likelier a guess is when it leaves a listed word
_OTHER_FINALS = {"ى": ("ي", 0.05), "ي": ("ى", 0.01), "ه": ("ة", 0.002)}
_PRINTED_ALSO_AS = (
    ("ؤو", "ئو"), ("ئو", "ؤو"), ("ءو", "ؤو"), ("ءو", "ئو"), ("ءا", "آ"), ("ىء", "ئ"), ("يء", "ئ"), ("ى", "ي"),
    ("أء", "أإ"), ("أء", "أأ"), ("أئ", "أإ"),
)  # fmt: skip
_ROLES = {
    ("a", Role.NOUN): Role.ADJECTIVE,
    ("a", Role.THE_NOUN): Role.THE_ADJECTIVE,
    ("name", Role.NOUN): Role.NAME,
}


class Lemma(NamedTuple):
    lemma: str
    root: str
    pos: str
    share: float  # of running text, roughly


class _Entry(NamedTuple):
    lemma: Lemma
    cue: Cue | None


_Scores = dict[int, tuple[float, Frame]]  # a lemma's number -> its best score, and the frame that gave it


class Lemmatiser:
    def __init__(self, tables: dict[str, Any]) -> None:
        self._tables, self._grammar = tables, Grammar(tables)
        self._packed_stems, self._usage = unpacked(tables.pop("stems")), unpacked(tables.pop("usage"))
        self._stems: dict[str, list[tuple[str, int, float]]] = {}
        self._entry = cache(self._read_entry)

    @staticmethod
    @cache
    def open(folder: Path) -> "Lemmatiser":
        return Lemmatiser(open_tables(Path(folder)))

    def readings(self, word: str) -> tuple[Reading, ...]:
        spelling = word if word.isalpha() and max(word) <= "ي" and "ـ" not in word else spelling_of(word)
        scores: _Scores = {}
        self._score(spelling, 1.0, scores)
        if spelling[-1:] in _OTHER_FINALS:
            final, odds = _OTHER_FINALS[spelling[-1]]
            self._score(spelling[:-1] + final, odds, scores)
        if not scores:
            for respelled in _respellings(spelling):
                self._score(respelled, 1.0, scores)
        return self._ranked(spelling, scores) if scores else self._guessed(spelling)

    def lemma(self, word: str) -> str:
        return self.readings(word)[0].lemma

    def lemmatise(self, spellings: Sequence[str]) -> list[Reading]:
        """One reading for each word of a running text, chosen by its neighbours."""
        import numpy as np

        numbers = {spelling: number for number, spelling in enumerate(dict.fromkeys(spellings))}
        readings, ids = list(map(self.readings, numbers)), [numbers[spelling] for spelling in spellings]
        return [readings[one][rank] for one, rank in zip(ids, choose(readings, np.array(ids)), strict=True)]

    def lemmas(self, word: str) -> list[Lemma]:
        """The lemmas that `word` is the headword of, commonest first. Its marks and hamzas are respected."""
        numbers = self._headwords.get(alef_key(word))
        listed = [self._entry(int(number)).lemma for number in numbers.split(";")] if numbers else []
        found = [one for one in listed if compatible(one.lemma, word)]
        if not found and word == bare(word) == alef_key(word):
            found = listed
        return sorted(found, key=lambda one: -one.share)

    @cached_property
    def _headwords(self) -> dict[str, str]:
        return unpacked(self._tables["headwords"])

    def _read_entry(self, number: int) -> _Entry:
        lemma, root, pos, share, cue = self._tables["lemmas"][number].split(";")
        return _Entry(Lemma(lemma, root, pos, float(share)), Cue(int(cue)) if cue else None)

    def _stem_rows(self, stem: str) -> list[tuple[str, int, float]]:
        if stem not in self._stems:
            rows = map(str.split, self._packed_stems[stem].split(";"))
            self._stems[stem] = [(category, int(number), float(share)) for category, number, share in rows]
        return self._stems[stem]

    def _splits(self, spelling: str) -> list[tuple[str, str, str]]:
        prefixes, suffixes, length = self._grammar.prefixes, self._grammar.suffixes, len(spelling)
        ends = [
            end for end in range(max(length - _LONGEST_AFFIX, 1), length + 1) if spelling[end:] in suffixes
        ]
        return [
            (spelling[:start], spelling[start:end], spelling[end:])
            for start in range(min(length, _LONGEST_AFFIX))
            if spelling[:start] in prefixes
            for end in ends
            if spelling[start:end] in self._packed_stems
        ]

    def _score(self, spelling: str, odds: float, scores: _Scores) -> None:
        for prefix, stem, suffix in self._splits(spelling):
            frames = self._grammar.frames(prefix, suffix)
            for category, number, share in self._stem_rows(stem):
                if frame := frames.get(category):
                    score = odds * share * frame.odds
                    if number not in scores or score > scores[number][0]:
                        scores[number] = score, frame

    def _guessed(self, spelling: str) -> tuple[Reading, ...]:
        likeliest_first = sorted(map(self._from_guess, guesses(spelling)), key=lambda one: -one.weight)
        distinct: dict[str, Reading] = {}
        for reading in likeliest_first:
            distinct.setdefault(reading.lemma, reading)
        total = sum(reading.weight for reading in distinct.values())
        return tuple(reading._replace(weight=reading.weight / total) for reading in distinct.values())

    def _from_guess(self, guess: Guess) -> Reading:
        """What is left may be a listed word in a form that the lexicon does not allow it: الإسكندر."""
        tag = tag_of(Role.THE_NOUN, Cue.ATTRIBUTE) if guess.has_article else tag_of(Role.NAME, Cue.NONE)
        listed = self.lemmas(guess.lemma) if plain_alefs(guess.lemma) in self._headwords else ()
        if noun := next((one for one in listed if one.pos in ("n", "a", "name")), None):
            return Reading(noun.lemma, noun.root, noun.pos, guess.odds * _LISTED, guess.stem, True, tag)
        return Reading(guess.lemma, "", "n", guess.odds, guess.stem, False, tag)

    def _ranked(self, spelling: str, scores: _Scores) -> tuple[Reading, ...]:
        weights = self._weights(spelling, scores) if len(scores) > 1 else dict.fromkeys(scores, 1.0)
        least = max(weights.values()) * _FAINTEST
        kept = sorted(
            (number for number in weights if weights[number] >= least), key=weights.__getitem__, reverse=True
        )
        total = sum(map(weights.__getitem__, kept))
        return tuple(
            self._reading(spelling, number, scores[number][1], weights[number] / total) for number in kept
        )

    def _weights(self, spelling: str, scores: _Scores) -> dict[int, float]:
        """The lexicon's odds, raised for what the spelling stood for in a tagged corpus."""
        weights = {number: score for number, (score, _) in scores.items()}
        if spelling in self._usage:
            tagged = (map(int, row.split()) for row in self._usage[spelling].split(";"))
            seen = {number: count for number, count in tagged if number in weights}
            uses = sum(seen.values()) + _FEW_USES
            for number, count in seen.items():
                weights[number] *= 1 + _TRUST_IN_USAGE * count / uses
        return weights

    def _reading(self, spelling: str, number: int, frame: Frame, weight: float) -> Reading:
        (lemma, root, pos, _), cue = self._entry(number)
        stem = spelling[frame.proclitics : len(spelling) - frame.pronoun]
        if cue is None or (cue == Cue.PREPOSITION and len(stem) > len(letters(lemma))):
            cue = frame.cue
        return Reading(
            lemma, root, pos, weight, stem, True, tag_of(_ROLES.get((pos, frame.role), frame.role), cue)
        )


def _respellings(spelling: str) -> list[str]:
    """Other ways in which printers and poets spell the same word."""
    changed = {plain_alefs(spelling), *(spelling.replace(old, new) for old, new in _PRINTED_ALSO_AS)}
    if spelling.endswith("ا") and spelling.startswith(("ال", "وال")):
        changed.add(spelling + "ء")
    return sorted(changed - {spelling})
