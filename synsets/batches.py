"""Log many changes as one step, which can be reverted at once."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from lexicon.changes import changes_about, record_change, revert
from lexicon.models import Change, User
from synsets.wordnet.patches import lock_wordnet

MOST_AT_ONCE = 500  # in one request
_NAMED = 12
_FRESH = timedelta(hours=1)


def record_batch(
    actor: User, kind: str, subjects: Iterable[str], changes: Iterable[int], words: Sequence[str], **more: Any
) -> Change:
    summary = [*words[:_NAMED], *([f"+{len(words) - _NAMED}"] if len(words) > _NAMED else [])]
    return record_change(actor, kind, subjects, {}, {"summary": summary, "changes": list(changes), **more})


@transaction.atomic
def undo_batch(actor: User, batch: Change) -> None:
    """Latest first, passing over any that was reverted on its own."""
    lock_wordnet()
    standing = Change.objects.filter(pk__in=batch.after["changes"], reverted_at=None)
    for pk in standing.order_by("-pk").values_list("pk", flat=True):
        revert(actor, pk)


def last_batch(actor: User, subject: str) -> Change | None:
    """This person's latest step on a page, while it is fresh enough to be undone with one key."""
    own = changes_about(subject).filter(actor=actor, reverted_at=None, at__gt=timezone.now() - _FRESH)
    return own.select_related(None).order_by("-at").first()
