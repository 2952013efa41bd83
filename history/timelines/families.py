"""A root's family of words in the corpus."""

from dataclasses import dataclass

import numpy as np

from corpus.index.corpus import Corpus
from corpus.index.texts import UNDATED

LARGEST_FAMILY = 120


@dataclass(frozen=True, slots=True)
class Relative:
    """The years are those of its earliest and latest occurrence in an author's own words, unchecked."""

    word: str
    pos: str
    count: int
    first_year: int | None
    last_year: int | None


def family_of(corpus: Corpus, root: str) -> list[Relative]:
    """The commonest words of the root, oldest first."""
    uses = corpus.uses(corpus.own(corpus.of_lemmas(corpus.lemmas.of_root(root))))
    numbers, counts = np.unique(uses.lemmas, return_counts=True)
    commonest = numbers[np.argsort(-counts, kind="stable")[:LARGEST_FAMILY]].tolist()
    family = [_relative(corpus, number, uses.years[uses.lemmas == number]) for number in commonest]
    return sorted(family, key=lambda each: (each.first_year is None, each.first_year or 0))


def _relative(corpus: Corpus, number: int, years: np.ndarray) -> Relative:
    lemma, dated = corpus.lemmas[number], years[years != UNDATED].tolist()
    return Relative(lemma.spelling, lemma.pos, len(years), min(dated, default=None), max(dated, default=None))
