"""Edit, remove and restore texts. Each is one logged change, however many texts it touches."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from corpus.models import Text
from corpus.texts.describing import EDITABLE, describe, fold_names, value_of
from corpus.texts.storing import named, record_text_change
from lexicon.changes import change_kind, check_revision
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

_FLAGS = ("date_by_model", "region_by_model", "genre_by_model")
_SAVED = (*EDITABLE, *_FLAGS, "year_from", "year_ah", "key", "revision")


def edit_text(actor: User, text_id: int, values: Mapping[str, Any], seen: int | None = None) -> Text:
    def edit(text: Text) -> None:
        if seen is not None:
            check_revision(text, seen)
        describe(text, values)

    edit_texts(actor, [text_id], edit)
    return Text.everything.get(pk=text_id)


@transaction.atomic
def edit_texts(actor: User, text_ids: Iterable[int], edit: Callable[[Text], None]) -> list[Text]:
    """Call `edit` on each text, locked, and save those that it changed."""
    require(actor, Role.EDITOR)
    changed, before, after = [], {}, {}
    for text in Text.everything.filter(pk__in=list(text_ids)).order_by("pk").select_for_update(no_key=True):
        old = _state(text)
        edit(text)
        if new := {name: value for name, value in _state(text).items() if value != old[name]}:
            before[text.subject], after[text.subject] = {name: old[name] for name in new}, new
            text.revision += 1
            fold_names(text).save(update_fields=_SAVED)
            changed.append(text)
    if len(changed) == 1:
        before, after = before[changed[0].subject], after[changed[0].subject]
    if changed:
        record_text_change(actor, "text.edit", changed, before, after)
    return changed


def remove_texts(actor: User, text_ids: Iterable[int]) -> list[Text]:
    return _set_removed(actor, text_ids, removed=True)


def restore_texts(actor: User, text_ids: Iterable[int]) -> list[Text]:
    return _set_removed(actor, text_ids, removed=False)


@transaction.atomic
def _set_removed(actor: User, text_ids: Iterable[int], removed: bool) -> list[Text]:
    require(actor, Role.EDITOR)
    chosen = Text.everything.filter(pk__in=list(text_ids), removed=not removed).order_by("pk")
    if texts := list(chosen.select_for_update(no_key=True)):
        if emptied := next((text for text in texts if text.emptied), None):
            raise Refused(
                "The words of “%(title)s” were deleted. Import its file again.", title=emptied.title
            )
        chosen.update(removed=removed)
        before, after = (named(texts), None) if removed else (None, named(texts))
        kind = "text.remove" if removed else "text.restore"
        record_text_change(actor, kind, texts, before, after)
    return texts


def _state(text: Text) -> dict[str, Any]:
    return {name: value_of(text, name) for name in (*EDITABLE, *_FLAGS)}


def text_ids(change: Change) -> list[int]:
    return [int(subject.removeprefix("text:")) for subject in change.subjects]


@change_kind("text.add", _("Added texts"))
@change_kind("text.restore", _("Restored texts"))
def undo_adding(actor: User, change: Change) -> None:
    remove_texts(actor, text_ids(change))


@change_kind("text.remove", _("Removed texts"))
def undo_removing(actor: User, change: Change) -> None:
    restore_texts(actor, text_ids(change))


@change_kind("text.edit", _("Edited a text's description"))
def undo_editing(actor: User, change: Change) -> None:
    sides: list[Any] = [change.before, change.after]

    def put_back(text: Text) -> None:
        # A change to many texts is keyed by text; a change to one is not.
        before, after = (side.get(text.subject, side) for side in sides)
        if any(value_of(text, name) != value for name, value in after.items()):
            raise Stale("“%(title)s” was edited again since. Revert that edit first.", title=text.title)
        describe(text, {name: value for name, value in before.items() if name in EDITABLE})
        for flag in set(_FLAGS) & set(before):
            setattr(text, flag, before[flag])

    edit_texts(actor, text_ids(change), put_back)
