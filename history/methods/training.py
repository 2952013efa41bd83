"""Build the sense model from the corpus and from the wording of the dictionaries."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np
from scipy.sparse import csr_array

from corpus.index.corpus import Corpus
from corpus.index.flags import NOT_AUTHORS, PARAGRAPH, SENTENCE
from corpus.vectors.reduce import ppmi, svd_vectors
from corpus.vectors.space import unit
from corpus.vectors.stream import BREAK, RARE
from corpus.vectors.windows import Window, count_windows
from history.methods.cooccurrence import Cooccurrence
from history.methods.english import equivalents
from history.methods.model import CENTURIES, NO_WORD, REACH, SenseModel
from history.methods.occurrences import centuries_of_texts
from history.methods.sampling import sample_shards
from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.arabic.spelling import bare
from lexicon.arabic.tokens import words

DIMENSIONS = 200
MOST_WORDS = 100_000

_TOPICAL = Window(tuple(1 - distance / 8 for distance in range(8)))
_ADJACENT = Window((1, 0.5), sided=True)
_COMMON = 1e-4  # words with more than this share are thinned out, as word2vec does
_BACKGROUND = 250  # windows from each century
_TRANSLATIONS = 5
_STEPS = 5


def train(
    corpus: Corpus,
    lemmatiser: Lemmatiser,
    definitions: Iterable[str],
    translations: Iterable[tuple[str, str]] = (),
    seed: int = 0,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> SenseModel:
    """`definitions` are lines of a headword and its Arabic gloss; `translations` pair Arabic with English."""
    random, numbers = np.random.default_rng(seed), _Numbers()
    progress(0, _STEPS)
    lemmas = np.array([numbers[bare(lemma)] for lemma in corpus.lemmas.spellings] + [BREAK], np.int32)
    parts = [lemmas[shard.stream(shard.lemmas, PARAGRAPH)] for shard in sample_shards(corpus)]
    tokens = np.concatenate([*parts, lines := _numbered(definitions, lemmatiser, numbers)])
    del parts
    vocabulary, counts, rows = _vocabulary(tokens, list(numbers))
    tokens, lemma_rows = rows[tokens], np.maximum(rows[lemmas], NO_WORD)
    progress(1, _STEPS)
    adjacent = _table(count_windows(tokens, len(counts), _ADJACENT))
    progress(2, _STEPS)
    topical = count_windows(_thinned(tokens, counts, random), len(counts), _TOPICAL)
    progress(3, _STEPS)
    vectors = _vectors(topical, counts, seed)
    progress(4, _STEPS)
    english = _english(translations, {word: row for row, word in enumerate(vocabulary)})
    dated = (*_sentence_counts(corpus, lemma_rows, len(counts)), *_background(corpus, lemma_rows, random))
    return SenseModel(vocabulary, english, counts, vectors, *dated, rows[lines], _table(topical), adjacent)


class _Numbers(dict[str, int]):
    def __missing__(self, word: str) -> int:
        return self.setdefault(word, len(self))


def _numbered(lines: Iterable[str], lemmatiser: Lemmatiser, numbers: _Numbers) -> np.ndarray:
    number = cache(lambda spelling: numbers[bare(lemmatiser.lemma(spelling))])
    return np.fromiter((each for line in lines for each in (BREAK, *map(number, words(line)))), np.int32)


def _vocabulary(tokens: np.ndarray, names: Sequence[str]) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The words that get a row, their counts, and the row of every number, BREAK's last."""
    counts = np.bincount(tokens[tokens >= 0], minlength=len(names))
    least = int(np.clip(len(tokens) // 2_000_000, 1, 4))
    kept = np.argsort(-counts, kind="stable")[: min(int((counts >= least).sum()), MOST_WORDS)]
    rows = np.append(np.full(len(names), RARE), BREAK).astype(np.int32)
    rows[kept] = np.arange(len(kept))
    return [names[number] for number in kept], counts[kept], rows


def _thinned(tokens: np.ndarray, counts: np.ndarray, random: np.random.Generator) -> np.ndarray:
    chances = np.sqrt(max(_COMMON * len(tokens), 100) / counts)
    kept = np.append(chances, [1, 1]).astype(np.float32)  # RARE and BREAK
    return tokens[random.random(len(tokens), np.float32) < kept[tokens]]


def _table(counts: csr_array) -> Cooccurrence:
    totals = (counts.sum(axis=axis).astype(np.float32) for axis in (1, 0))
    return Cooccurrence(counts.data, counts.indices, counts.indptr, *totals)


def _vectors(topical: csr_array, counts: np.ndarray, seed: int) -> np.ndarray:
    vectors = svd_vectors(ppmi(topical), DIMENSIONS, seed, passes=1)
    # What all words share says nothing about any sense.
    centred = vectors - np.average(vectors, axis=0, weights=np.sqrt(counts)).astype(np.float32)
    return np.pad(unit(centred), ((0, 1), (0, 0)))


def _english(translations: Iterable[tuple[str, str]], rows: dict[str, int]) -> dict[str, list[int]]:
    votes: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for arabic, gloss in translations:
        if (row := rows.get(bare(arabic))) is not None:
            for word in equivalents(gloss):
                votes[word][row] += 1
    # Among equal votes the commoner word, which has the lower row, wins.
    return {
        word: sorted(found, key=lambda row, found=found: (-found[row], row))[:_TRANSLATIONS]  # type: ignore[misc]
        for word, found in sorted(votes.items())
    }


def _sentence_counts(corpus: Corpus, lemma_rows: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    sentences, holding = np.zeros(CENTURIES, np.int64), np.zeros(CENTURIES * (size + 1), np.int64)
    of_texts = centuries_of_texts(corpus)
    for shard in sample_shards(corpus):
        opens, rows = shard.flags & SENTENCE > 0, lemma_rows[shard.lemmas]
        centuries, own = of_texts[shard.rows], (rows >= 0) & (shard.flags & NOT_AUTHORS == 0)
        sentences += np.bincount(centuries[opens], minlength=CENTURIES)
        pairs = np.sort((np.cumsum(opens) * len(holding) + centuries * (size + 1) + rows)[own])
        holding += np.bincount(pairs[np.diff(pairs, prepend=-1) > 0] % len(holding), minlength=len(holding))
    return sentences, holding.reshape(CENTURIES, size + 1).astype(np.int32)


def _background(
    corpus: Corpus, lemma_rows: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    texts, of_texts = corpus.texts, centuries_of_texts(corpus)
    drawn = [np.empty(0, np.int64)]
    for century in np.unique(of_texts[texts.words > 0]):
        sizes = texts.words * (of_texts == century)
        drawn.append(random.choice(len(texts), _BACKGROUND, p=sizes / sizes.sum()))
    rows = np.concatenate(drawn)
    positions = random.integers(texts.starts[rows], texts.ends[rows])
    return lemma_rows[corpus.windows(positions, REACH, stop=0)], of_texts[rows]
