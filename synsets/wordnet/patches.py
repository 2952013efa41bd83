"""Every edit of the wordnet is a patch, logged as its rows before and after."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from django.db import models
from django.db.models import Exists, F, OuterRef
from django.db.models.functions import Now

from lexicon.arabic.spelling import bare
from lexicon.bulk import copy_rows
from lexicon.changes import check_revision
from lexicon.errors import Refused
from lexicon.models import Change, User
from lexicon.roles import Role, require
from synsets.formats.hierarchy import find_loop
from synsets.formats.relations import HIERARCHIES
from synsets.models import Member, Relation, Removal, Synset, WordnetSource
from synsets.wordnet.bulk import BATCH, among, update_rows
from synsets.wordnet.lookup import parents_above, require_synset
from synsets.wordnet.summaries import summarise
from workers.locks import take_turn

Row = dict[str, Any]
Rows = dict[str, list[Any]]

KEYS: dict[type[models.Model], tuple[str, ...]] = {
    WordnetSource: ("id",),
    Synset: ("id",),
    Member: ("synset_id", "lemma"),
    Relation: ("source_id", "kind", "target_id", "source_word", "target_word"),
    Removal: ("synset_id", "kind", "value"),
}
_FIELDS = {model: [f.attname for f in model._meta.concrete_fields if not f.primary_key] for model in KEYS}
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
        return commit_all(actor, kind, [self])[0]

    def _logged(self, actor: User, kind: str) -> Change:
        if not self:
            raise Refused("This changes nothing.")
        before = _by_table(
            [*_whole(self.deleted), *((row, _key(row) | old) for row, old in self.changed.items())]
        )
        changed = ((row, _values(row, [*KEYS[type(row)], *old])) for row, old in self.changed.items())
        after = _by_table([*_whole(self.added), *changed])
        before["summary"], after["summary"] = summarise(before), summarise(after)
        return Change(
            actor=actor, kind=kind, subjects=["wordnet", *self._subjects()], before=before, after=after
        )

    def _write(self) -> None:
        for model in KEYS:
            table = model._default_manager
            if doomed := [row.pk for row in self.deleted if isinstance(row, model)]:
                table.filter(pk__in=doomed).delete()
            copy_rows([row for row in self.added if isinstance(row, model)])
            changed = {row: old for row, old in self.changed.items() if isinstance(row, model)}
            update_rows(list(changed), {name for old in changed.values() for name in old})

    def _synsets(self) -> list[str]:
        rows = [*self.added, *self.deleted, *self.changed]
        synsets = {row.id for row in rows if isinstance(row, Synset)}
        synsets |= {vars(row).get(end, "") for row in rows for end in ("synset_id", "source_id", "target_id")}
        return sorted(synsets - {""})

    def _subjects(self) -> list[str]:
        """A large import is not listed on every page it touched; its members name it as their source."""
        if len(synsets := self._synsets()) > _MOST_SUBJECTS:
            return []
        lemmas = {row.lemma for row in [*self.added, *self.deleted, *self.changed] if isinstance(row, Member)}
        # The page of an unvowelled word has the history of all its vowellings.
        words = sorted({*lemmas, *map(bare, lemmas)})
        subjects = [f"synset:{synset}" for synset in synsets] + [f"word:{word}" for word in words]
        return subjects if len(subjects) <= _MOST_SUBJECTS else []


def commit_all(actor: User, kind: str, patches: Sequence[Patch]) -> list[Change]:
    """Write patches that touch different rows in one go, and log each as a change of its own."""
    changes, whole = [patch._logged(actor, kind) for patch in patches], Patch()
    for patch in patches:
        whole.added += patch.added
        whole.deleted += patch.deleted
        whole.changed |= patch.changed
    whole._write()
    _refuse_loops([row for row in whole.added if isinstance(row, Relation)])
    _refuse_use_of_retired(synsets := whole._synsets())
    Synset.objects.filter(id__in=among(synsets)).update(revision=F("revision") + 1, revised_at=Now())
    return Change.objects.bulk_create(changes, BATCH)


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
    return in_use(synset)


def in_use(synset: Synset) -> Synset:
    if synset.retired:
        raise Refused("The synset %(id)s is retired.", id=synset.id)
    return synset


def _refuse_loops(added: list[Relation]) -> None:
    for kinds in HIERARCHIES:
        links = [
            (link.source_id, link.target_id) for link in added if link.kind in kinds and not link.source_word
        ]
        parents = parents_above({target for _, target in links}, kinds) if links else {}
        if loop := find_loop(parents, dict.fromkeys(links, 0)):
            raise Refused("This would close a loop: %(loop)s.", loop=" → ".join(loop))


def _refuse_use_of_retired(ids: list[str]) -> None:
    if not (
        retired := list(Synset.objects.filter(id__in=among(ids), retired=True).values_list("id", flat=True))
    ):
        return
    links, this = Relation.objects.filter(source_word=""), OuterRef("pk")
    uses = (Member.objects.filter(synset=this), links.filter(source=this), links.filter(target=this))
    for use in uses:
        if synset := Synset.objects.filter(Exists(use), id__in=among(retired)).first():
            raise Refused("This would leave members or relations on the retired synset %(id)s.", id=synset.id)


def _key(row: models.Model) -> Row:
    return _values(row, KEYS[type(row)])


def _whole(rows: list[models.Model]) -> Iterator[tuple[models.Model, Row]]:
    """Each row's key, and its other fields that are not empty."""
    for row in rows:
        keys, held = KEYS[type(row)], vars(row)
        yield row, _values(row, [name for name in _FIELDS[type(row)] if held[name] or name in keys])


def _values(row: models.Model, names: Iterable[str]) -> Row:
    held = vars(row)
    return {name: value.isoformat() if isinstance(value := held[name], datetime) else value for name in names}


def _by_table(rows: list[tuple[models.Model, Row]]) -> Rows:
    tables: Rows = {}
    for row, values in rows:
        tables.setdefault(str(row._meta.model_name), []).append(values)
    return tables
