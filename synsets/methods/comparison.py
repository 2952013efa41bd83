"""Put every method through the hidden-word test."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from lexicon.arabic.spelling import alef_key
from synsets.methods.evaluation import HiddenWords, Quality
from synsets.methods.heuristics import PAPERS_RULES
from synsets.methods.inputs import Inputs
from synsets.methods.knowledge import Knowledge, Report
from synsets.methods.proposing import Options, Proposer
from synsets.methods.scoring import CLUSTERS, PUBLISHED, RANKING
from synsets.methods.sparse import pick

Proposal = tuple[str, str, float]


def compare_methods(inputs: Inputs, hidden: HiddenWords, report: Report) -> Iterator[tuple[str, Quality]]:
    """Each method is judged on just what its run would publish. Decisions would give hidden words away."""
    knowledge = Knowledge(replace(inputs, members=hidden.remaining, verdicts=(), removed=()), report)
    proposer = Proposer(knowledge)
    yield "heuristics 1 and 2", hidden.judge(_proposals(proposer, "heuristics", hidden, PAPERS_RULES))
    for method in PUBLISHED:
        yield method, hidden.judge(_proposals(proposer, method, hidden))
    if knowledge.cluster_candidates:
        yield (
            CLUSTERS,
            hidden.judge((c.synset, alef_key(c.lemma), c.score) for c in knowledge.cluster_candidates),
        )
    ranked = list(_proposals(proposer, RANKING, hidden))
    yield RANKING, hidden.judge(ranked)
    yield f"{RANKING}, lenient", hidden.judge(ranked, lenient=True)


def _proposals(proposer: Proposer, method: str, hidden: HiddenWords, rules: int = 0) -> Iterator[Proposal]:
    knowledge, options = proposer.knowledge, Options(method)
    words = np.array([word for word in proposer.words if knowledge.words[word].key in hidden.keys], int)
    scorer = proposer.scorer(options)
    for block in proposer.describer.blocks(words):
        pairs, scores = proposer.scored(scorer, options, block)
        tags = pick(knowledge.tags, pairs.word, pairs.synset).astype(int)
        for word, synset, score, tag in zip(pairs.word, pairs.synset, scores, tags, strict=True):
            if not rules or tag & rules:
                yield knowledge.concepts.all[synset].id, knowledge.words[word].key, score
