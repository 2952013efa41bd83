"""Keep an entry's senses a well-formed tree, listed in reading order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from history.documents.entry import DEEPEST, MOST_QUOTATIONS, MOST_SENSES, Document, Sense
from lexicon.errors import Refused


def with_senses(document: Document, senses: Iterable[Sense]) -> Document:
    """The document with these senses, siblings in the order given."""
    given = list(senses)
    if len(given) > MOST_SENSES:
        raise Refused("An entry holds at most %(most)s senses.", most=MOST_SENSES)
    if sum(len(sense.quotations) for sense in given) > MOST_QUOTATIONS:
        raise Refused("An entry holds at most %(most)s quotations.", most=MOST_QUOTATIONS)
    if len({sense.key for sense in given}) < len(given):
        raise Refused("The entry already has this sense.")
    ordered = tuple(_below("", given, 1))
    if len(ordered) < len(given):
        raise Refused("A sense must stand under another sense of the entry, and never under itself.")
    return replace(document, senses=ordered)


def _below(parent: str, senses: list[Sense], depth: int) -> Iterator[Sense]:
    for sense in senses:
        if sense.parent == parent:
            if depth > DEEPEST:
                raise Refused("Senses nest at most %(most)s deep.", most=DEEPEST)
            yield sense
            yield from _below(sense.key, senses, depth + 1)


def with_sense(document: Document, changed: Sense) -> Document:
    return with_senses(
        document, (changed if sense.key == changed.key else sense for sense in document.senses)
    )


def without_sense(document: Document, key: str) -> Document:
    """Its subsenses move up into its place."""
    parent = document.sense(key).parent
    kept = (sense for sense in document.senses if sense.key != key)
    return with_senses(
        document, (replace(each, parent=parent) if each.parent == key else each for each in kept)
    )
