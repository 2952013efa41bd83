"""Add and remove relations between synsets."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from lexicon.errors import Refused
from lexicon.models import Change, User
from synsets.formats.relations import BETWEEN_SYNSETS, UPWARD, Link, canonical
from synsets.models import Relation, Removal
from synsets.wordnet.lookup import link_of, require_synset
from synsets.wordnet.patches import KEYS, Patch, begin, editable

COLUMNS = KEYS[Relation]


@transaction.atomic
def add_relation(
    actor: User, source_id: str, kind: str, target_id: str, *, seen: int | None = None
) -> Change:
    """State that the target is the source's hypernym, part, opposite and so on. The inverse follows."""
    patch, source, target = begin(actor), editable(source_id, seen), editable(target_id)
    if kind not in BETWEEN_SYNSETS:
        raise Refused("There is no relation called %(kind)s.", kind=kind)
    if source == target:
        raise Refused("A synset cannot be related to itself.")
    link = canonical(Link(source.id, kind, target.id))
    if link.kind in UPWARD and source.pos != target.pos:
        raise Refused("The two synsets have different parts of speech.")
    if _stored(link):
        raise Refused("This relation is already there.")
    patch.add(new_relation(link))
    return patch.commit(actor, "relation.add")


@transaction.atomic
def remove_relation(
    actor: User, source_id: str, kind: str, target_id: str, *, seen: int | None = None
) -> Change:
    patch = begin(actor)
    relation = _stored(canonical(Link(editable(source_id, seen).id, kind, require_synset(target_id).id)))
    if relation is None:
        raise Refused("There is no such relation.")
    replace_links(patch, {relation: []})
    return patch.commit(actor, "relation.remove")


def replace_links(patch: Patch, replacements: Mapping[Relation, Sequence[Link]]) -> None:
    """Take out relations and state others instead, except any already there or joining a thing to itself."""
    new: dict[Link, Relation] = {}
    for relation, links in replacements.items():
        patch.delete(relation)
        patch.remember_removal(relation.source_id, Removal.Kind.RELATION, removal_value(link_of(relation)))
        new |= dict.fromkeys(map(canonical, links), relation)
    for link, old in new.items():
        if (link.source, link.source_word) != (link.target, link.target_word) and not _stored(link):
            patch.add(new_relation(link, kept=old.kept))


def new_relation(link: Link, **fields: object) -> Relation:
    return Relation(**_columns(link), **fields)


def removal_value(link: Link) -> str:
    return "|".join(link[1:])


def _stored(link: Link) -> Relation | None:
    return Relation.objects.filter(**_columns(link)).first()


def _columns(link: Link) -> dict[str, str]:
    return dict(zip(COLUMNS, link, strict=True))
