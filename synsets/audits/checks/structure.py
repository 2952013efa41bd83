"""Synsets that say too little to be told apart, and gaps in the chain of hypernyms."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from lexicon.arabic.spelling import alef_key, compatible
from synsets.audits.checks.doubts import CROWDED
from synsets.audits.checks.evidence import Evidence
from synsets.audits.checks.records import Fault, Reason, Wordnet
from synsets.formats.hierarchy import reached_from


def subset_faults(evidence: Evidence) -> Iterator[Fault]:
    """All of a synset's members are in one other. Of two equal synsets, only one is reported."""
    wordnet, holders = evidence.wordnet, _holders(evidence.wordnet)
    for synset, entries in wordnet.members.items():
        if len({alef_key(entry.lemma) for entry in entries}) < 2 or wordnet.concepts[synset].is_name:
            continue
        pos = wordnet.concepts[synset].pos
        wider = set.intersection(*(holders[alef_key(entry.lemma), pos] for entry in entries)) - {synset}
        wider = {other for other in wider if _holds(wordnet, other, synset)}
        wider -= {other for other in wider if _yields_to(wordnet, synset, other)}
        if wider:
            yield max(
                (_subset(wordnet, synset, other) for other in sorted(wider)), key=lambda one: one.priority
            )


def singleton_faults(evidence: Evidence) -> Iterator[Fault]:
    """One word is enough when it has no other sense; an ambiguous one alone does not name its concept."""
    wordnet, holders = evidence.wordnet, _holders(evidence.wordnet)
    for synset, (entry, *others) in wordnet.members.items():
        concept = wordnet.concepts[synset]
        if others or concept.is_name:
            continue
        senses = len(holders[alef_key(entry.lemma), concept.pos])
        reasons = [Reason("singleton"), *[Reason("scattered", senses)] * (senses > 1)]
        yield Fault("singleton", synset, entry.lemma, "", senses + len(concept.english) / 10, reasons)


def gap_faults(evidence: Evidence) -> Iterator[Fault]:
    wordnet = evidence.wordnet
    below: Counter[str] = Counter()
    for synset in wordnet.members:
        below.update(set(reached_from(synset, wordnet.parents)) - {synset})
        concept = wordnet.concepts[synset]
        if concept.local and concept.pos == "n" and synset not in wordnet.parents:
            yield Fault("orphan", synset, "", "", 1, [Reason("orphan")])
    for synset, count in below.items():
        if synset not in wordnet.members and not wordnet.concepts[synset].gap:
            direct = [child for child in wordnet.children[synset] if child in wordnet.members]
            reasons = [Reason("gap", count)]
            yield Fault("gap", synset, "", "", len(direct) + math.log(count), reasons)


def _holders(wordnet: Wordnet) -> dict[tuple[str, str], set[str]]:
    holders = defaultdict(set)
    for entry in wordnet.entries:
        holders[alef_key(entry.lemma), wordnet.concepts[entry.synset].pos].add(entry.synset)
    return holders


def _holds(wordnet: Wordnet, wider: str, synset: str) -> bool:
    return all(
        any(compatible(entry.lemma, other.lemma) for other in wordnet.members[wider])
        for entry in wordnet.members[synset]
    )


def _yields_to(wordnet: Wordnet, synset: str, other: str) -> bool:
    """Of two equal synsets, the narrower is the one to mend."""
    is_narrower = [
        (broad in wordnet.parents.get(one, ()), one) for one, broad in ((synset, other), (other, synset))
    ]
    return is_narrower[0] < is_narrower[1] and _holds(wordnet, synset, other)


def _subset(wordnet: Wordnet, synset: str, wider: str) -> Fault:
    size, wider_size = len(wordnet.members[synset]), len(wordnet.members[wider])
    parents, wider_parents = (set(wordnet.parents.get(one, ())) for one in (synset, wider))
    kinship = {
        "parent": wider in parents,
        "child": synset in wider_parents,
        "sister": bool(parents & wider_parents),
    }
    reasons = [Reason("equal" if _holds(wordnet, synset, wider) else "subset")]
    reasons += [Reason(code) for code, holds in kinship.items() if holds]
    priority = size / wider_size + any(kinship.values()) - (size >= CROWDED)  # those need weeding first
    return Fault("subset", synset, "", wider, priority, reasons)
