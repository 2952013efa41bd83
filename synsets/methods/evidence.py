"""Say why each pair is proposed, in the few facts that a card has room for."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from synsets.methods.candidates import Candidate
from synsets.methods.features import Describer, Pairs
from synsets.methods.heuristics import rules_of
from synsets.methods.scoring import Scorer
from synsets.methods.sparse import Array, expand, meet, pick, ranks, shares

MAX_PATHS, MAX_REASONS = 5, 3
_PAPERS_THRESHOLD = 0.07

# The reasons that name an Arabic word, the signal that finds that word, and the method it counts as.
_WITNESSES = {
    "synonym": ("synonym_member", "members"),
    "family": ("family_member", "morphology"),
    "root": ("root_member", "morphology"),
    "definition": ("definition_member", "definitions"),
    "vector": ("vector_member", "vectors"),
    "map": ("map_member", "vectors"),
    "neighbour": ("root_derived", "morphology"),
    "kin": ("family_translates_derived", "morphology"),
    "company": ("synonym_translates", "related"),
}
_METHODS = {reason: method for reason, (_, method) in _WITNESSES.items()} | {
    "related": "related",
    "gloss": "glosses",
    "phrase": "members",
}
Path = dict[str, Any]


class Explainer:
    def __init__(self, describer: Describer, scorer: Scorer) -> None:
        self._describer, self._ranker = describer, scorer.ranker
        self._raw = {} if scorer.calibrated else {"raw": True}
        self._knowledge, self._signals = describer.knowledge, {s.name: s for s in describer.signals.all}
        translations, self._concepts = self._knowledge.translations, self._knowledge.concepts
        self._reasons = (
            scorer.ranker.reasons if scorer.ranker else ["translation", "sense", "network", "related"]
        )
        self._english = shares(translations.named + 0.3 * translations.pointed)
        self._sources = translations.by_source

    def candidates(self, pairs: Pairs, scores: Array) -> Iterator[Candidate]:
        knowledge, posteriors = self._knowledge, self._describer.column(pairs, "network")
        tags = pick(knowledge.tags, pairs.word, pairs.synset).astype(int)
        columns = (pairs.word, pairs.synset, scores.round(4), posteriors.astype(float).round(3), tags)
        rows = zip(
            *(column.tolist() for column in columns), self._paths(pairs), self._why(pairs), strict=True
        )
        for word, synset, score, posterior, tag, paths, why in rows:
            evidence: dict[str, Any] = {"paths": paths, "why": why, **self._raw}
            methods = [_METHODS[reason] for reason, _ in why if reason in _METHODS]
            if tag:
                evidence["rules"] = rules_of(tag)
            if posterior:
                evidence["posterior"] = posterior
            if not knowledge.words[word].known:
                evidence["unlisted"] = True
            if cluster := knowledge.clusters.get((word, synset)):
                evidence |= cluster
                methods.append("clusters")
            found_by = tuple(dict.fromkeys(_published_methods(tag, posterior) + methods)) or ("related",)
            yield Candidate(
                self._concepts.all[synset].id, knowledge.words[word].lemma, score, found_by, evidence
            )

    def _why(self, pairs: Pairs) -> list[list[tuple[str, Any]]]:
        """The reasons that counted most, among those with something to show."""
        credits = self._ranker.credits(pairs) if self._ranker else np.ones((len(pairs), len(self._reasons)))
        shown = [self._detail(reason, pairs) for reason in self._reasons]
        credits = np.where(np.column_stack([holds for holds, _ in shown]), credits, -np.inf)
        order = np.argsort(-credits, axis=1, kind="stable")[:, :MAX_REASONS]
        best = np.take_along_axis(credits, order, axis=1)
        best[:, 0] = np.isfinite(best[:, 0])  # A card always gives its best reason, however weak.
        why: list[list[tuple[str, Any]]] = [[] for _ in range(len(pairs))]
        pair, place = np.nonzero(best > 0)
        for row, reason in zip(pair.tolist(), order[pair, place].tolist(), strict=True):
            why[row].append((self._reasons[reason], shown[reason][1](row)))
        return why

    def _detail(self, reason: str, pairs: Pairs) -> tuple[Array, Callable[[int], str]]:
        """For which pairs a reason holds, and a function giving the word it rests on for one of them."""
        words = self._knowledge.words
        if reason in _WITNESSES:
            _, through = self._through(_WITNESSES[reason][0], pairs)
            return through >= 0, lambda row: words[through[row]].lemma
        if reason == "sense":
            best, through = self._through("first_sense", pairs)
            return best == 1, lambda row: self._concepts.written(pairs.synset[row], through[row])
        if reason == "related":
            _, through = self._through("related", pairs)
            return through >= 0, lambda row: self._concepts.label(int(through[row]))
        names = {
            "translation": ["paths_sum"],
            "network": ["network"],
            "gloss": ["gloss_sum", "lemma_stems_sum", "pointed_sum"],
            "phrase": ["in_member_sum", "in_related_sum"],
        }[reason]
        return np.any([self._describer.column(pairs, name) for name in names], axis=0), lambda row: ""

    def _through(self, name: str, pairs: Pairs) -> tuple[Array, Array]:
        signal = self._signals[name]
        return meet(signal.words, signal.synsets, pairs.word, pairs.synset)[1:]

    def _paths(self, pairs: Pairs) -> list[list[Path]]:
        """The word's translations in the synset or, failing those, one in a related synset."""
        paths: list[list[Path]] = [[] for _ in range(len(pairs))]
        for pair, path in self._steps(pairs.word, pairs.synset, MAX_PATHS):
            paths[pair].append(path)
        via = self._through("related", pairs)[1]
        rows = np.flatnonzero((via >= 0) & np.array([not found for found in paths], bool))
        relations = self._concepts.relation_names(pairs.synset[rows], via[rows])
        for place, path in self._steps(pairs.word[rows], via[rows], 1):
            other = via[rows[place]]
            link = {"synset": self._concepts.all[other].id, "relation": relations[place]}
            paths[rows[place]].append(path | {"via": link | {"label": self._concepts.label(other)}})
        return paths

    def _steps(self, word: Array, synset: Array, limit: int) -> Iterator[tuple[int, Path]]:
        """`p` is the English word's share of the Arabic word's translations."""
        pair, entry, _ = expand(self._concepts.entries, synset)
        share = pick(self._english, word[pair], entry)
        place = ranks(np.searchsorted(pair, np.arange(len(word) + 1)), share)
        kept = np.flatnonzero((share > 0) & (place < limit))
        kept = kept[np.lexsort((place[kept], pair[kept]))]
        names = self._source_names(word[pair[kept]], entry[kept])
        shares = share[kept].astype(float).round(2).clip(0.01).tolist()
        for row, number, p, sources in zip(
            pair[kept].tolist(), entry[kept].tolist(), shares, names, strict=True
        ):
            english = self._concepts.written(synset[row], number)
            yield row, {"english": english, "p": p, "sources": sources, "via": None}

    def _source_names(self, word: Array, entry: Array) -> list[list[str]]:
        names: list[list[str]] = [[] for _ in word]
        for name, cells in self._sources.items():
            for row in np.flatnonzero(pick(cells, word, entry)).tolist():
                names[row].append(name)
        return names


def _published_methods(tags: int, posterior: float) -> list[str]:
    both = bool(tags) and posterior >= _PAPERS_THRESHOLD
    return [
        name for name, holds in (("heuristics", tags), ("network", posterior), ("combination", both)) if holds
    ]
