"""From inputs to candidates."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from synsets.methods.candidates import Candidate
from synsets.methods.evidence import Explainer
from synsets.methods.features import Describer, Pairs
from synsets.methods.knowledge import Knowledge
from synsets.methods.lessons import Lessons
from synsets.methods.scoring import CLUSTERS, PUBLISHED, RANKING, Scorer
from synsets.methods.sparse import Array, from_cells, pick, transposed

Result = TypeVar("Result")
_THREADS, _QUEUED = 2, 5
_CLUSTERED = 0.05  # What clustering alone is worth while there is nothing to learn its worth from.


@dataclass(frozen=True, slots=True)
class Options:
    method: str = RANKING
    least: float = 0.008  # The lowest score kept for a synset that has Arabic…
    least_new: float = 0.1  # …and for one that has none, of which there are ten times as many.
    seed: int = 0


class Proposer:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.describer = knowledge, Describer(knowledge)
        self.lessons = Lessons(self.describer)
        self.words = np.argsort(knowledge.spelling, kind="stable")  # Homographs together.
        shape = len(knowledge.words), len(knowledge.concepts)
        self._clustered = from_cells(dict.fromkeys(knowledge.clusters, 1.0), shape)
        self._settled = transposed(knowledge.members.alike + knowledge.tally.decided + knowledge.removed)

    def scorer(self, options: Options) -> Scorer:
        return Scorer(options.method, self.describer, self.lessons, options.seed)

    def candidates(
        self, scorer: Scorer, options: Options, progress: Callable[[float], None] = lambda done: None
    ) -> Iterator[Candidate]:
        explainer = Explainer(self.describer, scorer)
        blocks = self.describer.blocks(self.words)
        for done, (pairs, scores) in enumerate(_ahead(partial(self.scored, scorer, options), blocks), 1):
            yield from explainer.candidates(pairs, scores)
            progress(done / len(blocks))

    def scored(self, scorer: Scorer, options: Options, words: Array) -> tuple[Pairs, Array]:
        """The pairs worth proposing among those of `words`."""
        pairs = self.describer.pairs(words, self._clustered)
        clustered = pick(self._clustered, pairs.word, pairs.synset) > 0
        wanted = self.knowledge.is_open[pairs.synset] & (pick(self._settled, pairs.word, pairs.synset) == 0)
        if options.method == CLUSTERS:
            wanted &= clustered
        least = np.where(self.knowledge.members.count[pairs.synset] > 0, options.least, options.least_new)
        scores = scorer.score(pairs, np.where(wanted, least, 1))
        if not scorer.calibrated and options.method not in PUBLISHED:
            scores = np.maximum(scores, _CLUSTERED * clustered)
        kept = self._best_vowellings(pairs, scores, np.flatnonzero(wanted & (scores > least)))
        return pairs[kept], scores[kept]

    def _best_vowellings(self, pairs: Pairs, scores: Array, rows: Array) -> Array:
        """One card for each spelling and synset; if it is rejected, the next vowelling has its turn."""
        rows = rows[np.argsort(-scores[rows], kind="stable")]
        cards = self.knowledge.spelling[pairs.word[rows]].astype(np.int64) << 32 | pairs.synset[rows]
        return np.sort(rows[np.unique(cards, return_index=True)[1]])


def _ahead(work: Callable[[Array], Result], blocks: list[Array]) -> Iterator[Result]:
    """Work on the next blocks while the caller stores one; NumPy and LightGBM let go of the GIL."""
    # The first goes alone, since SciPy sorts a matrix in place when it is first read by cell.
    yield work(blocks[0])
    with ThreadPoolExecutor(_THREADS) as pool:
        waiting: deque[Future[Result]] = deque()
        for block in blocks[1:]:
            waiting.append(pool.submit(work, block))
            if len(waiting) > _QUEUED:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
