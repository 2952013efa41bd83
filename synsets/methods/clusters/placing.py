"""Suggest where in the wordnet a cluster of words belongs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from corpus.vectors.space import best_first, unit
from corpus.vectors.threads import one_blas_thread
from synsets.formats.ids import pos_of
from synsets.methods.clusters.evidence import ClusterEvidence

_VOTERS = 15


class Placer:
    def __init__(self, evidence: ClusterEvidence, members: Mapping[str, Sequence[int]]) -> None:
        self._evidence, self._matrix = evidence, evidence.model.space.matrix
        self._synsets: dict[str, list[str]] = defaultdict(list)
        for synset in filter(members.get, members):
            self._synsets[pos_of(synset)].append(synset)
        self._centres = {
            pos: unit(np.array([self._matrix[list(members[synset])].sum(axis=0) for synset in synsets]))
            for pos, synsets in self._synsets.items()
        }

    def equivalents(self, rows: Sequence[int], count: int = 3) -> list[str]:
        """The synsets that the words' translations name, which may be this very concept."""
        return [synset for synset, _ in _leaders(self._named(rows), count)]

    def hypernyms(self, rows: Sequence[int], count: int = 6, excluding: str = "") -> list[str]:
        """The synsets that the cluster resembles vote for their parents and, more weakly, for themselves."""
        votes: dict[str, float] = defaultdict(float)
        for synset, weight in [*_leaders(self._named(rows), _VOTERS), *self._nearest(rows, excluding)]:
            votes[synset] += weight / 3
            for parent in self._evidence.english.parents([synset]):
                votes[parent] += weight
        # WordNet gives hypernyms to nouns and verbs only.
        return [synset for synset, _ in _leaders(votes, count) if pos_of(synset) in "nv"]

    def _named(self, rows: Sequence[int]) -> dict[str, float]:
        """Each word shares one vote among its translations' senses. Agreement between words counts double."""
        votes: dict[str, list[float]] = defaultdict(list)
        for row in rows:
            for synset, vote in self._senses(row).items():
                votes[synset].append(vote)
        return {synset: sum(cast) * len(cast) / len(rows) for synset, cast in votes.items()}

    def _senses(self, row: int) -> dict[str, float]:
        translations, shares = self._evidence.screen.translations(row), defaultdict[str, float](float)
        for word, weight in translations.items():
            for synset, rank in self._evidence.english.senses(word, self._evidence.model.pos[row]):
                shares[synset] += weight / sum(translations.values()) / rank
        return shares

    @one_blas_thread()
    def _nearest(self, rows: Sequence[int], excluding: str) -> list[tuple[str, float]]:
        pos = self._evidence.model.pos[rows[0]]
        if pos not in self._centres:
            return []
        cosines = self._centres[pos] @ unit(self._matrix[list(rows)].sum(axis=0))
        found = ((self._synsets[pos][place], float(cosines[place])) for place in best_first(cosines, _VOTERS))
        return [(synset, cosine**4 / 2) for synset, cosine in found if cosine > 0 and synset != excluding]


def _leaders(votes: Mapping[str, float], count: int) -> list[tuple[str, float]]:
    return sorted(votes.items(), key=lambda vote: (-vote[1], vote[0]))[:count]
