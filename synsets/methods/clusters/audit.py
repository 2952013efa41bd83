"""Measure, on words that the wordnet has, what the screen lets through."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from lexicon.arabic.spelling import alef_key
from synsets.methods.clusters.evidence import ClusterEvidence, Members
from synsets.methods.clusters.groups import tight_groups
from synsets.methods.clusters.placing import Placer

KINDS = ("synonym", "inflection", "antonym", "co-hyponym", "other")
Pair = tuple[int, int]


def synsets_by_row(members: Mapping[str, Iterable[int]]) -> dict[int, set[str]]:
    synsets = defaultdict(set)
    for synset, rows in members.items():
        for row in rows:
            synsets[row].add(synset)
    return dict(synsets)


class Audit:
    def __init__(
        self, evidence: ClusterEvidence, members: Members, plurals: Iterable[tuple[str, str]]
    ) -> None:
        """`plurals` are the wordnet's own, which the screen does not know."""
        self._evidence, self._members = evidence, evidence.rows_of(members)
        self._synsets = synsets_by_row(self._members)
        self._plurals = {frozenset(map(alef_key, pair)) for pair in plurals}

    def rows(self) -> Iterator[tuple[str, Counter[str]]]:
        near = self._evidence.neighbours(self._synsets)
        pairs = {(min(n.member, n.row), max(n.member, n.row)) for found in near.values() for n in found}
        passed = [pair for pair in pairs if self._evidence.screen.objection(*pair) is None]
        yield "Clustered with a member", self._kinds(pairs)
        yield "  after the screen", self._kinds(passed)
        yield (
            "  of which no dictionary links",
            self._kinds(p for p in passed if not self._evidence.screen.are_linked(*p)),
        )
        for title, screened in (("In one tight cluster", False), ("  after the screen", True)):
            groups = tight_groups(self._evidence, screened)
            yield title, self._kinds(pair for group in groups for pair in combinations(group.rows, 2))

    def hypernyms_found(self) -> float:
        """The share of synsets of several words whose hypernym is suggested, were the synset new."""
        placer, english = Placer(self._evidence, self._members), self._evidence.english
        tried = [(s, rows) for s, rows in self._members.items() if len(rows) > 1 and english.parents([s])]
        found = sum(
            bool(english.parents([s]) & set(placer.hypernyms(rows, excluding=s))) for s, rows in tried
        )
        return found / max(len(tried), 1)

    def _kinds(self, pairs: Iterable[Pair]) -> Counter[str]:
        return Counter(filter(None, map(self._kind, pairs)))

    def _kind(self, pair: Pair) -> str:
        """Nothing, where the wordnet cannot tell."""
        keys = frozenset(alef_key(self._evidence.model.space.words[row]) for row in pair)
        if keys in self._plurals:
            return "inflection"
        own, others = (self._synsets.get(row, set()) for row in pair)
        if not own or not others:
            return ""
        english = self._evidence.english
        if own & others:
            return "synonym"
        if english.opposites(own) & others:
            return "antonym"
        return "co-hyponym" if english.parents(own) & english.parents(others) else "other"
