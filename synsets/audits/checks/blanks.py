"""Members that lack vowels, a root or a plural which the lexicons can supply."""

import re
from collections.abc import Iterator

from lexicon.arabic.facts import describe
from lexicon.arabic.spelling import bare, is_vowelled
from lexicon.arabic.vowelling import outline
from synsets.audits.checks.evidence import Evidence, Fit, Headword
from synsets.audits.checks.records import Entry, Fault, Fix, Reason
from synsets.audits.checks.twins import twin_groups

_OFFERED = 4
_PRIORITY = {Fit.DIRECT: 1.0, Fit.NEAR: 0.6, Fit.UNKNOWN: 0.3, Fit.NONE: 0.1}
_DAMAGED = re.compile("[?؟\ufffd]")
_UNCOUNTED = ("noun.attribute", "noun.feeling", "noun.state", "noun.substance", "noun.process")


def vowel_faults(evidence: Evidence) -> Iterator[Fault]:
    """A member with a twin is left to the queue of twins."""
    twins = {entry[:2] for group in twin_groups(evidence) for entry in group}
    for entry, found in _with_headwords(evidence):
        first, space, rest = entry.lemma.partition(" ")
        found = [one for one in found if bare(one.lemma) == bare(first)]
        if not found or entry[:2] in twins or any(_is_complete(first, one.lemma) for one in found):
            continue
        reason = Reason("partly-vowelled" if is_vowelled(first) else "unvowelled")
        fixes = [Fix("respell", one.lemma + space + rest, one.note) for one in found[:_OFFERED]]
        priority = _certainty(found) * _soundness(evidence, entry) / (1 + 3 * is_vowelled(first))
        yield Fault("vowels", entry.synset, entry.lemma, "", priority, [reason, _basis(found)], fixes)


def root_faults(evidence: Evidence) -> Iterator[Fault]:
    for entry in evidence.wordnet.entries:
        damaged = bool(_DAMAGED.search(entry.root)) or is_vowelled(entry.root)
        if entry.root and not damaged:
            continue
        is_name = evidence.wordnet.concepts[entry.synset].is_name
        found = [] if is_name else [one for one in evidence.headwords(entry) if one.root]
        roots = dict.fromkeys(one.root for one in found)
        fixes = [Fix("root", root.replace("ء", "أ")) for root in roots]  # as AWN writes hamza
        if damaged:
            fixes = fixes or [Fix("root", bare(_DAMAGED.sub("", entry.root)))]
            yield Fault(
                "root", entry.synset, entry.lemma, entry.root, 2, [Reason("damaged", entry.root)], fixes
            )
        elif fixes:
            priority = _PRIORITY[found[0].fit] * _soundness(evidence, entry) / len(fixes)
            yield Fault(
                "root", entry.synset, entry.lemma, "", priority, [Reason("no-root")], fixes[:_OFFERED]
            )


def plural_faults(evidence: Evidence) -> Iterator[Fault]:
    for entry in evidence.wordnet.entries:
        concept, damaged = (
            evidence.wordnet.concepts[entry.synset],
            next(filter(_DAMAGED.search, entry.plurals), ""),
        )
        if not damaged and (entry.plurals or concept.pos != "n" or concept.is_name):
            continue
        found = evidence.headwords(entry)
        fixes = _plural_fixes(found[0]) if found else []
        if damaged:
            yield Fault("plural", entry.synset, entry.lemma, damaged, 2, [Reason("damaged", damaged)], fixes)
        elif fixes:
            countable = 0.3 if concept.domain in _UNCOUNTED or concept.domain == "noun.act" else 1
            priority = _certainty(found) * countable / len(fixes) ** 0.5
            yield Fault(
                "plural",
                entry.synset,
                entry.lemma,
                "",
                priority,
                [Reason("no-plural", found[0].lemma)],
                fixes,
            )


def _plural_fixes(found: Headword) -> list[Fix]:
    """A word's plurals may go with different senses (عُيُون, أَعْيَان), so each is offered alone too."""
    plurals = describe(found.lemma, "n").plurals[: _OFFERED - 1]
    return [Fix("plural", value) for value in dict.fromkeys((*plurals, "، ".join(plurals))) if value]


def _with_headwords(evidence: Evidence) -> Iterator[tuple[Entry, list[Headword]]]:
    for entry in evidence.wordnet.entries:
        found = evidence.headwords(entry)
        if evidence.wordnet.concepts[entry.synset].is_name:
            found = [one for one in found if one.fit == Fit.DIRECT]  # بَرْن the city is not بُرْن
        yield entry, found


def _is_complete(word: str, listed: str) -> bool:
    return len(outline(word).replace("َا", "ا")) >= len(outline(listed).replace("َا", "ا"))


def _certainty(found: list[Headword]) -> float:
    return _PRIORITY[found[0].fit] / sum(one.fit == found[0].fit for one in found)


def _soundness(evidence: Evidence, entry: Entry) -> float:
    """Members of crowded synsets are the likeliest to be removed, so completing them can wait."""
    return len(evidence.wordnet.members[entry.synset]) ** -0.25


def _basis(found: list[Headword]) -> Reason:
    if found[0].fit == Fit.DIRECT:
        return Reason("translation-fits")
    return Reason("only-headword" if len(found) == 1 else "several-headwords")
