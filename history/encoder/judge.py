"""The three tasks, answered by the encoder joined with the fast scorer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from history.encoder.joining import Weights, chances, same_chances, wordiness
from history.encoder.locating import locate
from history.encoder.pairs import Context, Pair, plain_gloss
from history.methods.records import Sense
from history.methods.scorers import Scorer
from history.methods.wording import Reader

if TYPE_CHECKING:
    from history.encoder.reading import Encoder

_WORDINGS = 3  # of a sense, that the encoder reads


class Usage(NamedTuple):
    """`offset` points at the word, where that is known."""

    word: str
    text: str
    offset: int | None = None


class Judge:
    """It can stand in for the fast `Scorer` and `Comparer`."""

    def __init__(self, encoder: "Encoder", weights: Weights, reader: Reader, scorer: Scorer) -> None:
        self.encoder, self.weights, self._reader, self._scorer = encoder, weights, reader, scorer

    def scores(self, word: str, text: str, senses: Sequence[Sense], offset: int | None = None) -> np.ndarray:
        """Choose a gloss: log odds up to a constant."""
        return self.gloss_clues([(Usage(word, text, offset), senses)])[0] @ np.array(self.weights.choosing)

    def verify(self, word: str, text: str, sense: Sense) -> float:
        """The chance that this one gloss fits."""
        return float(chances(self.gloss_clues([(Usage(word, text), [sense])])[0], self.weights.verifying)[0])

    def probability(self, word: str, first: str, second: str) -> float:
        """The chance that two passages share a sense."""
        return float(self.compare([(Usage(word, first), Usage(word, second))])[0])

    def compare(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        return same_chances(self.comparison_clues(asked), self.weights)

    def gloss_clues(self, asked: Sequence[tuple[Usage, Sequence[Sense]]]) -> list[np.ndarray]:
        """For each usage, its senses by the encoder's and the fast scorer's log odds."""
        return [
            np.column_stack([logits, self._scorer.scores(usage.word, usage.text, senses, usage.offset)])
            for (usage, senses), logits in zip(asked, self.sense_logits(asked), strict=True)
        ]

    def sense_logits(self, asked: Sequence[tuple[Usage, Sequence[Sense]]]) -> list[list[float]]:
        """The encoder's own, each the mean over a sense's first wordings."""
        pairs = [self._pairs(usage, senses) for usage, senses in asked]
        logits = iter(self.encoder.logits(pair for senses in pairs for sense in senses for pair in sense))
        return [[float(np.mean([next(logits) for _ in sense])) for sense in senses] for senses in pairs]

    def comparison_clues(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        contexts = self._located(asked)
        return np.column_stack([self.encoder.likeness(contexts), [wordiness(*two) for two in contexts]])

    def likeness(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        return self.encoder.likeness(self._located(asked))

    def _located(self, asked: Sequence[tuple[Usage, Usage]]) -> list[tuple[Context, Context]]:
        return [(locate(self._reader, *one), locate(self._reader, *other)) for one, other in asked]

    def _pairs(self, usage: Usage, senses: Sequence[Sense]) -> list[list[Pair]]:
        context = locate(self._reader, *usage)
        return [
            [Pair(context, plain_gloss(each.text)) for each in sense.glosses[:_WORDINGS]] for sense in senses
        ]
