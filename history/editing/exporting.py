<<<<<<< Updated upstream
"""Bring entries in from files, and gather them for export."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from history.datasets import CREDITS
from history.documents.entry import Document
from history.documents.evidence import for_others, with_evidence
from history.editing.entries import edit_entry, start_entry
from history.formats.bundle import Bundle, Issued
from history.models import Edition, Entry, State
from history.timelines.confirmed import confirmed_uses, sightings_by_sense
from history.timelines.stored import open_timeline
from lexicon.errors import Refused
from lexicon.models import User
from lexicon.roles import Role, has_role, require


def current_editions() -> QuerySet[Edition]:
    """The latest edition of each entry that is not withdrawn."""
    return Edition.objects.filter(withdrawn=False).distinct("entry_id").select_related("entry")


def export_file(
    user: Any,
    kind: str,
    drafts: bool = False,
    word: str = "",
    entry: int | None = None,
    edition: int | None = None,
=======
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
>>>>>>> Stashed changes
) -> tuple[str, bytes]:
    """A file's name and content. Only the team may take what is not published."""
    from history.formats.files import ENDINGS, WRITERS

    if drafts or word:
        require(user, Role.LEXICOGRAPHER)
        bundle = working_bundle([word] if word else [])
    elif entry:
<<<<<<< Updated upstream
        bundle = published_bundle([Edition.objects.get(entry=entry, number=edition or 0, withdrawn=False)])
    else:
        bundle = published_bundle()
    return (bundle.entries[0].document.word if word or entry else "history") + ENDINGS[kind], WRITERS[kind](
        bundle
    )


def published_bundle(editions: Iterable[Edition] | None = None) -> Bundle:
    return _bundle(map(_issued, current_editions() if editions is None else editions))
=======
        bundle = published_bundle([Edition.objects.get(entry=entry, number=edition, withdrawn=False)])
    else:
        bundle = published_bundle()
    name = bundle.entries[0].document.word if word or (entry and not drafts) else "history"
    return name + ENDINGS[kind], WRITERS[kind](bundle)


def published_bundle(editions: Iterable[Edition] | None = None) -> Bundle:
    return _bundle(list(map(_issued, current_editions() if editions is None else editions)))
>>>>>>> Stashed changes


def working_bundle(words: Sequence[str] = ()) -> Bundle:
    """Entries as they now stand, each marked with its state; or the named words, drafted if need be."""
    if not words:
<<<<<<< Updated upstream
        return _bundle(map(_working, Entry.objects.all()))
    opened = {each.word: each for each in map(open_timeline, words)}.values()
    return _bundle(
        _working(each.entry) if each.entry else Issued(document=each.timeline.document) for each in opened
    )
=======
        return bundle_of(list(Entry.objects.all()))
    opened = {each.word: each for each in map(open_timeline, words)}.values()
    drafts = [Issued(document=each.timeline.document) for each in opened if not each.entry]
    return _bundle([*drafts, *_working([each.entry for each in opened if each.entry])])


def bundle_of(entries: Sequence[Entry]) -> Bundle:
    return _bundle(_working(entries))
>>>>>>> Stashed changes


def _issued(edition: Edition) -> Issued:
    return Issued(
        document=edition.document,
        state=State.PUBLISHED.value,
        edition=edition.number,
        date=edition.published_at.date().isoformat(),
        address=edition.get_absolute_url(),
    )


<<<<<<< Updated upstream
def _working(entry: Entry) -> Issued:
    if entry.state == State.PUBLISHED and (edition := entry.editions.filter(withdrawn=False).first()):
        return _issued(edition)
    document = with_evidence(entry.document, sightings_by_sense(confirmed_uses(entry)))
    return Issued(document=for_others(document), state=entry.state)


def _bundle(issued: Iterable[Issued]) -> Bundle:
    entries = sorted(issued, key=lambda each: each.document.word)
    senses = [sense for each in entries for sense in each.document.senses]
    of_texts = sorted({quotation.credit for sense in senses for quotation in sense.quotations} - {""})
    of_books = [
        f"{each.credit}; {each.licence}; {each.url}" for each in CREDITS if any(s.sources for s in senses)
    ]
    return Bundle(entries=tuple(entries), credits=(*of_books, *of_texts))


@transaction.atomic
def import_entries(actor: User, documents: Sequence[Document], overwrite: bool = False) -> dict[str, int]:
    """Entries arrive as drafts, whatever their standing elsewhere."""
    require(actor, Role.EDITOR)
    joined = _by_word(documents)
    changed = sum(_import(actor, document, overwrite) for document in joined)
    return {gettext("Entries imported"): changed, gettext("Already there"): len(joined) - changed}


def _by_word(documents: Sequence[Document]) -> list[Document]:
    found: dict[str, Document] = {}
    for document in documents:
        if found.setdefault(document.word, document) != document:
            raise Refused(
                "There are two different entries for %(word)s. Vowel them apart, or join them.",
                word=document.word,
            )
    return list(found.values())


def _import(actor: User, document: Document, overwrite: bool) -> bool:
    entry = start_entry(Document(word=document.word))
    if document in (entry.document, _working(entry).document):
        return False
    if entry.document.senses and not overwrite:
        raise Refused(
            "%(word)s already has a different entry. Nothing was imported; choose to replace it.",
            word=document.word,
        )
    edit_entry(actor, entry.word, None, "entry.import", lambda _: document)
    return True


def visible_entries(user: Any) -> QuerySet[Entry]:
    """The team sees its latest work first; readers see what is published, in alphabetical order."""
    if has_role(user, Role.LEXICOGRAPHER):
        return Entry.objects.order_by("-changed_at")
    return Entry.objects.filter(editions__withdrawn=False).distinct().order_by("key", "word")
=======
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
>>>>>>> Stashed changes
