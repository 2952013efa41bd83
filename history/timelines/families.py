"""A root's family of words in the corpus."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from corpus.index.corpus import Corpus
from corpus.index.query import MOST_MATCHES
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
    relatives = (_relative(corpus, *each) for each in _uses(corpus, corpus.lemmas.of_root(root).tolist()))
    family = sorted((each for each in relatives if each.count), key=lambda each: -each.count)[:LARGEST_FAMILY]
    return sorted(family, key=lambda each: (each.first_year is None, each.first_year or 0))


def _uses(corpus: Corpus, lemmas: list[int]) -> Iterator[tuple[int, np.ndarray]]:
    """One search for all is far quicker, but a sample of it could miss a rare word's first use."""
    positions = corpus.of_lemmas(lemmas, MOST_MATCHES)
    if len(positions) == MOST_MATCHES:
        return ((number, corpus.of_lemmas([number])) for number in lemmas)
    read_as = corpus.at("lemmas", positions)
    return ((number, positions[read_as == number]) for number in lemmas)


def _relative(corpus: Corpus, number: int, positions: np.ndarray) -> Relative:
    lemma, texts = corpus.lemmas[number], corpus.texts
    counts = texts.counts(corpus.own(positions))
    years = texts.years[(counts > 0) & (texts.years != UNDATED)].tolist()
    return Relative(
        lemma.spelling, lemma.pos, int(counts.sum()), min(years, default=None), max(years, default=None)
    )
