"""Run a query: a word or a phrase, perhaps near another, within some texts."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from corpus.index.arrays import joined, locate
from corpus.index.corpus import Corpus
from corpus.index.flags import SENTENCE
from corpus.index.query import LONGEST_QUERY, MOST_MATCHES, MOST_WORDS, Breadth, By, Query, Voice
from corpus.index.sampling import draw
from corpus.index.store import Part
from corpus.index.terms import WILDCARD_WORD, Term, resolve
from lexicon.arabic.spelling import clean, search_key
from lexicon.errors import BadInput

_QUOTES = '"«»“”'


class Phrase(NamedTuple):
    terms: list[Term]

    @property
    def width(self) -> int:
        return max(len(self.terms), 1)


@dataclass(frozen=True, slots=True)
class Matches:
    """Runs of `width` words, by the sorted positions of their first words."""

    positions: np.ndarray
    width: int
    terms: list[Term]


@dataclass(frozen=True, slots=True)
class Result:
    """`counts` gives each text's matches before any sample was drawn."""

    corpus: Corpus
    query: Query
    matches: Matches
    near: Phrase | None
    counts: np.ndarray

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def is_sample(self) -> bool:
        return len(self.matches.positions) < self.total

    def narrowed(self, positions: np.ndarray) -> "Result":
        return replace(self, matches=replace(self.matches, positions=positions))


def search(corpus: Corpus, query: Query) -> Result:
    phrase, selected = _phrase(corpus, query.words, query.by, query.breadth), corpus.texts.select(query.texts)
    near = _phrase(corpus, query.near, By.AUTO, query.breadth) if clean(query.near) else None
    counts = np.zeros(len(corpus.texts), np.int64)

    def found(part: Part) -> np.ndarray:
        positions = corpus.within(_spoken_by(corpus, _runs(corpus, phrase, part), query.voice), selected)
        if near and len(positions):
            positions = positions[_nearest(corpus, positions, phrase.width, near, part, query.within) >= 0]
        counts[part.rows] = np.diff(np.searchsorted(positions, corpus.texts.ends[part.rows]), prepend=0)
        return positions

    parts = (part for part in corpus.index.parts if selected[part.rows].any())
    positions = draw(map(found, parts), min(query.sample or MOST_MATCHES, MOST_MATCHES), query.seed)
    return Result(corpus, query, Matches(positions, phrase.width, phrase.terms), near, counts)


def partners(result: Result, positions: np.ndarray) -> np.ndarray:
    """Where the other phrase of the query stands, for each of some sorted matches."""
    assert result.near
    corpus, near, width = result.corpus, result.near, result.matches.width
    cuts = np.searchsorted(positions, [corpus.index.bases[part.segments.stop] for part in corpus.index.parts])
    shares = zip(corpus.index.parts, np.split(positions, cuts), strict=False)
    return joined(
        _nearest(corpus, own, width, near, part, result.query.within) for part, own in shares if len(own)
    )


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


def _phrase(corpus: Corpus, typed: str, by: By, breadth: Breadth) -> Phrase:
    bounds = clean(typed)[:1] + clean(typed)[-1:]
    by = By.EXACT if bounds and not bounds.strip(_QUOTES) else by
    return Phrase([resolve(corpus, word, by, breadth) for word in words_of(typed, by)])


def _runs(corpus: Corpus, phrase: Phrase, part: Part) -> np.ndarray:
    """Where the phrase begins, in one sentence."""
    places = [term.places(part) for term in phrase.terms]
    if len(places) < 2:
        return places[0] if places else np.empty(0, np.int64)
    rarest = min(range(len(places)), key=lambda step: len(places[step]))
    positions = places[rarest] - rarest
    for step, others in enumerate(places):
        if step != rarest:
            positions = positions[locate(others, positions + step)[0]]
    for step in range(1, len(places)):
        positions = positions[corpus.index.gather("flags", positions + step) & SENTENCE == 0]
    return positions


def _nearest(
    corpus: Corpus, starts: np.ndarray, width: int, near: Phrase, part: Part, within: int
) -> np.ndarray:
    """For each match, the closest of the others in its text with at most `within` words to go, or -1."""
    far = 1 << 60
    padded = np.concatenate([[-far], _runs(corpus, near, part), [far]])
    before = padded[np.searchsorted(padded, starts - near.width, "right") - 1]
    after = padded[np.searchsorted(padded, starts + width)]
    rows = corpus.texts.rows_at(starts)
    back = np.where(before >= corpus.texts.starts[rows], starts - before - near.width + 1, far)
    ahead = np.where(after < corpus.texts.ends[rows], after - starts - width + 1, far)
    return np.where(np.minimum(back, ahead) <= within, np.where(back < ahead, before, after), -1)
