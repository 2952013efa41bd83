"""The words that keep a word company, ranked by logDice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from corpus.index.arrays import distinct
from corpus.index.corpus import Corpus
from corpus.index.flags import SENTENCE
from corpus.index.search import Result
from corpus.index.vocabulary import Lemma
from corpus.statistics.profile import profile
from lexicon.arabic.stopwords import is_stop_word

WIDTH = 4
MOST_USES = 20_000  # of more, this many are read, evenly spaced
MOST_LISTED = 12
_ABOVE_CHANCE = 3
_MANY_TEXTS = 5


@dataclass(frozen=True, slots=True)
class Collocate:
    """`count` is the number of uses that have it near; from a sample it is an estimate."""

    lemma: Lemma
    count: int
    score: float


def collocates(result: Result, selected: np.ndarray) -> list[Collocate]:
    """Of a word or a phrase, in the selected texts."""
    corpus, uses = result.corpus, int(result.counts[selected].sum())
    positions = corpus.within(result.matches.positions, selected)
    if not len(positions) or not (background := profile(corpus, selected)).words:
        return []
    sample = positions[:: -(-len(positions) // MOST_USES)]
    lemmas, seen = _neighbours(corpus, sample, result.matches.width)
    counts, shares = seen * (uses / len(sample)), background.counts[lemmas] / background.words
    frequencies, chance = shares * corpus.texts.words[selected].sum(), 2 * WIDTH * uses * shares
    kept = (seen >= (2 if len(sample) < 200 else 3)) & (counts >= _ABOVE_CHANCE * chance)
    scores = 14 + np.log2(2 * counts / (uses + frequencies))
    return list(islice(_best(corpus, lemmas[kept], counts[kept], scores[kept]), MOST_LISTED))


def _neighbours(corpus: Corpus, uses: np.ndarray, words: int) -> tuple[np.ndarray, np.ndarray]:
    """The lemmas near the uses, and how many uses each is near. One text's habit is no collocation."""
    windows = corpus.windows(uses, WIDTH + words - 1, stop=SENTENCE)[:, words - 1 :]
    near = (windows >= 0) & ~np.isin(windows, distinct(windows[:, WIDTH : WIDTH + words].ravel()))
    pairs = distinct((windows.astype(np.int64) << 32 | np.arange(len(uses))[:, None])[near])
    lemmas, firsts, counts = np.unique(pairs >> 32, return_index=True, return_counts=True)
    rows, which = corpus.texts.rows_at(uses), pairs.astype(np.int32)
    shared = (rows[which[firsts]] != rows[which[firsts + counts - 1]]) | (len(distinct(rows)) < _MANY_TEXTS)
    return lemmas[shared], counts[shared]


def _best(corpus: Corpus, lemmas: np.ndarray, counts: np.ndarray, scores: np.ndarray) -> Iterator[Collocate]:
    for place in np.argsort(-scores, kind="stable"):
        lemma = corpus.lemmas[lemmas[place]]
        if is_content_word(lemma):
            yield Collocate(lemma, round(counts[place]), float(scores[place]))


def is_content_word(lemma: Lemma) -> bool:
    return lemma.pos != "p" and len(lemma.spelling) > 2 and not is_stop_word(lemma.spelling)
