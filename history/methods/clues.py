"""The clues that tie one passage to one sense."""

from collections.abc import Sequence

import numpy as np

from corpus.vectors.space import unit
from history.methods.model import NO_WORD, SenseModel
from history.methods.wording import Bag, Meaning, Passage, Word

_PREPOSITIONS = frozenset(("على", "في", "عن", "من", "إلى", "مع", "بين", "ب", "ل"))


def _associations(model: SenseModel, terms: Bag, columns: np.ndarray) -> np.ndarray:
    """For each context word: how well the gloss's words predict it as a mixture, and one by one."""
    if not len(terms):
        return np.zeros((2, len(columns)), np.float32)
    lift = model.topical.lift(terms.rows, columns, 0.5)
    mixed = np.log(terms.weights @ lift / terms.weights.sum())
    return np.array([mixed, unit(terms.weights) @ np.log(lift)])


def clues(model: SenseModel, passage: Passage, context: Bag, meaning: Meaning) -> dict[str, float]:
    mixed, summed = _associations(model, meaning.terms, context.rows) @ unit(context.weights)
    alike = model.vectors[context.rows] @ model.vectors[meaning.terms.rows].T
    telling = np.sqrt(np.outer(model.weights[context.rows], model.weights[meaning.terms.rows]))
    return {
        "mixed association": mixed,
        "summed association": summed,
        "cosine": context.direction(model) @ meaning.terms.direction(model),
        "closest pair": (alike * telling).max(initial=0),
        "substitution": _substitution(model, passage, meaning.terms),
        "shared roots": len(_roots([word for word, _ in passage.others]) & _roots(meaning.words)),
        "length": np.log1p(len(meaning.terms)),
        "same neighbour": _same_neighbour(passage, meaning.frames),
        "same preposition": _same_preposition(passage, meaning.frames),
        "same form": _same_form(passage, meaning.frames),
        "word class": _word_class(passage, meaning),
    }


def _substitution(model: SenseModel, passage: Passage, terms: Bag) -> float:
    """How well some word of the gloss would stand in the headword's place."""
    slots = Bag.of(
        (word.row + len(model.words) * (distance > 0), 1 / abs(distance))
        for distance in (-2, -1, 1, 2)
        if (word := passage.at(distance)) and word.row != NO_WORD
    )
    if not len(slots) or not len(terms):
        return 0
    fits = np.exp(np.log(model.adjacent.lift(terms.rows, slots.rows, 0.5)) @ slots.weights)
    return float(np.log(np.average(fits, weights=terms.weights)))


def _roots(words: Sequence[Word]) -> set[str]:
    return {word.root for word in words if word.root and not word.stop}


def _same_neighbour(passage: Passage, frames: Sequence[Passage]) -> float:
    return any(map(passage.neighbours_shared, frames))


def _same_preposition(passage: Passage, frames: Sequence[Passage]) -> float:
    """1 where the gloss's preposition follows the word here too, -1 where it is missing."""
    wanted = [_prepositions(frame, 2) for frame in frames if frame.target == 0]
    found = _prepositions(passage, 3)
    return 1 if any(found & each for each in wanted) else -1 if wanted and all(wanted) else 0


def _prepositions(passage: Passage, reach: int) -> set[str]:
    following = filter(None, map(passage.at, range(1, reach + 1)))
    return {each for word in following for each in (word.lemma, word.proclitic[:1])} & _PREPOSITIONS


def _word_class(passage: Passage, meaning: Meaning) -> float:
    """The log odds that word and gloss are both verbs, or both not."""
    used = head.verbal if (head := passage.at(0)) else 0.5
    return float(np.log((used * meaning.verbal + (1 - used) * (1 - meaning.verbal) + 0.2) / 0.7))


def _same_form(passage: Passage, frames: Sequence[Passage]) -> float:
    shown = [word for frame in frames if (word := frame.at(0))]
    if not (used := passage.at(0)) or not shown:
        return 0
    return max(map(used.agreement, shown))
