"""Confirm, correct or reject single uses."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from corpus.current import current_corpus
from corpus.models import Text
from history.editing.entries import entry_of, locked_entry, subjects_of
from history.models import Entry, Judgement, State
from history.timelines.confirmed import quoted_uses
from history.timelines.words import token_at
from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require


@transaction.atomic
def judge(actor: User, word: str, text: int, offset: int, sense: str, seen: str | None = None) -> Entry:
    """`sense` is a key, `Judgement.REJECTED`, or empty to withdraw; `seen` is the verdict last seen."""
    require(actor, Role.EDITOR)
    entry = locked_entry(word)
    place = {"text_id": text, "offset": token_at(current_corpus(), text, offset).offset}
    standing = _standing(entry, place)
    if sense == standing:
        return entry
    if seen is not None and seen != standing:
        raise Stale(
            "Someone else has judged this use since you saw it. Reload the page to see their verdict."
        )
    _check(entry, place, sense)
    _write(entry, place, sense)
    record_change(
        actor,
        "entry.judge",
        subjects_of(entry),
        _logged(entry, place, standing),
        _logged(entry, place, sense),
    )
    return entry


@change_kind("entry.judge", _("Judged a use"))
def _undo(actor: User, change: Change) -> None:
    entry, place = entry_of(change), change.after["_place"]
    before, after = (
        entry.document.heirs().get(key, key) for key in (change.before["_sense"], change.after["_sense"])
    )
    judge(actor, entry.word, place["text_id"], place["offset"], before, seen=after)


def _standing(entry: Entry, place: dict[str, Any]) -> str:
    stored = entry.judgements.filter(**place).values_list("sense", flat=True).first() or ""
    return stored if stored == Judgement.REJECTED else entry.document.heirs().get(stored, "")


def _check(entry: Entry, place: dict[str, Any], sense: str) -> None:
    if sense not in ("", Judgement.REJECTED):
        entry.document.sense(sense)
    if any(use.place == (place["text_id"], place["offset"]) for use in quoted_uses(entry.document)):
        raise Refused("This use is one of the entry's quotations. Move or remove it in the entry.")


def _write(entry: Entry, place: dict[str, Any], sense: str) -> None:
    if sense:
        entry.judgements.update_or_create(**place, defaults={"sense": sense})
    else:
        entry.judgements.filter(**place).delete()
    entry.verdict_count, entry.state = entry.verdict_count + 1, State.DRAFT
    entry.save(update_fields=["verdict_count", "state", "changed_at"])


def _logged(entry: Entry, place: dict[str, Any], sense: str) -> dict[str, object]:
    gloss = "✗" if sense == Judgement.REJECTED else sense and entry.document.sense(sense).gloss
    title = Text.objects.get(pk=place["text_id"]).title
    return {"words": [title, gloss] if sense else [], "_place": place, "_sense": sense}
