"""What the parts of one import share."""

from collections import Counter

from synsets.formats.records import Wordnet
from synsets.models import Removal, Synset
from synsets.wordnet.glosses import text_key
from synsets.wordnet.intake.matching import match_synsets
from synsets.wordnet.patches import Patch


class Intake:
    def __init__(self, wordnet: Wordnet, source: str, patch: Patch, counts: Counter[str]) -> None:
        self.wordnet, self.source, self.patch, self.counts = wordnet, source, patch, counts
        self._removed = {
            (synset, kind, text_key(value) if kind == Removal.Kind.TEXT else value)
            for synset, kind, value in Removal.objects.values_list("synset_id", "kind", "value")
        }
        self.synsets = match_synsets(wordnet, source)
        for synset in self.synsets.values():
            if synset.retired and not self.was_removed(synset.id, Removal.Kind.SYNSET):
                patch.change(synset, retired=False)
                counts["synsets"] += 1

    def was_removed(self, synset_id: str, kind: str, value: str = "") -> bool:
        return (synset_id, kind, value) in self._removed

    def synset(self, name: str, line: int | None) -> Synset | None:
        """The synset in use that the file calls this. Where there is none, the report says so."""
        if (synset := self.synsets.get(name)) is None:
            self.wordnet.note("There is no synset %(id)s; what names it was left out.", line, id=name)
        elif synset.retired:
            self.counts["withheld"] += 1
            return None
        return synset
