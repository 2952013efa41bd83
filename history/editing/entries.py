"""Edit an entry's document: the one path that every edit takes, and its undoing."""

from collections.abc import Callable
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from history.documents.differences import Parts, clash, difference, undone, wording
from history.documents.entry import Document, to_json
from history.models import Entry, State
from history.timelines.stored import open_timeline
from history.timelines.words import headword_of, newest_text
from lexicon.arabic.spelling import search_key
from lexicon.changes import change_kind, changes_about, record_change
from lexicon.errors import Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

Edit = Callable[[Document], Document]


def locked_entry(typed: str) -> Entry:
    """The word's entry, started from its draft if this is the first that anyone does to it."""
    word = headword_of(typed)
    if not Entry.objects.filter(word=word).exists():
        start_entry(open_timeline(word).timeline.document)
    return Entry.objects.select_for_update().get(word=word)


def start_entry(document: Document) -> Entry:
    defaults = {"key": search_key(document.word), "content": to_json(document), "last_text": newest_text()}
    return Entry.objects.get_or_create(word=document.word, defaults=defaults)[0]


@transaction.atomic
def edit_entry(actor: User, word: str, seen: int | None, kind: str, edit: Edit) -> Entry:
    """An edit made on an older revision is merged, unless a later one touched the same part."""
    require(actor, Role.EDITOR)
    entry = locked_entry(word)
    edited = replace(edit(entry.document), word=entry.word)
    before, after = difference(entry.document, edited)
    if not after:
        return entry
    if seen is not None and seen != entry.revision:
        _refuse_clash(entry, seen, after)
    entry.content, entry.revision, entry.state = to_json(edited), entry.revision + 1, State.DRAFT
    entry.save()
    _log(actor, entry, kind, before, after)
    return entry


def subjects_of(entry: Entry) -> list[str]:
    return [entry.subject, f"word:{entry.word}"]


def entry_of(change: Change) -> Entry:
    return Entry.objects.select_for_update().get(word=change.subjects[0].partition(":")[2])


def undo_edit(actor: User, change: Change) -> None:
    before, after = change.before["_parts"], change.after["_parts"]
    edit_entry(
        actor, entry_of(change).word, None, "entry.revert", lambda document: undone(document, before, after)
    )


def _refuse_clash(entry: Entry, seen: int, parts: Parts) -> None:
    since = changes_about(entry.subject).filter(after__revision__gt=seen)
    if seen > entry.revision or any(clash(parts, change.after["_parts"]) for change in since):
        raise Stale(
            "Someone changed this part of the entry after you opened it. Copy your text and reload the page."
        )


def _log(actor: User, entry: Entry, kind: str, before: Parts, after: Parts) -> None:
    old = {"words": wording(before, after), "_parts": before}
    new = {"words": wording(after, before, led=True), "_parts": after, "revision": entry.revision}
    record_change(actor, kind, subjects_of(entry), old, new)


change_kind("entry.revert", _("Reverted an edit to an entry"))(undo_edit)
change_kind("entry.import", _("Imported an entry"))(undo_edit)
