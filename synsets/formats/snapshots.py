"""A wordnet as a set of plain statements, so that two of its states can be compared."""

from collections.abc import Iterator
from typing import NamedTuple

from synsets.formats.records import Wordnet
from synsets.formats.relations import canonical


class Statement(NamedTuple):
    synset: str
    subject: str
    value: str = ""


Snapshot = dict[Statement, str]  # each statement, with detail that may change while it stands


def snapshot(wordnet: Wordnet) -> Snapshot:
    statements: Snapshot = {}
    for concept in wordnet.concepts.values():
        statements[Statement(concept.id, "synset")] = ""
        if concept.gap:
            statements[Statement(concept.id, "gap")] = ""
        for subject, texts in (("gloss", concept.definitions), ("example", concept.examples)):
            statements |= {
                Statement(concept.id, subject, text["text"]): text.get("source", "") for text in texts
            }
    for sense in wordnet.senses:
        forms = " / ".join(filter(None, (sense.root, "، ".join(sense.plurals))))
        statements[Statement(sense.synset, "member", sense.lemma)] = forms
    for link in map(canonical, wordnet.links):
        statements[Statement(link.source, "relation", " ".join(filter(None, link[1:])))] = ""
    return statements


def differences(old: Snapshot, new: Snapshot) -> Iterator[tuple[str, Statement, str]]:
    """What was added, changed or removed, with its detail, synset by synset."""
    for statement in sorted(old.keys() | new.keys()):
        if statement not in new:
            yield "removed", statement, old[statement]
        elif statement not in old:
            yield "added", statement, new[statement]
        elif old[statement] != new[statement]:
            yield "changed", statement, f"{old[statement]} → {new[statement]}"
