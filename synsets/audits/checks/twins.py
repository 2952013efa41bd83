"""Members of one synset that differ only in their marks, or in the hamza of an alef."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from lexicon.arabic.spelling import SHADDA, alef_key, bare, compatible
from lexicon.arabic.tokens import words
from synsets.audits.checks.evidence import Evidence, Fit
from synsets.audits.checks.records import Entry, Fault, Fix, Reason


def twin_groups(evidence: Evidence) -> list[list[Entry]]:
    groups = defaultdict(list)
    for entry in evidence.wordnet.entries:
        groups[entry.synset, alef_key(entry.lemma)].append(entry)
    return [sorted(group, key=lambda entry: entry.lemma) for group in groups.values() if len(group) > 1]


def vowelling_faults(evidence: Evidence) -> Iterator[Fault]:
    for group in twin_groups(evidence):
        for one, other in combinations(group, 2):
            priority, reason = _likeness(evidence, one, other)
            best_first = sorted((one, other), key=lambda entry: _merit(evidence, entry), reverse=True)
            fixes = [Fix("merge", entry.lemma, _note(evidence, entry)) for entry in best_first]
            yield Fault("vowelling", one.synset, one.lemma, other.lemma, priority, [Reason(reason)], fixes)


def _likeness(evidence: Evidence, one: Entry, other: Entry) -> tuple[float, str]:
    first, second = (evidence.headwords(entry) for entry in (one, other))
    if compatible(one.lemma, other.lemma):
        # قتل may be the قَتَلَ that fits the synset, beside قتّل.
        plain = [
            found for found in (*first, *second) if found.fit == Fit.DIRECT and SHADDA not in found.lemma
        ]
        return (0.4, "may-be-two") if plain and SHADDA in one.lemma + other.lemma else (1.0, "compatible")
    if first and second and first[0].lemma != second[0].lemma:
        return 0.1, "two-headwords"
    return (0.8, "hamza") if bare(one.lemma) != bare(other.lemma) else (0.5, "marks-disagree")


def _merit(evidence: Evidence, entry: Entry) -> tuple[bool, bool, int]:
    """Prefer a spelling that the lexicon has, then the more fully vowelled."""
    first = entry.lemma.partition(" ")[0]
    is_listed = any(bare(one.lemma) == bare(first) for one in evidence.listed(first, evidence.is_verb(entry)))
    is_known = all(one[0].known for one in map(evidence.wordnet.lemmatiser.readings, words(entry.lemma)))
    return is_listed, is_known, len(entry.lemma)


def _note(evidence: Evidence, entry: Entry) -> str:
    return next((found.note for found in evidence.headwords(entry)), "")
