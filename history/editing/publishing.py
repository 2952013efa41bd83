"""Review, publish and withdraw entries, and comment on them."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from history.charts.editions import for_publication
from history.documents.entry import to_json
from history.editing.entries import entry_of, locked_entry, subjects_of
from history.models import Edition, Entry, EntryComment, State
from history.timelines.stored import open_timeline
from lexicon.changes import change_kind, check_revision, record_change
from lexicon.errors import Refused
from lexicon.models import Change, User
from lexicon.roles import Role, require


@transaction.atomic
def set_state(actor: User, word: str, revision: int, state: str) -> Entry:
    require(actor, Role.EDITOR)
    entry = locked_entry(word)
    check_revision(entry, revision)
    if state == entry.state:
        return entry
    if state == State.PUBLISHED:
        _publish(actor, entry)
    else:
        logged = ({"_state": each, "_revision": revision} for each in (entry.state, state))
        record_change(actor, f"entry.{state}", subjects_of(entry), *logged)
    entry.state = state
    entry.save()
    return entry


def _publish(actor: User, entry: Entry) -> None:
    if entry.state != State.REVIEWED:
        raise Refused("Mark the entry as reviewed before you publish it.")
    timeline = for_publication(open_timeline(entry.word).timeline)
    if not timeline.document.senses:
        raise Refused("Confirm at least one sense first. Suggestions are never published.")
    edition = entry.editions.create(
        number=entry.editions.count() + 1, timeline=to_json(timeline), published_by=actor
    )
    record_change(actor, "entry.published", subjects_of(entry), None, edition.number)


@transaction.atomic
def set_withdrawn(actor: User, entry_id: int, number: int, withdrawn: bool) -> Edition:
    """A withdrawn edition keeps its address, which then says so."""
    require(actor, Role.EDITOR)
    entry = Entry.objects.select_for_update().get(pk=entry_id)
    edition = entry.editions.get(number=number)
    if edition.withdrawn != withdrawn:
        edition.withdrawn = withdrawn
        edition.save(update_fields=["withdrawn"])
        if withdrawn and entry.state == State.PUBLISHED and number == entry.editions.count():
            entry.state = State.REVIEWED
            entry.save()
        record_change(
            actor, "entry.withdrawn" if withdrawn else "entry.published", subjects_of(entry), None, number
        )
    return edition


@transaction.atomic
def comment(actor: User, word: str, text: str) -> EntryComment:
    require(actor, Role.LEXICOGRAPHER)
    entry = locked_entry(word)
    written = entry.comments.create(author=actor, text=text)
    record_change(actor, "entry.comment", subjects_of(entry), {}, {"text": text, "_comment": written.pk})
    return written


@change_kind("entry.draft", _("Returned an entry to draft"))
@change_kind("entry.reviewed", _("Marked an entry as reviewed"))
def _undo_state(actor: User, change: Change) -> None:
    earlier = State.DRAFT if change.before["_state"] == State.DRAFT else State.REVIEWED
    set_state(actor, entry_of(change).word, change.before["_revision"], earlier)


@change_kind("entry.published", _("Published an edition"))
@change_kind("entry.withdrawn", _("Withdrew an edition"))
def _undo_publication(actor: User, change: Change) -> None:
    set_withdrawn(actor, entry_of(change).pk, change.after, change.kind == "entry.published")


@change_kind("entry.comment", _("Commented on an entry"))
def _undo_comment(actor: User, change: Change) -> None:
    EntryComment.objects.filter(pk=change.after["_comment"]).update(hidden=True)
