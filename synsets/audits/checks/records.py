"""What the checks read, and what they report."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

from lexicon.arabic.lemmatiser import Lemmatiser

Item = TypeVar("Item")


class Concept(NamedTuple):
    id: str
    pos: str
    english: Sequence[str]
    gloss: str
    domain: str = ""
    local: bool = False
    gap: bool = False

    @property
    def is_name(self) -> bool:
        return bool(self.english) and self.english[0][0].isupper()


class Entry(NamedTuple):
    """A member of a synset."""

    synset: str
    lemma: str
    root: str = ""
    plurals: Sequence[str] = ()
    vetted: bool = False  # one of the team added it


class Gloss(NamedTuple):
    """One sense of a word in a bilingual lexicon."""

    arabic: str
    pos: str
    english: str


class Fix(NamedTuple):
    action: str
    value: str = ""
    note: str = ""  # what the value means, in English


class Reason(NamedTuple):
    code: str
    value: str | int = ""


@dataclass(frozen=True, slots=True)
class Fault:
    """Its queue, synset, lemma and `other` say what it is about, and are the key of a verdict."""

    queue: str
    synset: str
    lemma: str
    other: str
    priority: float
    reasons: Sequence[Reason]
    fixes: Sequence[Fix] = ()  # likeliest first
    translations: Sequence[str] = ()


@dataclass
class Wordnet:
    concepts: Mapping[str, Concept]
    entries: Sequence[Entry]
    hypernyms: Iterable[tuple[str, str]]  # narrower, broader
    lemmatiser: Lemmatiser
    related: Iterable[tuple[str, str]] = ()
    glosses: Mapping[str, Sequence[Gloss]] = field(default_factory=dict)  # by `search_key`

    @cached_property
    def members(self) -> dict[str, list[Entry]]:
        return _grouped((entry.synset, entry) for entry in self.entries)

    @cached_property
    def parents(self) -> dict[str, list[str]]:
        return _grouped(self.hypernyms)

    @cached_property
    def children(self) -> dict[str, list[str]]:
        return _grouped((parent, child) for child, parents in self.parents.items() for parent in parents)

    @cached_property
    def associates(self) -> dict[str, list[str]]:
        return _grouped(pair for one, other in self.related for pair in ((one, other), (other, one)))


def _grouped(pairs: Iterable[tuple[str, Item]]) -> dict[str, list[Item]]:
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return dict(groups)
