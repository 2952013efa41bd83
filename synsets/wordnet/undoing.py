"""Undo a patch by swapping its rows before and after."""

from typing import Any

from django.db import transaction

from lexicon.errors import Stale
from lexicon.models import Change, User
from lexicon.roles import Role
from synsets.wordnet.bulk import among
from synsets.wordnet.patches import KEYS, Patch, Row, begin


@transaction.atomic
def undo(actor: User, change: Change) -> Change:
    """Put back what a change replaced, unless later work stands on it."""
    before, after = change.before or {}, change.after or {}
    is_import = "wordnetsource" in after or change.kind == "wordnet.import"
    patch = begin(actor, Role.EDITOR if is_import else Role.LEXICOGRAPHER)
    for model in KEYS:
        table = str(model._meta.model_name)
        _reverse(patch, model, before.get(table, []), after.get(table, []))
    return patch.commit(actor, "wordnet.undo")


def _reverse(patch: Patch, model: Any, before: list[Row], after: list[Row]) -> None:
    if not (before or after):
        return
    names = KEYS[model]
    old, new = ({tuple(row[name] for name in names): row for row in rows} for rows in (before, after))
    present = model.objects.filter(**{f"{names[0]}__in": among({key[0] for key in old | new})})
    current = {tuple(getattr(row, name) for name in names): row for row in present}
    for key in old | new:
        row = current.get(key)
        if (row is None) == (key in new) or (key in old and key in new and _differs(row, new[key])):
            raise Stale(
                "%(what)s has changed since. Undo the later change first.", what=" ".join(key).strip()
            )
        if row is None:
            patch.add(model(**old[key]))
        elif key in old:
            patch.change(row, **old[key])
        else:
            patch.delete(row)


def _differs(row: Any, expected: Row) -> bool:
    # Later additions shift the order without conflicting with anything.
    return any(getattr(row, name) != value for name, value in expected.items() if name != "order")
