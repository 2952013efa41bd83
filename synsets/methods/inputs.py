"""Everything the methods read, as plain values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from corpus.vectors.space import Space
from lexicon.arabic.lemmatiser import Lemmatiser
from lexicon.formats.bilingual import BilingualSense
from lexicon.formats.parallel import Aligned
from synsets.methods.candidates import Candidate


class Concept(NamedTuple):
    id: str
    pos: str
    domain: str
    gloss: str
    words: Sequence[tuple[str, int, int]]  # English lemma, its sense's rank, its uses in tagged text.


class Membership(NamedTuple):
    synset: str
    lemma: str


class Verdict(NamedTuple):
    synset: str
    lemma: str
    accepted: bool
    faults_word: bool = False  # Rejected for the word's form, whatever it means.


def no_corpus(words: Iterable[str]) -> Mapping[str, int]:
    return {}


@dataclass(frozen=True)
class Inputs:
    concepts: Sequence[Concept]
    links: Sequence[tuple[str, str, str]]  # Source, kind and target, each link in one direction.
    members: Sequence[Membership]
    lexicons: Mapping[str, Sequence[BilingualSense]]
    lemmatiser: Lemmatiser
    sentences: Sequence[Aligned] = ()
    definitions: Sequence[tuple[str, str]] = ()  # An Arabic headword and its Arabic gloss.
    attestations: Callable[[Iterable[str]], Mapping[str, int]] = no_corpus
    space: Space | None = None
    clusters: Callable[[Mapping[str, Sequence[str]]], Sequence[Candidate]] | None = None
    cells: Mapping[str, int] = field(default_factory=dict)  # Each lemma's place on the map.
    verdicts: Sequence[Verdict] = ()
    closed: frozenset[str] = frozenset()  # Synsets that Arabic has no word for.
    removed: Sequence[Membership] = ()
