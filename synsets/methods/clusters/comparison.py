"""Score models and their maps against the synonyms of a wordnet."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from corpus.som.lattice import Lattice
from corpus.som.training import Training, train
from corpus.vectors.measures import (
    MapScores,
    paper_sample,
    score_map,
    share_with_synonym,
    synonyms_of,
    ten_nearest,
)
from corpus.vectors.model import Model
from corpus.vectors.space import Space
from lexicon.arabic.spelling import alef_key
from synsets.methods.clusters.evidence import Members

PAPER_MAP = Lattice(35, 26)


@dataclass(frozen=True, slots=True)
class NeighbourScores:
    """Shares of words with a synonym among their ten nearest."""

    whole: float
    held_out: float  # the half of the words that the default model was not tuned on
    unlisted: float  # counting only synonyms that share no English word in any bilingual lexicon


class Gold:
    """Synsets over a vocabulary's bare spellings, the commonest vowelling standing for all."""

    def __init__(self, words: Sequence[str], members: Members) -> None:
        commonest: dict[str, int] = {}
        for row, word in enumerate(words):
            commonest.setdefault(alef_key(word), row)
        numbers = {key: number for number, key in enumerate(commonest)}
        self.rows, self.words = np.array(list(commonest.values())), [words[row] for row in commonest.values()]
        found = (
            {numbers[key] for key in map(alef_key, lemmas) if key in numbers} for lemmas in members.values()
        )
        self.synsets = [synset for synset in found if len(synset) > 1]
        self.synonyms = synonyms_of(self.synsets)

    def unlisted(self, model: Model) -> dict[int, set[int]]:
        unlisted = defaultdict(set)
        for word, synonyms in self.synonyms.items():
            for other in synonyms:
                if not model.shared_translations(self.words[word], self.words[other]):
                    unlisted[word].add(other)
        return unlisted

    def neighbours(self, space: Space, unlisted: Mapping[int, set[int]]) -> NeighbourScores:
        nearest = ten_nearest(space.matrix[self.rows], self.synonyms)
        held_out = {
            w: s for w, s in self.synonyms.items() if zlib.crc32(alef_key(self.words[w]).encode()) % 2
        }
        return NeighbourScores(*(share_with_synonym(nearest, s) for s in (self.synonyms, held_out, unlisted)))

    def map_of_all(self, space: Space) -> MapScores:
        return _mapped(space.matrix, dict(enumerate(self.rows.tolist())), PAPER_MAP, self.synsets)

    def map_of_sample(
        self, space: Space, key: Callable[[str], str] = str, lattice: Lattice = PAPER_MAP
    ) -> MapScores:
        """A map of the words of 900 synsets alone. `key` spells a lemma as this model does."""
        sample = paper_sample(self.synsets)
        rows = {word: space.row(key(self.words[word])) for synset in sample for word in synset}
        return _mapped(
            space.matrix, {word: row for word, row in rows.items() if row is not None}, lattice, sample
        )


def _mapped(
    matrix: np.ndarray, rows: dict[int, int], lattice: Lattice, synsets: Sequence[Collection[int]]
) -> MapScores:
    rows = {word: row for word, row in rows.items() if matrix[row].any()}
    if not rows:
        return MapScores(0, 0, 0)
    vectors = matrix[list(rows.values())]
    cells = train(vectors, lattice, Training()).place(vectors)
    return score_map(dict(zip(rows, cells.tolist(), strict=True)), len(lattice), synsets)
