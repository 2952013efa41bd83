"""Find the tight clusters of a map, and tell which of them match no synset."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from corpus.vectors.threads import one_blas_thread
from synsets.methods.clusters.evidence import ClusterEvidence
from synsets.methods.clusters.screening import CONTENT_WORDS

TIGHT = 0.72  # the least cosine between any two words of a cluster…
_TIGHT_UNLINKED = 0.85  # …and between two that the dictionaries translate, but differently
_LARGEST = 10
_MOST_IN_A_CELL = 2000  # a cell of a very small map is searched among its main words only


@dataclass(frozen=True, slots=True)
class Group:
    rows: list[int]  # commonest first
    cell: int
    tightness: float  # the mean cosine
    linked: float  # the share of its pairs that the dictionaries link


def tight_groups(evidence: ClusterEvidence, screened: bool = True) -> Iterator[Group]:
    space = evidence.model.space
    for cell, words in enumerate(evidence.word_map.contents):
        found = space.rows(words[:_MOST_IN_A_CELL]).tolist()
        rows = sorted({row for row in found if row >= 0 and evidence.model.pos[row] in CONTENT_WORDS})
        if len(rows) > 1:
            distances = squareform(_distances(evidence, rows, screened), checks=False)
            labels = fcluster(linkage(distances, "complete"), 1 - TIGHT, "distance")
            parts = (np.array(rows)[labels == label][:_LARGEST].tolist() for label in np.unique(labels))
            yield from (_group(evidence, part, cell) for part in parts if len(part) > 1)


def matches_a_synset(group: Group, synsets_of: Mapping[int, set[str]]) -> bool:
    """Two of its words share one, or half are in the wordnet. The others are then proposed as members."""
    held = Counter(synset for row in group.rows for synset in synsets_of.get(row, ()))
    return max(held.values(), default=0) > 1 or 2 * sum(row in synsets_of for row in group.rows) >= len(
        group.rows
    )


@one_blas_thread()
def _distances(evidence: ClusterEvidence, rows: list[int], screened: bool) -> np.ndarray:
    vectors = evidence.model.space.matrix[rows]
    cosines = (vectors @ vectors.T).astype(np.float64)
    for one, other in np.argwhere(np.triu(cosines >= TIGHT, 1)) if screened else ():
        if not _may_be_synonyms(evidence, rows[one], rows[other], cosines[one, other]):
            cosines[one, other] = 0
    return np.maximum(1 - cosines, 0)


def _may_be_synonyms(evidence: ClusterEvidence, row: int, other: int, cosine: float) -> bool:
    screen = evidence.screen
    differ = screen.translations(row) and screen.translations(other) and not screen.are_linked(row, other)
    return not (differ and cosine < _TIGHT_UNLINKED) and screen.objection(row, other) is None


def _group(evidence: ClusterEvidence, rows: list[int], cell: int) -> Group:
    matrix, pairs = evidence.model.space.matrix, list(combinations(rows, 2))
    tightness = np.mean([matrix[one] @ matrix[other] for one, other in pairs])
    return Group(
        rows, cell, float(tightness), float(np.mean([evidence.screen.are_linked(*p) for p in pairs]))
    )
