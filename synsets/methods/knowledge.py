"""All that is worked out once from the inputs, which can then be let go."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lexicon.errors import Refused
from synsets.methods.candidates import Candidate
from synsets.methods.concepts import Concepts
from synsets.methods.graph import Layers
from synsets.methods.heuristics import heuristic_tags
from synsets.methods.inputs import Inputs
from synsets.methods.kinship import kinships
from synsets.methods.members import Members
from synsets.methods.sparse import codes
from synsets.methods.tally import Tally
from synsets.methods.translations import Translations

Report = Callable[[str], None]  # Told the name of each step as it starts.
_RAREST = 1e-7  # The share of running text given to a word that was never seen.


class Knowledge:
    def __init__(self, inputs: Inputs, report: Report = lambda step: None) -> None:
        report("wordnet")
        self.concepts = Concepts(inputs.concepts, inputs.links)
        self.is_open = np.array([concept.id not in inputs.closed for concept in inputs.concepts], bool)
        report("lexicons")
        self.cluster_candidates = _cluster_candidates(inputs)
        clustered = [(found.lemma, found.synset.endswith("v")) for found in self.cluster_candidates]
        self.translations = Translations(inputs, self.concepts, clustered)
        self._index_words(inputs)
        report("kinship")
        self.members = Members(inputs.members, self.translations.vocabulary, self.concepts)
        self.tally, self.removed = Tally(inputs.verdicts, self.members), self.members.cells(inputs.removed)
        self.kin = kinships(inputs, self.translations)
        self.clusters = self._cluster_evidence()
        report("network")
        self.posteriors = Layers(self.translations, self.concepts).scores()
        self.tags = heuristic_tags(self.translations, self.concepts, self.kin["family"])

    def _index_words(self, inputs: Inputs) -> None:
        self.words = words = self.translations.vocabulary.words
        if not words:
            raise Refused("The lexicons in use have no entry of one to three Arabic words.")
        self.is_verb, self.spelling = (
            np.array([word.verb for word in words], bool),
            codes(w.key for w in words),
        )
        uses = inputs.attestations({word.lemma for word in words if " " not in word.lemma})
        self.uses = np.array([uses.get(word.lemma, 0) for word in words])
        in_corpus = self.uses / max(self.uses.sum(), 1)
        self.frequency = np.array([word.frequency for word in words]) + in_corpus + _RAREST

    def _cluster_evidence(self) -> dict[tuple[int, int], dict[str, Any]]:
        evidence = {}
        for found in self.cluster_candidates:
            synset = self.concepts.numbers[found.synset]
            for word in self.translations.vocabulary.find(found.lemma, bool(self.concepts.is_verb[synset])):
                evidence[word, synset] = found.evidence
        return evidence


def _cluster_candidates(inputs: Inputs) -> Sequence[Candidate]:
    members = defaultdict(list)
    for synset, lemma in inputs.members:
        members[synset].append(lemma)
    return inputs.clusters(members) if inputs.clusters else []
