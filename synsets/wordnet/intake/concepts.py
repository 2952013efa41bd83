"""Add a file's glosses, examples and lexical gaps."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from synsets.formats.records import filled, is_arabic
from synsets.models import Removal, Synset
from synsets.wordnet.glosses import text_key
from synsets.wordnet.intake.state import Intake

Text = dict[str, Any]


def take_concepts(intake: Intake, with_members: Container[str]) -> None:
    for concept in intake.wordnet.concepts.values():
        if not (synset := intake.synset(concept.id, concept.line)):
            continue
        glosses = [
            synset.arabic_gloss,
            synset.gloss,
            *(text["text"] for text in synset.kept.get("definitions", [])),
        ]
        for definition in _new(intake, synset, concept.definitions, glosses):
            intake.patch.change(synset, **_defined(synset, definition))
        examples = _new(intake, synset, concept.examples, [text["text"] for text in synset.arabic_examples])
        intake.patch.change(
            synset, arabic_examples=[*synset.arabic_examples, *examples], kept=concept.kept | synset.kept
        )
        if (
            concept.gap
            and synset.id not in with_members
            and not intake.was_removed(synset.id, Removal.Kind.GAP)
        ):
            intake.patch.change(synset, gap=True)


def _new(intake: Intake, synset: Synset, texts: list[Text], present: Iterable[str]) -> Iterator[Text]:
    known = set(map(text_key, present)) if texts else set()
    for text in texts:
        if (key := text_key(text["text"])) not in known and not intake.was_removed(
            synset.id, Removal.Kind.TEXT, key
        ):
            known.add(key)
            intake.counts["texts"] += 1
            yield text


def _defined(synset: Synset, definition: Text) -> dict[str, Any]:
    """The first Arabic definition is the gloss, as is a plain English one where Princeton has none."""
    text, kept = definition["text"], definition.get("kept", {})
    if is_arabic(kept.get("language", "")) and not synset.arabic_gloss:
        source = definition.get("source", "")
        return {"arabic_gloss": text, "arabic_gloss_source": source, "kept": synset.kept | filled(gloss=kept)}
    if synset.local and not synset.gloss and definition == {"text": text, "kept": {"language": "en"}}:
        return {"gloss": text}
    return {"kept": synset.kept | {"definitions": [*synset.kept.get("definitions", []), definition]}}
