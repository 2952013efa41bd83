"""The models that GraPaVec's paper compares it with: skip-gram and CBOW by gensim, and GloVe."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_matrix, csr_array, triu

from corpus.vectors.stream import BREAK
from corpus.vectors.windows import Window

Progress = Callable[[int, int], object]

_LONGEST_SENTENCE = 10_000  # gensim drops whatever comes after this many words


@dataclass(frozen=True, slots=True)
class Schedule:
    dimensions: int
    window: int
    epochs: int
    negative: int = 5
    learning_rate: float = 0.025


BASELINE = Schedule(dimensions=150, window=5, epochs=2)
# Table 2 of the paper.
PUBLISHED = {
    "skipgram": Schedule(dimensions=300, window=10, epochs=10, negative=10),
    "cbow": Schedule(dimensions=300, window=7, epochs=5, learning_rate=0.05),
    "glove": Schedule(dimensions=50, window=15, epochs=15, learning_rate=0.05),
}


class Sentences:
    """The stretches between breaks, as gensim reads them: again for each epoch, rare words left out."""

    def __init__(self, tokens: np.ndarray) -> None:
        self._tokens = tokens

    def __iter__(self) -> Iterator[list[int]]:
        for start in range(0, len(self._tokens), _LONGEST_SENTENCE):
            block = self._tokens[start : start + _LONGEST_SENTENCE]
            block = block[block >= BREAK]
            words, first = block.tolist(), 0
            for end in [*np.flatnonzero(block == BREAK).tolist(), len(words)]:
                if end > first:
                    yield words[first:end]
                first = end + 1


def word2vec(
    tokens: np.ndarray, counts: np.ndarray, skipgram: bool, how: Schedule, seed: int, progress: Progress
) -> np.ndarray:
    from gensim.models import Word2Vec

    model = Word2Vec(
        sg=int(skipgram), vector_size=how.dimensions, window=how.window, negative=how.negative,
        alpha=how.learning_rate, min_count=1, sorted_vocab=0, seed=seed, workers=os.cpu_count(),
    )  # fmt: skip
    model.build_vocab_from_freq(dict(enumerate(counts.tolist())))
    rates = np.linspace(model.alpha, model.min_alpha, how.epochs + 1)
    # An epoch at a time, so that progress is reported, and a cancellation raised, outside gensim's threads.
    for epoch in range(how.epochs):
        progress(epoch, how.epochs)
        model.train(
            Sentences(tokens), total_words=int(counts.sum()), epochs=1,
            start_alpha=rates[epoch], end_alpha=rates[epoch + 1],
        )  # fmt: skip
    return model.wv.vectors[[model.wv.key_to_index[row] for row in range(len(counts))]]


def glove_window(how: Schedule) -> Window:
    return Window(tuple(1 / distance for distance in range(1, how.window + 1)))


def glove(cooccurrences: csr_array, how: Schedule, seed: int) -> np.ndarray:
    from glove import Glove

    model = Glove(how.dimensions, how.learning_rate, max_count=10, random_state=seed)
    # One thread, because several would race and give other vectors each time.
    model.fit(coo_matrix(triu(cooccurrences, k=1), dtype=np.float64), how.epochs, no_threads=1)
    return model.word_vectors
