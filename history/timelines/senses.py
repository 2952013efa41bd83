"""Carry senses between an entry's document and the methods that assign uses to them."""

from collections.abc import Iterable

from history.documents.entry import MOST_SENSES, Document, Sense, Source, key_for
from history.methods import records
from history.methods.records import Gloss


def for_methods(document: Document) -> list[records.Sense]:
    return [records.Sense(_glosses(sense)) for sense in document.senses]


def from_methods(senses: Iterable[records.Sense]) -> tuple[Sense, ...]:
    drafted = (
        Sense(key=key_for(sense.glosses), gloss=sense.text, sources=tuple(map(_source, sense.glosses)))
        for sense in senses
    )
    return tuple(drafted)[:MOST_SENSES]


def _glosses(sense: Sense) -> tuple[Gloss, ...]:
    sources = tuple(Gloss(each.text, each.book, each.year_ah, each.examples) for each in sense.sources)
    # Quotations from the corpus reach the methods as verdicts; those typed in can only be examples.
    examples = (*filter(None, [sense.idiom]), *(each.words for each in sense.quotations if not each.digest))
    if not examples and sources and sources[0].text == sense.gloss:
        return sources
    return (Gloss(sense.gloss, examples=examples), *sources)


def _source(gloss: Gloss) -> Source:
    return Source(text=gloss.text, book=gloss.source, year_ah=gloss.year_ah, examples=gloss.examples)
