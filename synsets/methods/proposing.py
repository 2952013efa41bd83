"""From inputs to candidates."""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from synsets.methods.candidates import Candidate
from synsets.methods.evidence import Explainer
from synsets.methods.features import Describer, Pairs
from synsets.methods.feedback import Tally
from synsets.methods.inputs import Inputs
from synsets.methods.knowledge import Knowledge, Report
from synsets.methods.scoring import CLUSTERS, RANKING, Lessons, Scorer
from synsets.methods.sparse import Array, from_cells, pick, transposed


@dataclass(frozen=True, slots=True)
class Options:
    method: str = RANKING
    least: float = 0.008  # The lowest score kept for a synset that has Arabic…
    least_new: float = 0.1  # …and for one that has none, of which there are ten times as many.
    seed: int = 0


@contextmanager
def uncollected() -> Iterator[None]:
    """Python would search millions of long-lived tuples for cycles again and again, and find none."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class Proposer:
    def __init__(self, inputs: Inputs, report: Report = lambda step: None) -> None:
        self.knowledge = knowledge = Knowledge(inputs, report)
        self.words = np.argsort(knowledge.spelling, kind="stable")  # Homographs together.
        report("evidence")
        self.describer, self.tally = Describer(knowledge), Tally(inputs.verdicts, knowledge.members)
        self.lessons = Lessons(self.describer, self.tally)
        self.clusters = self._cluster_evidence(inputs)
        shape = len(knowledge.words), len(knowledge.concepts)
        self._clustered = from_cells(dict.fromkeys(self.clusters, 1.0), shape)
        self._settled = transposed(
            knowledge.members.alike + self.tally.decided + knowledge.members.cells(inputs.removed)
        )
        self._open = np.array([concept.id not in inputs.closed for concept in inputs.concepts], bool)

    def scorer(self, options: Options) -> Scorer:
        return Scorer(options.method, self.describer, self.tally, self.lessons, options.seed)

    def candidates(
        self, scorer: Scorer, options: Options, progress: Callable[[float], None] = lambda done: None
    ) -> Iterator[Candidate]:
        explainer = Explainer(self.describer, scorer, self.clusters)
        places = np.argsort(self.words)
        for pairs, scores in self.scored(scorer, options, self.words):
            yield from explainer.candidates(pairs, scores)
            progress(float(places[pairs.word].max(initial=0) / len(places)))

    def scored(self, scorer: Scorer, options: Options, words: Array) -> Iterator[tuple[Pairs, Array]]:
        """The pairs worth proposing among those of `words`, in which homographs must be adjacent."""
        for block in self.describer.blocks(words, self._clustered):
            wanted = self._open[block.synset] & (pick(self._settled, block.word, block.synset) == 0)
            if options.method == CLUSTERS:
                wanted &= pick(self._clustered, block.word, block.synset) > 0
            least = np.where(self.knowledge.members.count[block.synset] > 0, options.least, options.least_new)
            scores = scorer.score(block, np.where(wanted, least, 1))
            kept = self._best_vowellings(
                block, scores, np.flatnonzero(wanted & (scores >= least) & (scores > 0))
            )
            yield block[kept], scores[kept]

    def _best_vowellings(self, pairs: Pairs, scores: Array, rows: Array) -> Array:
        """One card for each spelling and synset; if it is rejected, the next vowelling has its turn."""
        rows = rows[np.argsort(-scores[rows], kind="stable")]
        cards = self.knowledge.spelling[pairs.word[rows]].astype(np.int64) << 32 | pairs.synset[rows]
        return np.sort(rows[np.unique(cards, return_index=True)[1]])

    def _cluster_evidence(self, inputs: Inputs) -> dict[tuple[int, int], dict[str, Any]]:
        members = defaultdict(list)
        for synset, lemma in inputs.members:
            members[synset].append(lemma)
        concepts, vocabulary = self.knowledge.concepts, self.knowledge.translations.vocabulary
        self.cluster_candidates = inputs.clusters(members) if inputs.clusters else []
        return {
            (word, synset): found.evidence
            for found in self.cluster_candidates
            for synset in [concepts.numbers[found.synset]]
            for word in vocabulary.find(found.lemma, bool(concepts.is_verb[synset]))
        }
