"""The three tasks, answered by the encoder joined with the fast scorer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from history.encoder.comparing import Scale, wordiness
from history.encoder.joining import Weights, chances
from history.encoder.locating import locate
from history.encoder.pairs import Context, Pair, plain_gloss
from history.encoder.written import written_senses
from history.methods.records import Sense
from history.methods.scorers import Scorer
from history.methods.wording import Reader

if TYPE_CHECKING:
    from history.encoder.reading import Encoder

_WORDINGS = 3  # of a sense, that the encoder reads
_AT_ONCE = 100  # comparisons, whose texts the encoder can remember all together
_GLOSSES, _GLOSS_WORDS = 40, 14  # of a word, that two passages are held against


class Usage(NamedTuple):
    """`offset` points at the word, where that is known."""

    word: str
    text: str
    offset: int | None = None


@dataclass(frozen=True)
class Judge:
    """It can stand in for the fast `Scorer` and `Comparer`. `glosses_of` gives a word's modern glosses."""

    encoder: "Encoder"
    weights: Weights
    scale: Scale
    reader: Reader
    scorer: Scorer
    glosses_of: Callable[[str], Sequence[str]]

    def scores(self, word: str, text: str, senses: Sequence[Sense], offset: int | None = None) -> np.ndarray:
        """Choose a gloss: log odds up to a constant."""
        return self.gloss_clues([(Usage(word, text, offset), senses)])[0] @ np.array(self.weights.choosing)

    def verify(self, asked: Sequence[tuple[Usage, Sense]]) -> list[float]:
        """For each usage, the chance that its one gloss fits."""
        clues = self.gloss_clues([(usage, [sense]) for usage, sense in asked])
        return [float(chances(each, self.weights.verifying)[0]) for each in clues]

    def probabilities(self, asked: Sequence[tuple[str, str, str]]) -> list[float]:
        """For each word and two passages, the chance that they share a sense."""
        return self.compare([(Usage(word, one), Usage(word, other)) for word, one, other in asked]).tolist()

    def compare(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        return self.scale.chances(self.comparison_clues(asked))

    def gloss_clues(self, asked: Sequence[tuple[Usage, Sequence[Sense]]]) -> list[np.ndarray]:
        """For each usage, its senses by the encoder's and the fast scorer's log odds."""
        return [
            np.column_stack([logits, self.scorer.scores(usage.word, usage.text, senses, usage.offset)])
            for (usage, senses), logits in zip(asked, self.sense_logits(asked), strict=True)
        ]

    def sense_logits(self, asked: Sequence[tuple[Usage, Sequence[Sense]]]) -> list[list[float]]:
        """The encoder's own, each the mean over a sense's first wordings."""
        pairs = [self._pairs(usage, senses) for usage, senses in asked]
        logits = iter(self.encoder.logits(pair for senses in pairs for sense in senses for pair in sense))
        return [[float(np.mean([next(logits) for _ in sense])) for sense in senses] for senses in pairs]

    def comparison_clues(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        parts = (asked[at : at + _AT_ONCE] for at in range(0, max(len(asked), 1), _AT_ONCE))
        return np.concatenate(list(map(self._comparison_clues, parts)))

    def _comparison_clues(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        contexts, words = self._located(asked), dict.fromkeys(one.word for one, _ in asked)
        glosses = {word: self._inventory(word) for word in words}
        senses = {word: self._written(word) for word in words}
        self.encoder.read(list(chain(*contexts, *glosses.values(), *chain(*senses.values()))))
        others = [
            (
                self.encoder.agreement(two, glosses[one.word]),
                self.reader.passage(*one).neighbours_shared(self.reader.passage(*other)),
                wordiness(two),
                self.encoder.concord(two, senses[one.word]),
            )
            for (one, other), two in zip(asked, contexts, strict=True)
        ]
        return np.column_stack([self.encoder.likeness(contexts), np.reshape(others, (-1, 4))])

    def likeness(self, asked: Sequence[tuple[Usage, Usage]]) -> np.ndarray:
        return self.encoder.likeness(self._located(asked))

    def _inventory(self, word: str) -> list[Context]:
        glosses = dict.fromkeys(Context(plain_gloss(each, _GLOSS_WORDS)) for each in self.glosses_of(word))
        return list(glosses)[:_GLOSSES]

    def _written(self, word: str) -> list[list[Context]]:
        """The word may be typed with its article, inflected, or without its hamza."""
        if not self.encoder.network.recipe.written:
            return []
        return written_senses(word) or written_senses(self.reader.head(word).lemma)

    def _located(self, asked: Sequence[tuple[Usage, Usage]]) -> list[tuple[Context, Context]]:
        return [(locate(self.reader, *one), locate(self.reader, *other)) for one, other in asked]

    def _pairs(self, usage: Usage, senses: Sequence[Sense]) -> list[list[Pair]]:
        context = locate(self.reader, *usage)
        return [
            [Pair(context, plain_gloss(each.text)) for each in sense.glosses[:_WORDINGS]] for sense in senses
        ]
