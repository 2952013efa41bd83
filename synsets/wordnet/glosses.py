"""Write a synset's Arabic gloss and examples."""

import unicodedata

from django.db import transaction

from lexicon.errors import Refused
from lexicon.formats.xml import writable
from lexicon.models import Change, User
from synsets.models import Removal
from synsets.wordnet.patches import begin, editable

LONGEST_TEXT = 2000


@transaction.atomic
def set_gloss(
    actor: User,
    synset_id: str,
    text: str,
    source: str = "",
    *,
    english: str | None = None,
    seen: int | None = None,
) -> Change:
    """Replace the Arabic gloss and, for a synset of the team's own, the English one."""
    patch, synset, text = begin(actor), editable(synset_id, seen), valid_text(text)
    if text != synset.arabic_gloss:
        if synset.arabic_gloss:
            patch.remember_removal(synset.id, Removal.Kind.TEXT, synset.arabic_gloss)
        # What an imported file said about the old gloss is not true of the new one.
        patch.change(synset, kept={name: value for name, value in synset.kept.items() if name != "gloss"})
    patch.change(synset, arabic_gloss=text, arabic_gloss_source=valid_text(source) if text else "")
    if english is not None and (english := valid_text(english)) != synset.gloss:
        if not synset.local:
            raise Refused("Princeton WordNet's own glosses are not edited here.")
        patch.remember_removal(synset.id, Removal.Kind.TEXT, synset.gloss)
        patch.change(synset, gloss=english)
    return patch.commit(actor, "synset.gloss")


@transaction.atomic
def add_example(
    actor: User, synset_id: str, text: str, source: str = "", *, seen: int | None = None
) -> Change:
    patch, synset, text = begin(actor), editable(synset_id, seen), valid_text(text)
    if text and all(text_key(example["text"]) != text for example in synset.arabic_examples):
        patch.change(
            synset, arabic_examples=[*synset.arabic_examples, {"text": text, "source": valid_text(source)}]
        )
    return patch.commit(actor, "example.add")


@transaction.atomic
def remove_example(actor: User, synset_id: str, text: str, *, seen: int | None = None) -> Change:
    patch, synset, text = begin(actor), editable(synset_id, seen), text_key(text)
    patch.change(synset, arabic_examples=[e for e in synset.arabic_examples if text_key(e["text"]) != text])
    if patch:
        patch.remember_removal(synset.id, Removal.Kind.TEXT, text)
    return patch.commit(actor, "example.remove")


def text_key(written: str) -> str:
    """What tells one text from another. An imported one is stored as its file had it."""
    return " ".join(unicodedata.normalize("NFC", writable(written)).split())


def valid_text(written: str) -> str:
    if len(text := text_key(written)) > LONGEST_TEXT:
        raise Refused("A gloss or an example may have at most %(limit)s characters.", limit=LONGEST_TEXT)
    return text
