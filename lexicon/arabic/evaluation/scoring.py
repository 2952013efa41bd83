"""Score a lemmatiser on gold passages."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lexicon.arabic.context import choose
from lexicon.arabic.evaluation.baselines import PlainBuckwalter, farahidi_in_context
from lexicon.arabic.evaluation.gold import Passage
from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.arabic.spelling import alef_key

Method = Callable[[Sequence[Sequence[str]]], list[str]]  # passages of spellings -> a lemma for each word


class Score(NamedTuple):
    words: int
    accuracy: float
    held_out: float


def comparison(
    lemmatiser: Lemmatiser, texts: dict[str, list[Passage]], slow_words: int
) -> Iterator[tuple[str, str, Score]]:
    ours, plain = in_context(lemmatiser), PlainBuckwalter()
    for name, passages in texts.items():
        yield name, "Warraq, as indexed", score(ours, passages)
        yield name, "Warraq, word by word", score(word_by_word(lemmatiser), passages)
        yield name, "Buckwalter, commonest lemma", score(plain, passages)
        few = sample(passages, slow_words)
        yield f"{name} sample", "Warraq, as indexed", score(ours, few)
        yield f"{name} sample", "farahidi in context", score(farahidi_in_context, few)


def score(method: Method, passages: Sequence[Passage]) -> Score:
    lemmas = method([[word.spelling for word in passage.words] for passage in passages])
    words = [(word, passage.held_out) for passage in passages for word in passage.words]
    marks = [
        (alef_key(lemma) in word.lemmas, held_out)
        for lemma, (word, held_out) in zip(lemmas, words, strict=True)
        if word.lemmas
    ]
    right, held = np.array(marks).T
    return Score(len(right), right.mean(), right[held].mean())


def sample(passages: Sequence[Passage], words: int) -> Sequence[Passage]:
    """Evenly spaced passages that hold about so many words."""
    return passages[:: max(sum(len(passage.words) for passage in passages) // words, 1)]


def in_context(lemmatiser: Lemmatiser) -> Method:
    """The path that indexing takes: each spelling analysed once, then one choice for the whole text."""

    def method(passages: Sequence[Sequence[str]]) -> list[str]:
        numbers: dict[str, int] = {}
        ids = []
        for passage in passages:
            ids += [*(numbers.setdefault(spelling, len(numbers)) for spelling in passage), -1]
        readings = list(map(lemmatiser.readings, numbers))
        ranks = choose(readings, np.array(ids))
        return [readings[one][rank].lemma for one, rank in zip(ids, ranks, strict=True) if one >= 0]

    return method


def word_by_word(lemmatiser: Lemmatiser) -> Method:
    return lambda passages: [lemmatiser.lemma(spelling) for passage in passages for spelling in passage]
