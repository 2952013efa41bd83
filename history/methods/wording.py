"""Read passages and glosses into the model's words, and find the headword in them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import eq
from typing import NamedTuple

import numpy as np

from corpus.vectors.space import unit
from history.methods.english import base_forms, content_words
from history.methods.model import NO_WORD, REACH, SenseModel
from history.methods.records import Gloss, Sense
from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.arabic.spelling import bare, search_key
from lexicon.arabic.stopwords import is_stop_word
from lexicon.arabic.tokens import tokenize, words

_WEAK_LETTERS = set("اويهءئؤ")
_KIN = 1.5  # the likeness from which a word counts as a form of the headword
_LONGEST_GLOSS = 60
_EXAMPLE = 0.7  # an example's words, against a definition's
_MOST_TERMS = 24
_SHOWN = 0.85  # the chance that a gloss which opens with the headword in a phrase is a verb's
_CLAUSE_END, _LABEL = re.compile("[:،؛,/]"), re.compile(r"\([^()]*\)")


class Word(NamedTuple):
    spelling: str
    row: int
    lemma: str
    root: str
    pos: str
    proclitic: str
    pronoun: bool
    stop: bool
    lemmas: frozenset[str]  # of all its readings
    roots: frozenset[str]
    verbal: float  # the chance that it is a verb

    @property
    def form(self) -> tuple[int, ...]:
        return self.row, self.pos == "v", self.proclitic.endswith(("ال", "لل")), self.pronoun

    def agreement(self, other: "Word") -> float:
        """From -1 to 1: in lemma, word class, article and pronoun."""
        return 2 * sum(map(eq, self.form, other.form)) / len(self.form) - 1


@dataclass(frozen=True)
class Bag:
    """Distinct rows of the model, with weights."""

    rows: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, weighted: Iterable[tuple[int, float]], most: int | None = None) -> "Bag":
        totals: Counter[int] = Counter()
        for row, weight in weighted:
            if row != NO_WORD:
                totals[row] += weight  # type: ignore[assignment]
        kept = dict(totals.most_common(most))
        return cls(np.array(list(kept), np.intp), np.array(list(kept.values()), np.float32))

    def __len__(self) -> int:
        return len(self.rows)

    def direction(self, model: SenseModel) -> np.ndarray:
        return unit(self.weights @ model.vectors[self.rows])

    def items(self) -> list[tuple[int, float]]:
        """Its words, their weights scaled to a vector of length 1."""
        return list(zip(self.rows.tolist(), unit(self.weights).tolist(), strict=True))


@dataclass(frozen=True)
class Passage:
    """Running words, and the place of the headword among them if it is there."""

    words: tuple[Word, ...]
    target: int | None
    span: tuple[int, int] = (0, 0)  # of the headword, in the text that was read

    def at(self, distance: int) -> Word | None:
        if self.target is None or not 0 <= self.target + distance < len(self.words):
            return None
        return self.words[self.target + distance]

    def neighbours_shared(self, other: "Passage") -> int:
        """Of the two words that touch the headword."""
        beside = ((self.at(side), other.at(side)) for side in (-1, 1))
        return sum(bool(mine and its and mine.lemma == its.lemma) for mine, its in beside)

    @cached_property
    def others(self) -> list[tuple[Word, int]]:
        """The words around the headword, each with its distance."""
        if self.target is None:
            return [(word, 3) for word in self.words]
        return [(word, abs(at - self.target)) for at, word in enumerate(self.words) if at != self.target]


@dataclass(frozen=True)
class Meaning:
    """A sense as it is compared with contexts. `frames` are the phrases in which it shows the headword."""

    terms: Bag
    words: tuple[Word, ...]
    frames: tuple[Passage, ...]
    verbal: float  # the chance that it is a verb's


class Reader:
    def __init__(self, model: SenseModel, lemmatiser: Lemmatiser) -> None:
        self.model, self._lemmatiser = model, lemmatiser
        self.word = lru_cache(maxsize=100_000)(self._analyse)
        self._gloss = lru_cache(maxsize=1000)(self._read_gloss)

    def passage(self, headword: str, text: str, offset: int | None = None) -> Passage:
        """`offset` points at the use; without it, the word most like the headword is taken."""
        tokens = tokenize(text)
        spellings = [token.spelling for token in tokens]
        target = next(
            (at for at, token in enumerate(tokens) if offset is not None and offset < token.end), None
        )
        if target is None and spellings:
            likeness = self._likeness(headword, spellings)
            target = int(np.argmax(likeness)) if max(likeness) >= 0.6 else None
        start = max((target or 0) - 2 * REACH, 0)
        kept = tuple(map(self.word, spellings[start : start + 4 * REACH + 1]))
        return Passage(kept, None) if target is None else Passage(kept, target - start, tokens[target][:2])

    def head(self, headword: str) -> Word:
        """Of a phrase, its first word."""
        return self.word(next(iter(words(headword)), "ء"))

    def context(self, passage: Passage) -> Bag:
        weights = self.model.weights
        return Bag.of((word.row, weights[word.row] / (1 + 0.3 * far)) for word, far in passage.others)

    def meaning(self, headword: str, sense: Sense) -> Meaning:
        parts = [self._gloss(headword, gloss) for gloss in sense.glosses]
        return Meaning(
            Bag.of((item for part in parts for item in part.terms.items()), _MOST_TERMS),
            tuple(word for part in parts for word in part.words),
            tuple(frame for part in parts for frame in part.frames),
            sum(part.verbal for part in parts) / len(parts) if parts else 0.5,
        )

    def terms(self, headword: str, gloss: Gloss) -> Bag:
        return self._gloss(headword, gloss).terms

    def _read_gloss(self, headword: str, gloss: Gloss) -> Meaning:
        terms, said, frames = self._translated(headword, gloss.text), [], []
        for text, weight in ((gloss.text, 1), *((example, _EXAMPLE) for example in gloss.examples)):
            spellings = words(text)[:_LONGEST_GLOSS]
            line, likeness = tuple(map(self.word, spellings)), self._likeness(headword, spellings)
            frames += [Passage(line, at) for at in range(len(line)) if likeness[at] >= _KIN]
            others = [(at, word) for at, word in enumerate(line) if likeness[at] < _KIN]
            said += [word for _, word in others]
            # A definition names its kind first, and then wanders.
            terms += [(word.row, weight * self._weight(word) / (1 + 0.2 * at)) for at, word in others]
        return Meaning(Bag.of(terms), tuple(said), tuple(frames), self._verbal(headword, gloss.text))

    def _verbal(self, headword: str, text: str) -> float:
        """A verb is defined by verbs, or is first shown with its subject or object."""
        clauses = [said for clause in _CLAUSE_END.split(_LABEL.sub("", text)) if (said := words(clause))][:4]
        if not clauses:
            return 0.5
        shown = len(clauses[0]) > 1 and self._likeness(headword, clauses[0][:1])[0] >= _KIN
        return max(sum(self.word(clause[0]).verbal for clause in clauses) / len(clauses), _SHOWN * shown)

    def _weight(self, word: Word) -> float:
        return float(self.model.weights[word.row]) * (0.3 if word.stop else 1)

    def _translated(self, headword: str, text: str) -> list[tuple[int, float]]:
        """The headword, which has all its senses at once, stands for a gloss only if nothing else does."""
        model, own = self.model, self.model.row(headword)
        terms: list[tuple[int, float]] = []
        for at, word in enumerate(content_words(text)[:_LONGEST_GLOSS]):
            rows = np.array(next(filter(None, map(model.english.get, base_forms(word))), []), np.intp)
            # Translations that are unlike the headword are mostly of other senses: a train is not a drill.
            votes = (model.vectors[rows] @ model.vectors[own]).clip(0.05, 0.25) / np.sqrt(
                1 + np.arange(len(rows))
            )
            weights = 3 * votes * model.weights[rows] / (1 + 0.2 * at)
            terms += zip(rows.tolist(), weights.tolist(), strict=True)
        return [term for term in terms if term[0] != own] or terms

    def _likeness(self, headword: str, spellings: list[str]) -> list[float]:
        head = self.head(headword)
        letters = set(search_key(head.spelling.removeprefix("ال"))) - _WEAK_LETTERS
        return [
            3 * (word.spelling == head.spelling)
            + 2 * (not word.lemmas.isdisjoint(head.lemmas))
            + (not word.roots.isdisjoint(head.roots))
            + 0.9 * len(letters.intersection(word.spelling)) / max(len(letters), 1)
            for word in map(self.word, spellings)
        ]

    def _analyse(self, spelling: str) -> Word:
        readings = self._lemmatiser.readings(spelling)
        best, evened = readings[0], [reading.weight**0.5 for reading in readings]  # a context may favour any
        proclitic, _, pronoun = spelling.partition(best.stem or spelling)
        return Word(
            spelling,
            self.model.row(best.lemma),
            bare(best.lemma),
            best.root,
            best.pos,
            proclitic if proclitic != spelling else "",
            bool(pronoun),
            is_stop_word(spelling) or best.pos == "p",
            frozenset(bare(reading.lemma) for reading in readings),
            frozenset(reading.root for reading in readings) - {""},
            float(np.average([reading.pos == "v" for reading in readings], weights=evened)),
        )
