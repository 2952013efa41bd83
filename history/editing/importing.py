"""Bring entries in from files, all of them or none."""

from collections.abc import Callable, Sequence

from django.db import transaction
from django.utils.translation import gettext

from history.documents.entry import Document
from history.editing.entries import edit_entry, start_entry
from history.editing.exporting import bundle_of
from history.models import Entry
from lexicon.errors import Refused
from lexicon.models import User
from lexicon.roles import Role, require


@transaction.atomic
def import_entries(
    actor: User,
    documents: Sequence[Document],
    overwrite: bool = False,
    progress: Callable[[int, int], object] = lambda *_: None,
) -> dict[str, int]:
    """Entries arrive as drafts, whatever their standing elsewhere."""
    require(actor, Role.EDITOR)
    given = _by_word(documents)
    new = _not_yet_there(given, overwrite)
    for done, document in enumerate(new):
        progress(done, len(new))
        _import(actor, document)
    return {gettext("Entries imported"): len(new), gettext("Already there"): len(given) - len(new)}


def _by_word(documents: Sequence[Document]) -> dict[str, Document]:
    found: dict[str, Document] = {}
    for document in documents:
        if found.setdefault(document.word, document) != document:
            raise Refused(
                "There are two different entries for %(word)s. Vowel them apart, or join them.",
                word=document.word,
            )
    return found


def _not_yet_there(given: dict[str, Document], overwrite: bool) -> list[Document]:
    """An entry is there if it is stored so, or if exporting it would give the same."""
    entries = list(Entry.objects.filter(word__in=given).order_by("pk").select_for_update())
    stored = [entry.document for entry in entries]
    there = {*stored, *(each.document for each in bundle_of(entries).entries)}
    for document in stored:
        if not overwrite and given[document.word] not in there and document != Document(word=document.word):
            raise Refused(
                "%(word)s already has a different entry. Nothing was imported; choose to replace it.",
                word=document.word,
            )
    return [document for document in given.values() if document not in there]


def _import(actor: User, document: Document) -> None:
    start_entry(Document(word=document.word))
    edit_entry(actor, document.word, None, "entry.import", lambda _: document)
