"""Gather entries for export."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from history.datasets import CREDITS
from history.documents.evidence import with_evidence
from history.formats.bundle import Bundle, Issued
from history.models import Edition, Entry, State
from history.published import current_editions, releasable
from history.timelines.confirmed import confirmed_by_entry, sightings_by_sense
from history.timelines.stored import open_timeline
from lexicon.roles import Role, require


def export_file(
    user: Any, kind: str, drafts: bool = False, word: str = "", entry: int = 0, edition: int = 0
) -> tuple[str, bytes]:
    """A file's name and content. Only the team may take what is not published."""
    from history.formats.files import ENDINGS, WRITERS

    if drafts or word:
        require(user, Role.LEXICOGRAPHER)
        bundle = working_bundle([word] if word else [])
    elif entry:
        bundle = published_bundle([Edition.objects.get(entry=entry, number=edition, withdrawn=False)])
    else:
        bundle = published_bundle()
    name = bundle.entries[0].document.word if word or (entry and not drafts) else "history"
    return name + ENDINGS[kind], WRITERS[kind](bundle)


def published_bundle(editions: Iterable[Edition] | None = None) -> Bundle:
    return _bundle(list(map(_issued, current_editions() if editions is None else editions)))


def working_bundle(words: Sequence[str] = ()) -> Bundle:
    """Entries as they now stand, each marked with its state; or the named words, drafted if need be."""
    if not words:
        return bundle_of(list(Entry.objects.all()))
    opened = {each.word: each for each in map(open_timeline, words)}.values()
    drafts = [Issued(document=each.timeline.document) for each in opened if not each.entry]
    return _bundle([*drafts, *_working([each.entry for each in opened if each.entry])])


def bundle_of(entries: Sequence[Entry]) -> Bundle:
    return _bundle(_working(entries))


def _issued(edition: Edition) -> Issued:
    return Issued(
        document=edition.document,
        state=State.PUBLISHED.value,
        edition=edition.number,
        date=edition.published_at.date().isoformat(),
        address=edition.get_absolute_url(),
    )


def _working(entries: Sequence[Entry]) -> list[Issued]:
    published = current_editions().filter(
        entry__in=[each for each in entries if each.state == State.PUBLISHED]
    )
    issued = {edition.entry_id: _issued(edition) for edition in published}
    return [
        issued.get(entry.pk)
        or Issued(document=with_evidence(entry.document, sightings_by_sense(uses)), state=entry.state)
        for entry, uses in zip(entries, confirmed_by_entry(entries), strict=True)
    ]


def _bundle(issued: list[Issued]) -> Bundle:
    issued = sorted(issued, key=lambda each: each.document.word)
    documents = releasable([each.document for each in issued])
    of_texts = sorted({quotation.credit for each in documents for quotation in each.quotations} - {""})
    drafted = any(sense.sources for each in documents for sense in each.senses)
    of_books = [f"{each.credit}; {each.licence}; {each.url}" for each in CREDITS if drafted]
    entries = (replace(each, document=document) for each, document in zip(issued, documents, strict=True))
    return Bundle(entries=tuple(entries), credits=(*of_books, *of_texts))
