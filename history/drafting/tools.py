"""The sense methods, opened once in each process for a model and a corpus."""

from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from corpus.index.corpus import Corpus
from corpus.models import Period
from corpus.semantics.store import current_space
from corpus.vectors.space import Space
from history.drafting.definitions import definitions_of, exemplified
from history.methods.currency import Currency
from history.methods.drafting import Drafter
from history.methods.model import CENTURIES, SenseModel
from history.methods.names import METHODS, PUBLISHED
from history.methods.pairs import Comparer
from history.methods.paper import Published
from history.methods.records import Sense
from history.methods.scorers import Scorer
from history.methods.wording import Reader
from lexicon.errors import Refused
from lexicon.morphology import lemmatiser

SKIP_GRAM = "skipgram"


class Tools:
    def __init__(self, reader: Reader, corpus: Corpus) -> None:
        self.reader, self.corpus = reader, corpus
        self._currency = lru_cache(maxsize=1024)(self._trace)

    @cached_property
    def drafter(self) -> Drafter:
        return Drafter(self.corpus, self.reader)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.reader, self.drafter.finder, exemplified)

    @cached_property
    def comparer(self) -> Comparer:
        return Comparer(self.reader)

    def priors(self, word: str, senses: tuple[Sense, ...], year: int) -> np.ndarray:
        return self._currency(word, senses).priors(year)

    def _trace(self, word: str, senses: tuple[Sense, ...]) -> Currency:
        return self.drafter.currency(word, senses, definitions_of(word))

    def published(self, name: str) -> Published:
        """On skip-gram vectors, as in the paper, once they are trained; until then on the model's own."""
        if name not in PUBLISHED:
            raise Refused(
                "There is no method called %(name)s; choose from %(names)s.",
                name=name,
                names=", ".join(METHODS),
            )
        return _published(name, self.reader, current_space(SKIP_GRAM), _periods())


@lru_cache(maxsize=1)
def tools_for(folder: Path, corpus: Corpus) -> Tools:
    return Tools(_reader(folder), corpus)


@lru_cache(maxsize=1)
def _reader(folder: Path) -> Reader:
    return Reader(SenseModel.open(folder), lemmatiser())


@lru_cache(maxsize=len(PUBLISHED))
def _published(name: str, reader: Reader, space: Space | None, periods: tuple[int, ...]) -> Published:
    return Published(
        name, reader, _aligned(reader, space) if space else reader.model.vectors, np.array(periods)
    )


@lru_cache(maxsize=1)
def _aligned(reader: Reader, space: Space) -> np.ndarray:
    rows = np.append(space.rows(reader.model.words), -1)
    return space.matrix[rows] * (rows >= 0)[:, None]


def _periods() -> tuple[int, ...]:
    """For each century, the period that holds its middle year, counted from 1; 0 for the undated."""
    spans = [(period.first_year or -np.inf, period.last_year or np.inf) for period in Period.objects.all()]
    middles = range(50, 100 * (CENTURIES - 1), 100)
    return 0, *(
        next((at for at, (first, last) in enumerate(spans, 1) if first <= year <= last), 0)
        for year in middles
    )
