"""Propose for a synset the words that cluster with its members."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from corpus.som.word_map import WordMap
from corpus.vectors.model import Model
from corpus.vectors.space import nearest_rows
from synsets.formats.ids import pos_of
from synsets.methods.candidates import Candidate
from synsets.methods.clusters.english import EnglishNet
from synsets.methods.clusters.screening import Objection, Screen

METHOD = "clusters"
Members = Mapping[str, Sequence[str]]

_NEAREST = 10
_ANYWHERE = 3  # a map must cut somewhere, so a word's very nearest count wherever they lie on it
_LEAST_COSINE = 0.5


class Neighbour(NamedTuple):
    member: int
    row: int
    cosine: float


@dataclass(frozen=True)
class ClusterEvidence:
    model: Model
    word_map: WordMap
    english: EnglishNet
    screen: Screen

    def candidates(self, members: Members) -> list[Candidate]:
        """The score is the cosine with the nearest member, which is no probability."""
        rows = self.rows_of(members)
        near = self.neighbours({row for own in rows.values() for row in own})
        return [
            self._candidate(synset, supporters)
            for synset, own in rows.items()
            for row, supporters in _gathered(near[member] for member in own).items()
            if row not in own and self._fits(synset, row, own, supporters)
        ]

    def rows_of(self, members: Members) -> dict[str, list[int]]:
        found = {synset: self.model.space.rows(lemmas) for synset, lemmas in members.items()}
        return {synset: sorted(set(rows[rows >= 0].tolist())) for synset, rows in found.items()}

    def neighbours(self, rows: Iterable[int]) -> dict[int, list[Neighbour]]:
        """The words that cluster with each of these: near it, and in its cell or one that touches it."""
        asked = np.array(sorted(rows), np.int64)
        found, cosines = nearest_rows(self.model.space.matrix, asked, _NEAREST)
        return {
            member: list(self._clustered(member, near, likeness))
            for member, near, likeness in zip(asked.tolist(), found.tolist(), cosines.tolist(), strict=True)
        }

    def _clustered(self, member: int, near: list[int], cosines: list[float]) -> Iterator[Neighbour]:
        for rank, (row, cosine) in enumerate(zip(near, cosines, strict=True)):
            if cosine >= _LEAST_COSINE and (rank < _ANYWHERE or self._cells_apart(member, row) < 1.01):
                yield Neighbour(member, row, cosine)

    def _cells_apart(self, row: int, other: int) -> float:
        first, second = (self.word_map.cells.get(self.model.space.words[each]) for each in (row, other))
        centres = self.word_map.lattice.centres
        return math.inf if first is None or second is None else math.dist(centres[first], centres[second])

    def _fits(self, synset: str, row: int, own: list[int], supporters: list[Neighbour]) -> bool:
        if self.model.pos[row] != pos_of(synset):
            return False
        objections = {member: self.screen.objection(row, member) for member in own}
        barred = {Objection.INFLECTION, Objection.ANTONYM}.intersection(objections.values())
        return not barred and any(objections[each.member] is None for each in supporters)

    def _candidate(self, synset: str, supporters: list[Neighbour]) -> Candidate:
        best, words = supporters[0], self.model.space.words
        evidence: dict[str, Any] = {
            "word": words[best.row],
            "members": [words[each.member] for each in supporters[:4]],
            "similarity": round(best.cosine, 2),
            "same_cell": bool(self._cells_apart(best.member, best.row) == 0),
            "in_dictionary": self.screen.are_linked(best.member, best.row),
        }
        return Candidate(synset, words[best.row], best.cosine, (METHOD,), {"cluster": evidence})


def _gathered(neighbours: Iterable[list[Neighbour]]) -> dict[int, list[Neighbour]]:
    gathered = defaultdict(list)
    for each in sorted((one for some in neighbours for one in some), key=lambda one: -one.cosine):
        gathered[each.row].append(each)
    return gathered
