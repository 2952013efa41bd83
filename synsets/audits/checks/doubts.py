"""Members that the lexicons give no reason to believe in."""

import math
from collections import Counter
from collections.abc import Iterator

from lexicon.arabic.spelling import alef_key, is_vowelled
from synsets.audits.checks.evidence import Evidence, Fit
from synsets.audits.checks.records import Entry, Fault, Fix, Reason

CROWDED, _SCATTERED = 12, 10  # members of one synset; synsets of one word
_WELL_DESCRIBED = 6  # translations
_SHOWN = 10


def doubtful_faults(evidence: Evidence) -> Iterator[Fault]:
    spread = Counter(alef_key(entry.lemma) for entry in evidence.wordnet.entries)
    for synset, entries in evidence.wordnet.members.items():
        concept = evidence.wordnet.concepts[synset]
        if concept.is_name or not concept.english:
            continue
        fits = {entry.lemma: evidence.fit(_looked_up(evidence, entry), synset) for entry in entries}
        trusted = [entry for entry in entries if fits[entry.lemma] == Fit.DIRECT]
        for entry in entries:
            if (
                not entry.vetted
                and fits[entry.lemma] <= Fit.NONE
                and not _vouched_for(evidence, entry, trusted)
            ):
                yield from _fault(evidence, entry, len(entries), spread[alef_key(entry.lemma)])


def _looked_up(evidence: Evidence, entry: Entry) -> str:
    if evidence.meanings(entry.lemma, evidence.is_verb(entry)):
        return entry.lemma
    return evidence.head(entry) or entry.lemma


def _vouched_for(evidence: Evidence, entry: Entry, trusted: list[Entry]) -> bool:
    """It shares translations with a member that fits, so the lexicons take the two for synonyms."""
    verb = evidence.is_verb(entry)
    own = set(evidence.translations(_looked_up(evidence, entry), verb))
    return any(
        len(own.intersection(evidence.translations(_looked_up(evidence, one), verb))) > 1 for one in trusted
    )


def _fault(evidence: Evidence, entry: Entry, members: int, synsets: int) -> Iterator[Fault]:
    verb, misfiled = evidence.is_verb(entry), _is_other_part_of_speech(evidence, entry)
    translations = evidence.translations(_looked_up(evidence, entry), verb != misfiled)
    unchecked = verb and not is_vowelled(entry.lemma) and not entry.root
    # A preposition can change a verb's meaning past what its translations say.
    described = min(len(translations) / _WELL_DESCRIBED, 1) * (0.5 if " " in entry.lemma else 1)
    doubts = {
        Reason("not-a-verb" if verb else "a-verb"): 3.0 * misfiled,
        Reason("other-meanings"): described * (not misfiled),
        Reason("unvowelled-verb"): 1.0 * (unchecked and not misfiled),
        Reason("phrase"): 0.4 * (unchecked and not evidence.head(entry) and not translations),
        Reason("crowded", members): 0.3 * math.log2(members / 6) * (members >= CROWDED),
        Reason("scattered", synsets): 0.1 * (synsets >= _SCATTERED),
    }
    if (doubt := sum(doubts.values())) >= 1:
        reasons = [reason for reason, weight in doubts.items() if weight]
        yield Fault("doubtful", *entry[:2], "", doubt, reasons, [Fix("remove")], translations[:_SHOWN])


def _is_other_part_of_speech(evidence: Evidence, entry: Entry) -> bool:
    word, verb = evidence.head(entry), evidence.is_verb(entry)
    if not word or evidence.listed(word, verb) or not evidence.listed(word, not verb):
        return False
    readings = evidence.wordnet.lemmatiser.readings(word)
    return not evidence.glosses(word, verb) and all((one.pos == "v") != verb for one in readings)
