"""Mark a passage as not the author's own, and take a mark away."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from corpus.bodies import slices
from corpus.formats.document import NOT_AUTHORS
from corpus.models import Span, Text
from corpus.texts.editing import text_ids
from corpus.texts.storing import record_text_change
from lexicon.changes import change_kind
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

_SHOWN = 60


@transaction.atomic
def mark_passage(actor: User, text_id: int, start: int, end: int, kind: str, note: str = "") -> Span:
    """Marking the same passage twice marks it once."""
    require(actor, Role.EDITOR)
    text = Text.objects.get(pk=text_id)
    if kind not in NOT_AUTHORS:
        raise Refused("A passage can be marked as a later addition or as a quotation.")
    if not 0 <= start < end <= text.length:
        raise Refused("The passage does not lie within the text.")
    span, created = Span.objects.get_or_create(
        text=text, start=start, end=end, kind=kind, defaults={"note": note, "marked_by": actor}
    )
    if created:
        record_text_change(actor, "passage.mark", [text], after=_logged(span))
    return span


@transaction.atomic
def unmark_passage(actor: User, span_id: int) -> Text:
    require(actor, Role.EDITOR)
    span = Span.objects.select_for_update().get(pk=span_id, kind__in=NOT_AUTHORS)
    record_text_change(actor, "passage.unmark", [span.text], before=_logged(span))
    span.delete()
    return span.text


def excerpts(places: list[tuple[int, int, int]], shown: int = _SHOWN) -> list[str]:
    """Each passage, or its first and last words if it is long."""
    heads = slices([(text, start, min(end, start + 2 * shown)) for text, start, end in places])
    tails = slices([(text, max(start, end - shown), end) for text, start, end in places])
    return [
        head if end - start <= 2 * shown else f"{head[:shown].rpartition(' ')[0]} … {tail.partition(' ')[2]}"
        for head, tail, (_text, start, end) in zip(heads, tails, places, strict=True)
    ]


def _logged(span: Span) -> dict[str, Any]:
    (passage,) = excerpts([(span.text_id, span.start, span.end)])
    return {"passage": passage, "kind": span.kind, "start": span.start, "end": span.end, "note": span.note}


@change_kind("passage.mark", _("Marked a passage"))
def undo_marking(actor: User, change: Change) -> None:
    logged: Any = change.after
    place = {name: logged[name] for name in ("start", "end", "kind")}
    if (span := Span.objects.filter(text_id=text_ids(change)[0], **place).first()) is None:
        raise Stale("This mark has already been taken away.")
    unmark_passage(actor, span.pk)


@change_kind("passage.unmark", _("Took a mark off a passage"))
def undo_unmarking(actor: User, change: Change) -> None:
    logged: Any = change.before
    mark = {name: logged[name] for name in ("start", "end", "kind", "note")}
    mark_passage(actor, text_ids(change)[0], **mark)
