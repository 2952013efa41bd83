"""Every edit of the wordnet is a patch: rows before and rows after. Swapping the two undoes it."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db import models, transaction
from django.db.models import F, Q

from lexicon.arabic.spelling import bare
from lexicon.changes import check_revision, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.formats.hierarchy import loop_closed_by
from synsets.formats.relations import HIERARCHIES
from synsets.models import Member, Relation, Removal, Synset, WordnetSource
from synsets.wordnet.copying import copy_rows
from synsets.wordnet.lookup import parents_above, require_synset
from synsets.wordnet.summaries import summarise
from workers.locks import take_turn

Row = dict[str, Any]
Rows = dict[str, list[Any]]

_KEYS: dict[type[models.Model], tuple[str, ...]] = {
    WordnetSource: ("id",),
    Synset: ("id",),
    Member: ("synset_id", "lemma"),
    Relation: ("source_id", "kind", "target_id", "source_word", "target_word"),
    Removal: ("synset_id", "kind", "value"),
}
_MOST_SUBJECTS = 500


class Patch:
    """Rows to add, delete and change. Nothing is written until `commit`."""

    def __init__(self) -> None:
        self.added: list[Any] = []
        self.deleted: list[Any] = []
        self.changed: dict[Any, Row] = {}  # each object, with the old values of its changed fields

    def __bool__(self) -> bool:
        return bool(self.added or self.deleted or self.changed)

    def add(self, row: models.Model) -> None:
        self.added.append(row)

    def delete(self, row: models.Model) -> None:
        self.deleted.append(row)

    def change(self, row: models.Model, **values: object) -> None:
        for name, value in values.items():
            if getattr(row, name) != value:
                self.changed.setdefault(row, {}).setdefault(name, getattr(row, name))
                setattr(row, name, value)

    def remember_removal(self, synset_id: str, kind: str, value: str = "") -> None:
        removal = {"synset_id": synset_id, "kind": kind, "value": value}
        if not Removal.objects.filter(**removal).exists():
            self.add(Removal(**removal))

    def commit(self, actor: User, kind: str) -> Change:
        if not self:
            raise Refused("This changes nothing.")
        before = _by_table(
            [*_whole(self.deleted), *((row, _key(row) | old) for row, old in self.changed.items())]
        )
        changed = ((row, _values(row, [*_KEYS[type(row)], *old])) for row, old in self.changed.items())
        after = _by_table([*_whole(self.added), *changed])
        before["summary"], after["summary"] = summarise(before), summarise(after)
        self._write()
        synsets, words = self._subjects()
        _refuse_loops([row for row in self.added if isinstance(row, Relation)])
        _refuse_use_of_retired(synsets)
        Synset.objects.filter(id__in=synsets).update(revision=F("revision") + 1)
        subjects = [f"synset:{synset}" for synset in synsets] + [f"word:{word}" for word in words]
        # A large import is not listed on every page it touched; its members name it as their source.
        subjects = ["wordnet", *(subjects if len(subjects) <= _MOST_SUBJECTS else [])]
        return record_change(actor, kind, subjects=subjects, before=before, after=after)

    def _write(self) -> None:
        for model in _KEYS:
            table = model._default_manager
            if doomed := [row.pk for row in self.deleted if isinstance(row, model)]:
                table.filter(pk__in=doomed).delete()
            copy_rows([row for row in self.added if isinstance(row, model)])
        for row, old in self.changed.items():
            row.save(update_fields=list(old))

    def _subjects(self) -> tuple[list[str], list[str]]:
        rows = [*self.added, *self.deleted, *self.changed]
        synsets = {row.id for row in rows if isinstance(row, Synset)}
        synsets |= {getattr(row, end, "") for row in rows for end in ("synset_id", "source_id", "target_id")}
        lemmas = {row.lemma for row in rows if isinstance(row, Member)}
        # The page of an unvowelled word has the history of all its vowellings.
        return sorted(synsets - {""}), sorted({*lemmas, *map(bare, lemmas)})


def begin(actor: User, role: Role = Role.LEXICOGRAPHER) -> Patch:
    """Start an edit, inside a transaction. Edits take turns: two at once could close a loop unseen."""
    require(actor, role)
    lock_wordnet()
    return Patch()


def lock_wordnet() -> None:
    take_turn("wordnet")


def editable(synset_id: str, seen: int | None = None) -> Synset:
    synset = require_synset(synset_id)
    if seen is not None:
        check_revision(synset, seen)
    if synset.retired:
        raise Refused("The synset %(id)s is retired.", id=synset.id)
    return synset


@transaction.atomic
def undo(actor: User, change: Change) -> Change:
    """Put back what a change replaced, unless later work stands on it."""
    before, after = change.before or {}, change.after or {}
    is_import = "wordnetsource" in after or change.kind == "wordnet.import"
    patch = begin(actor, Role.EDITOR if is_import else Role.LEXICOGRAPHER)
    for model in _KEYS:
        table = str(model._meta.model_name)
        _reverse(patch, model, before.get(table, []), after.get(table, []))
    return patch.commit(actor, "wordnet.undo")


def _reverse(patch: Patch, model: Any, before: list[Row], after: list[Row]) -> None:
    names = _KEYS[model]
    old, new = ({tuple(row[name] for name in names): row for row in rows} for rows in (before, after))
    present = model.objects.filter(**{f"{names[0]}__in": {key[0] for key in old | new}})
    current = {tuple(_key(row).values()): row for row in present}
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


def _refuse_loops(added: list[Relation]) -> None:
    for kinds in HIERARCHIES:
        links = [link for link in added if link.kind in kinds and not link.source_word]
        parents = parents_above({link.target_id for link in links}, kinds) if links else {}
        for link in links:
            if loop := loop_closed_by(link.source_id, link.target_id, parents):
                raise Refused("This would close a loop: %(loop)s.", loop=" → ".join(loop))


def _refuse_use_of_retired(ids: list[str]) -> None:
    for synset in Synset.objects.filter(id__in=ids, retired=True):
        links = Relation.objects.filter(Q(source=synset) | Q(target=synset), source_word="")
        if synset.members.exists() or links.exists():
            raise Refused("This would leave members or relations on the retired synset %(id)s.", id=synset.id)


def _key(row: models.Model) -> Row:
    return _values(row, _KEYS[type(row)])


def _whole(rows: list[models.Model]) -> Iterator[tuple[models.Model, Row]]:
    """Each row's fields that are not empty, and its key."""
    for row in rows:
        values = _values(row, (field.attname for field in row._meta.concrete_fields if not field.primary_key))
        yield row, _key(row) | {name: value for name, value in values.items() if value}


def _values(row: models.Model, names: Iterable[str]) -> Row:
    values = ((name, getattr(row, name)) for name in names)
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in values}


def _by_table(rows: list[tuple[models.Model, Row]]) -> Rows:
    tables: Rows = {}
    for row, values in rows:
        tables.setdefault(str(row._meta.model_name), []).append(values)
    return tables
