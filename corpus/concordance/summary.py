"""What a result amounts to, beside its lines."""

from dataclasses import dataclass

import numpy as np

from corpus.index.query import By
from corpus.index.search import Result
from corpus.index.vocabulary import Lemma

_MOST_LEMMAS = 40


@dataclass(frozen=True, slots=True)
class Summary:
    """All but `total` describe the sample, if one was asked for. Century -1 holds the undated texts."""

    total: int
    texts: int
    quoted: int
    by_century: dict[int, int]
    by: By | None
    lemmas: list[Lemma]
    authors: list[str]


def summarise(result: Result) -> Summary:
    corpus, positions, terms = result.corpus, result.matches.positions, result.matches.terms
    counts = corpus.texts.counts(positions) if result.query.sample else result.counts
    centuries = np.bincount(corpus.texts.centuries + 1, counts)
    authors = np.bincount(corpus.texts.authors, counts)
    lemmas = [corpus.lemmas[each] for each in terms[0].lemmas[:_MOST_LEMMAS]] if len(terms) == 1 else []
    return Summary(
        result.total,
        int(np.count_nonzero(counts)),
        int(np.count_nonzero(corpus.quoted.hold(positions))),
        {int(place) - 1: int(centuries[place]) for place in np.flatnonzero(centuries)},
        terms[0].by if len(terms) == 1 else None,
        list({lemma.spelling: lemma for lemma in lemmas}.values()) if result.total else [],
        [corpus.texts.author_names[code] for code in np.argsort(-authors)[:100] if code and authors[code]],
    )
