"""Run a query: a word or a phrase, perhaps near another, within some texts."""

from dataclasses import dataclass

import numpy as np

from corpus.index.arrays import locate
from corpus.index.corpus import Corpus
from corpus.index.flags import SENTENCE
from corpus.index.query import LONGEST_QUERY, MOST_WORDS, Breadth, By, Query, Voice
from corpus.index.terms import WILDCARD_WORD, Term, resolve
from lexicon.arabic.spelling import clean, search_key
from lexicon.errors import BadInput

_QUOTES = '"«»“”'


@dataclass(frozen=True, slots=True)
class Matches:
    """Runs of `width` words, by the sorted positions of their first words."""

    positions: np.ndarray
    width: int
    terms: list[Term]


@dataclass(frozen=True, slots=True)
class Result:
    """`total` counts the matches before any sample was drawn."""

    corpus: Corpus
    query: Query
    matches: Matches
    near: Matches | None
    total: int


def search(corpus: Corpus, query: Query) -> Result:
    matches = _phrase(corpus, query.words, query.by, query.breadth)
    positions = _spoken_by(corpus, matches.positions, query.voice)
    positions = corpus.within(positions, corpus.texts.select(query.texts))
    near = _phrase(corpus, query.near, By.AUTO, query.breadth) if clean(query.near) else None
    if near:
        partners = nearest(corpus, Matches(positions, matches.width, []), near, query.within)
        positions = positions[partners >= 0]
    total = len(positions)
    if query.sample and query.sample < total:
        positions = np.sort(np.random.default_rng(query.seed).choice(positions, query.sample, replace=False))
    return Result(corpus, query, Matches(positions, matches.width, matches.terms), near, total)


def _spoken_by(corpus: Corpus, positions: np.ndarray, voice: Voice) -> np.ndarray:
    if voice is Voice.ALL:
        return positions
    return corpus.own(positions) if voice is Voice.OWN else corpus.added.outside(positions)


def words_of(typed: str, by: By) -> list[str]:
    """The Arabic words and wildcards of a query. Marks or stars alone are no word."""
    if len(typed) > LONGEST_QUERY:
        raise BadInput("A query can have %(most)s characters at most.", most=LONGEST_QUERY)
    # A question mark that closes a query of several words is the sentence's own.
    text = clean(typed).rstrip("؟?") if " " in clean(typed) else clean(typed)
    words = [word for word in WILDCARD_WORD.findall(text) if search_key(word).strip("*?؟")]
    if len(words) > MOST_WORDS:
        raise BadInput("A phrase can have %(most)s words at most.", most=MOST_WORDS)
    spelt_out = by is By.ROOT and words and all(len(search_key(word)) == 1 for word in words)
    return ["".join(words)] if spelt_out else words


def _phrase(corpus: Corpus, typed: str, by: By, breadth: Breadth) -> Matches:
    bounds = clean(typed)[:1] + clean(typed)[-1:]
    by = By.EXACT if bounds and not bounds.strip(_QUOTES) else by
    terms = [resolve(corpus, word, by, breadth) for word in words_of(typed, by)]
    if not terms:
        return Matches(np.empty(0, np.int64), 1, [])
    if len(terms) == 1:
        return Matches(terms[0].positions, 1, terms)
    rarest = min(range(len(terms)), key=lambda place: len(terms[place].positions))
    positions = terms[rarest].positions - rarest
    for place, term in enumerate(terms):
        if place != rarest:
            positions = positions[locate(term.positions, positions + place)[0]]
    for place in range(1, len(terms)):
        positions = positions[corpus.index.gather("flags", positions + place) & SENTENCE == 0]
    return Matches(positions, len(terms), terms)


def nearest(corpus: Corpus, matches: Matches, others: Matches, within: int) -> np.ndarray:
    """For each match, the closest of the others in its text with at most `within` words to go, or -1."""
    starts, far = matches.positions, np.iinfo(np.int32).max
    padded = np.concatenate([[-far], others.positions, [corpus.index.bases[-1] + far]])
    before = padded[np.searchsorted(padded, starts - others.width, "right") - 1]
    after = padded[np.searchsorted(padded, starts + matches.width)]
    rows = corpus.texts.rows_at(starts)
    back = np.where(before >= corpus.texts.starts[rows], starts - before - others.width + 1, far)
    ahead = np.where(after < corpus.texts.ends[rows], after - starts - matches.width + 1, far)
    return np.where(np.minimum(back, ahead) <= within, np.where(back < ahead, before, after), -1)
