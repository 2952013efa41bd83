"""Run every check."""

from collections.abc import Callable

from synsets.audits.checks import blanks, doubts, spellings, structure, twins
from synsets.audits.checks.evidence import Evidence
from synsets.audits.checks.records import Fault, Wordnet

_CHECKS = (
    twins.vowelling_faults,
    doubts.doubtful_faults,
    spellings.spelling_faults,
    blanks.vowel_faults,
    blanks.root_faults,
    blanks.plural_faults,
    structure.subset_faults,
    structure.singleton_faults,
    structure.gap_faults,
)


def find_faults(wordnet: Wordnet, progress: Callable[[int, int], object] = lambda *_: None) -> list[Fault]:
    """Each queue's faults, most pressing first."""
    evidence, faults = Evidence(wordnet), list[Fault]()
    for done, check in enumerate(_CHECKS):
        progress(done, len(_CHECKS))
        faults += check(evidence)
    return sorted(faults, key=lambda one: (one.queue, -one.priority, one.synset, one.lemma, one.other))
