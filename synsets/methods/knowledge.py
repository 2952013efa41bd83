"""All that is worked out once from the inputs, before any pair is looked at."""

from collections.abc import Callable

import numpy as np

from synsets.methods.concepts import Concepts
from synsets.methods.graph import Layers
from synsets.methods.heuristics import heuristic_tags
from synsets.methods.inputs import Inputs
from synsets.methods.kinship import kinships
from synsets.methods.members import Members
from synsets.methods.sparse import Array, codes
from synsets.methods.translations import Translations

Report = Callable[[str], None]  # Told the name of each step as it starts.


class Knowledge:
    def __init__(self, inputs: Inputs, report: Report) -> None:
        report("wordnet")
        self.concepts = Concepts(inputs.concepts, inputs.links)
        report("lexicons")
        self.translations = Translations(inputs, self.concepts)
        self.words = self.translations.vocabulary.words
        self.is_verb = np.array([word.verb for word in self.words], bool)
        self.spelling = codes(word.key for word in self.words)
        uses = inputs.attestations({word.lemma for word in self.words if " " not in word.lemma})
        self.uses: Array = np.array([uses.get(word.lemma, 0) for word in self.words])
        self.frequency = (
            np.array([word.frequency for word in self.words]) + self.uses / max(self.uses.sum(), 1) + 1e-7
        )
        report("kinship")
        self.members = Members(inputs.members, self.translations.vocabulary, self.concepts)
        self.kin = kinships(inputs, self.translations)
        report("network")
        self.posteriors = Layers(self.translations, self.concepts).scores()
        self.tags = heuristic_tags(self.translations, self.concepts, self.kin["family"])
