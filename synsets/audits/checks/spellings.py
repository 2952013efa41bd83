"""Members with broken characters, a misplaced hamza, or an inflected form in place of the lemma."""

import re
from collections.abc import Iterator

from lexicon.arabic.derivation import head_verb
from lexicon.arabic.spelling import (
    DAMMA,
    FATHA,
    KASRA,
    MARKS,
    SHADDA,
    SUKUN,
    bare,
    clean,
    compatible,
    is_vowelled,
)
from lexicon.arabic.vowelling import headword
from synsets.audits.checks.evidence import Evidence, Fit
from synsets.audits.checks.records import Entry, Fault, Fix, Reason

_VOWEL = "[\u064b-\u0650\u0652]"
_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("[?؟\ufffd*\\\\|~^]+", ""),
        (f"(?:^|(?<= ))[{MARKS}]+", ""),
        (f"(?:^|(?<= ))([ء-ي]){SHADDA}(?!{_VOWEL})", rf"\1{FATHA}"),  # no word opens with a shadda
        (f"{SHADDA}{{2,}}", SHADDA),
        ("[\u064b-\u064d](?=[\u064e-\u0650])", ""),
        (f"(?<={_VOWEL}){_VOWEL}", ""),
        ("(?:^|(?<= ))اا", "ا"),
        (f"\u064d(?={SHADDA}?[ء-ي])", KASRA),  # nunation inside a word
        (f"\u064c(?={SHADDA}?[ء-ي])", DAMMA),
        (f"(?<=ا){SUKUN}", ""),
    )
]
_NUNATED = re.compile(f"\u064c{SHADDA}?$")
_WASLA = re.compile(f"^[إأ](?=[{MARKS}]*(?:[ء-ي][{MARKS}]*){{3}})")
_COLLECTIVE = re.compile(
    r"\b(?:collectively|plural|people|group|body of|set of|collection|things|items|goods)\b"
)

Finding = tuple[float, str, list[str]]  # priority, reason and corrected spellings


def spelling_faults(evidence: Evidence) -> Iterator[Fault]:
    for entry in evidence.wordnet.entries:
        found = _broken(evidence, entry) or _misplaced_hamza(evidence, entry)
        if not found and not entry.vetted:
            found = (_inflected_verb if evidence.is_verb(entry) else _inflected_noun)(evidence, entry)
        if found:
            priority, reason, spellings = found
            fixes = [
                _fix(evidence, entry, spelling) for spelling in dict.fromkeys(spellings) if bare(spelling)
            ]
            yield Fault("spelling", entry.synset, entry.lemma, "", priority, [Reason(reason)], fixes[:3])


def _fix(evidence: Evidence, entry: Entry, spelling: str) -> Fix:
    """Correcting to a word that is there already is merging with it."""
    others = (one.lemma for one in evidence.wordnet.members[entry.synset] if one is not entry)
    there = next((lemma for lemma in others if compatible(lemma, spelling)), None)
    note = ", ".join(evidence.translations(spelling, evidence.is_verb(entry))[:3])
    return Fix("merge", there, note) if there else Fix("respell", spelling, note)


def _broken(evidence: Evidence, entry: Entry) -> Finding | None:
    repaired = entry.lemma
    for pattern, replacement in _REPAIRS:
        repaired = pattern.sub(replacement, repaired)
    if repaired != entry.lemma:
        return 3, "broken", [*_as_listed(evidence, entry, repaired), clean(repaired)]
    return None


def _as_listed(evidence: Evidence, entry: Entry, spelling: str) -> list[str]:
    """The lexicon's vowellings of a spelling that fit the synset, with whatever follows the first word."""
    first, space, rest = clean(spelling).partition(" ")
    if rest and not evidence.is_verb(entry):
        return []
    found = evidence.headwords(entry._replace(lemma=first)) or evidence.headwords(
        entry._replace(lemma=bare(first))
    )
    return [one.lemma + space + rest for one in found if one.fit == found[0].fit][:2]


def _misplaced_hamza(evidence: Evidence, entry: Entry) -> Finding | None:
    first, verb = entry.lemma.partition(" ")[0], evidence.is_verb(entry)
    if not _WASLA.match(first) or evidence.wordnet.concepts[entry.synset].is_name:
        return None
    if evidence.listed(bare(first), verb):
        return None
    plain = "ا" + entry.lemma[1:]
    listed = evidence.listed("ا" + bare(first)[1:], verb)
    if any(one.lemma.startswith("اِ") and one.root for one in listed):
        return 2 - 0.7 * (" " in plain), "wasla", _as_listed(evidence, entry, plain) or [plain]
    return None


def _inflected_verb(evidence: Evidence, entry: Entry) -> Finding | None:
    first, space, rest = entry.lemma.partition(" ")
    word = head_verb(first)
    if not word or evidence.listed(bare(word), True):
        return _wrong_marks(evidence, entry)
    readings = evidence.wordnet.lemmatiser.readings(word)
    verbs = [one.lemma for one in readings if one.pos == "v"]
    fits = {lemma: evidence.fit(lemma, entry.synset) for lemma in verbs}
    best = max(fits.values(), default=Fit.UNKNOWN)
    if not verbs or (readings[0].pos != "v" and best < Fit.NEAR):
        return None
    spellings = [lemma + space + rest for lemma in verbs if fits[lemma] == best]
    return (1.5 if best == Fit.DIRECT else 1) - 0.4 * bool(rest), "inflected", spellings[:2]


def _wrong_marks(evidence: Evidence, entry: Entry) -> Finding | None:
    """The letters are a verb's, but no verb has these marks: a passive, or a slip."""
    word = evidence.head(entry)
    if not word or not is_vowelled(word) or evidence.listed(word, True) or evidence.glosses(word, True):
        return None
    found = _as_listed(evidence, entry, bare(word) + entry.lemma[len(word) :])
    return (0.9, "marks", found) if found else None


def _inflected_noun(evidence: Evidence, entry: Entry) -> Finding | None:
    concept, word = evidence.wordnet.concepts[entry.synset], evidence.head(entry)
    if _NUNATED.search(word):
        return 2, "case-ending", [headword(word)]
    if not word or concept.is_name or concept.pos != "n" or evidence.listed(bare(word), False):
        return None
    nouns = [one for one in evidence.wordnet.lemmatiser.readings(word) if one.known and one.pos in ("n", "a")]
    fitting = [one for one in nouns if evidence.fit(one.lemma, entry.synset) == Fit.DIRECT]
    if not fitting:
        return None
    if bare(word) == "ال" + bare(fitting[0].lemma):
        return 1.2, "article", [fitting[0].lemma]
    is_plural = (
        concept.english[0].endswith("s")
        or concept.domain == "noun.group"
        or _COLLECTIVE.search(concept.gloss)
    )
    # A feminine of a listed masculine is a noun that the lexicon lacks, more often than an inflection.
    if is_plural or bare(word).removeprefix("ال") == bare(fitting[0].lemma) + "ة":
        return None
    return 0.7, "inflected", [fitting[0].lemma]
