"""Log changes, and revert them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Case, F, Func, IntegerField, QuerySet, When
from django.db.models.lookups import LessThan
from django.utils import timezone

from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

Undo = Callable[[User, Change], object]
InWords = Callable[[Any], dict[str, Any]]

_LARGEST_LISTED = 100_000  # bytes, as stored


@dataclass(frozen=True, slots=True)
class ChangeKind:
    label: Any
    undo: Undo | None
    in_words: InWords | None = None

    @property
    def revertible(self) -> bool:
        return self.undo is not None


_kinds: dict[str, ChangeKind] = {}


def change_kind(name: str, label: Any, in_words: InWords | None = None) -> Callable[[Undo], Undo]:
    """Declare a kind of change. The decorated function undoes one, through the usual write paths.

    Called without decorating anything, it only gives the kind its label. `in_words` turns its `before`
    or `after` into what people read, where the stored values would not tell them.
    """
    _kinds[name] = ChangeKind(label, None, in_words)

    def declare(undo: Undo) -> Undo:
        _kinds[name] = ChangeKind(label, undo, in_words)
        return undo

    return declare


def kind_of(change: Change) -> ChangeKind:
    return _kinds.get(change.kind) or ChangeKind(change.kind, None)


def record_change(
    actor: User, kind: str, subjects: Iterable[str], before: Any = None, after: Any = None
) -> Change:
    return Change.objects.create(actor=actor, kind=kind, subjects=list(subjects), before=before, after=after)


def changes_about(*subjects: str) -> QuerySet[Change]:
    return Change.objects.filter(subjects__overlap=list(subjects))


def for_listing(changes: QuerySet[Change]) -> QuerySet[Change]:
    """With `listed_before` and `listed_after`, which are null where an import logged megabytes."""
    small = {
        f"listed_{name}": Case(
            When(
                LessThan(
                    Func(F(name), function="pg_column_size", output_field=IntegerField()), _LARGEST_LISTED
                ),
                then=name,
            )
        )
        for name in ("before", "after")
    }
    return changes.select_related("actor", "reverted_by").defer("before", "after").annotate(**small)


def check_revision(edited: Any, seen_revision: int) -> None:
    if edited.revision != seen_revision:
        raise Stale("Someone changed this after you opened it. Reload the page to see their change.")


@transaction.atomic
def revert(actor: User, change_id: int) -> Change:
    """Lexicographers revert their own changes; editors, anyone's."""
    change = Change.objects.select_for_update().get(pk=change_id)
    require(actor, Role.LEXICOGRAPHER if change.actor_id == actor.pk else Role.EDITOR)
    undo = kind_of(change).undo
    if undo is None:
        raise Refused("This kind of change cannot be reverted.")
    if change.reverted_at:
        raise Stale("This change has been reverted already.")
    undo(actor, change)
    change.reverted_by, change.reverted_at = actor, timezone.now()
    change.save(update_fields=["reverted_by", "reverted_at"])
    return change
