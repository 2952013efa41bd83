"""The edits that can be made to an entry: each takes a document and returns the next."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from history.documents.entry import Attested, Document, Quotation, Sense, key_for
from history.documents.evidence import joined
from history.documents.outline import with_sense, with_senses, without_sense
from lexicon.errors import Refused, Stale


def describe_word(document: Document, **fields: Any) -> Document:
    return replace(document, head=replace(document.head, **fields))


def forget_imported_dates(document: Document) -> Document:
    """Leave the entry to be dated by its quotations and confirmed uses alone."""
    senses = tuple(replace(sense, attested=Attested()) for sense in document.senses)
    return replace(document, senses=senses, attested=Attested())


def add_sense(document: Document, gloss: str, idiom: str = "", **fields: Any) -> Document:
    if any((sense.gloss, sense.idiom) == (gloss, idiom) for sense in document.senses):
        raise Refused("The entry already has this sense.")
    added = Sense(key=_new_key(document, gloss), gloss=gloss, idiom=idiom, confirmed=True, **fields)
    return with_senses(document, [*document.senses, added])


def change_sense(document: Document, sense: str, **fields: Any) -> Document:
    """Reword, label or nest a sense. With no fields it only confirms it."""
    return with_sense(document, replace(document.sense(sense), confirmed=True, **fields))


def remove_sense(document: Document, sense: str) -> Document:
    return without_sense(document, sense)


def move_sense(document: Document, sense: str, by: int) -> Document:
    moved = document.sense(sense)
    siblings = document.children(moved.parent)
    place = siblings.index(moved)
    siblings.insert(max(place + by, 0), siblings.pop(place))
    return with_senses(
        document, [*siblings, *(each for each in document.senses if each.parent != moved.parent)]
    )


def merge_senses(document: Document, sense: str, into: str) -> Document:
    if sense == into:
        raise Refused("A sense cannot be merged with itself.")
    gone, rest = document.sense(sense), without_sense(document, sense)
    kept = rest.sense(into)
    merged = replace(
        kept,
        confirmed=True,
        labels=tuple(dict.fromkeys(kept.labels + gone.labels)),
        sources=tuple(dict.fromkeys(kept.sources + gone.sources)),
        quotations=_oldest_first([*kept.quotations, *gone.quotations]),
        attested=joined([kept.attested, gone.attested]),
        absorbed=(*kept.absorbed, gone.key, *gone.absorbed),
        synset=kept.synset or gone.synset,
        ili=kept.ili if kept.synset else gone.ili,
    )
    return with_sense(rest, merged)


def split_sense(
    document: Document, sense: str, gloss: str, sources: Sequence[int] = (), quotations: Sequence[str] = ()
) -> Document:
    """A new sense beside the old, taking the chosen dictionary glosses and quotations with it."""
    old = document.sense(sense)
    new = Sense(
        key=_new_key(document, gloss),
        gloss=gloss,
        parent=old.parent,
        confirmed=True,
        sources=tuple(source for place, source in enumerate(old.sources) if place in sources),
        quotations=tuple(each for each in old.quotations if each.key in quotations),
    )
    left = replace(
        old,
        confirmed=True,
        sources=tuple(source for source in old.sources if source not in new.sources),
        quotations=tuple(each for each in old.quotations if each not in new.quotations),
    )
    return with_senses(
        document, (part for each in document.senses for part in ((left, new) if each is old else (each,)))
    )


def add_quotation(document: Document, sense: str, quotation: Quotation) -> Document:
    if any(each.key == quotation.key for each in document.quotations):
        raise Refused("The entry already has this quotation.")
    return change_sense(
        document, sense, quotations=_oldest_first([*document.sense(sense).quotations, quotation])
    )


def type_quotation(document: Document, sense: str, **fields: Any) -> Document:
    return add_quotation(
        document, sense, Quotation(key=key_for(fields["words"], fields.get("title")), **fields)
    )


def trim_quotation(document: Document, quotation: str, words: str) -> Document:
    sense, old = find_quotation(document, quotation)
    trimmed = tuple(replace(each, words=words) if each is old else each for each in sense.quotations)
    return change_sense(document, sense.key, quotations=trimmed)


def move_quotation(document: Document, quotation: str, sense: str) -> Document:
    return add_quotation(remove_quotation(document, quotation), sense, find_quotation(document, quotation)[1])


def remove_quotation(document: Document, quotation: str) -> Document:
    sense, gone = find_quotation(document, quotation)
    return with_sense(
        document, replace(sense, quotations=tuple(each for each in sense.quotations if each is not gone))
    )


def find_quotation(document: Document, key: str) -> tuple[Sense, Quotation]:
    for sense in document.senses:
        for quotation in sense.quotations:
            if quotation.key == key:
                return sense, quotation
    raise Stale("This quotation is no longer in the entry. Reload the page.")


def _oldest_first(quotations: list[Quotation]) -> tuple[Quotation, ...]:
    return tuple(sorted(quotations, key=lambda each: (each.year_ah is None, each.year_ah or 0)))


def _new_key(document: Document, gloss: str) -> str:
    return key_for(gloss, sorted(document.heirs()))
