"""A synset's relations, named and grouped, and its place in the hierarchy."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from synsets.formats.relations import INVERSE, UPWARD, Link
from synsets.models import Member, Relation, Synset
from synsets.models.wordnet import has_pos
from synsets.wordnet.bulk import among
from synsets.wordnet.links import COLUMNS
from synsets.wordnet.lookup import parents_above

# In the order shown. Each names what the other synset is to this one.
LABELS: dict[str, Any] = {
    "hypernym": _("Broader"),
    "instance_hypernym": _("Instance of"),
    "hyponym": _("Narrower"),
    "instance_hyponym": _("Instances"),
    "holo_part": _("Part of"),
    "mero_part": _("Parts"),
    "holo_member": _("Belongs to"),
    "mero_member": _("Consists of"),
    "holo_substance": _("Substance of"),
    "mero_substance": _("Made of"),
    "antonym": _("Opposite"),
    "similar": _("Similar"),
    "also": _("See also"),
    "attribute": _("Attribute and value"),
    "entails": _("Entails"),
    "is_entailed_by": _("Entailed by"),
    "causes": _("Causes"),
    "is_caused_by": _("Caused by"),
    "domain_topic": _("Field"),
    "has_domain_topic": _("Terms of this field"),
    "domain_region": _("Used in"),
    "has_domain_region": _("Terms of this region"),
    "exemplifies": _("Usage"),
    "is_exemplified_by": _("Terms with this usage"),
    "derivation": _("Derived forms"),
    "pertainym": _("Pertains to"),
    "participle": _("Participle of"),
}
_FIRST_SHOWN, _MOST_SHOWN = 8, 1000  # of one kind
_ORDER = {kind: place for place, kind in enumerate(LABELS)}


@dataclass(frozen=True, slots=True)
class Neighbour:
    link: Link  # as seen from this synset
    synset: Synset


@dataclass(frozen=True, slots=True)
class Group:
    kind: str
    neighbours: list[Neighbour]
    total: int

    @property
    def label(self) -> str:
        return LABELS.get(self.kind, self.kind.replace("_", " "))

    @property
    def hidden(self) -> int:
        return self.total - len(self.neighbours)


def links_from(synset: Synset) -> list[Link]:
    """Every relation of the synset, turned so that it is the source."""
    relations = Relation.objects.filter(Q(source=synset) | Q(target=synset)).order_by("id")
    stored = list(map(Link._make, relations.values_list(*COLUMNS)))
    links = [link for link in stored if link.source == synset.id]
    links += [link.inverse() for link in stored if link.source != synset.id and link.kind in INVERSE]
    return sorted(links, key=lambda link: (_ORDER.get(link.kind, len(_ORDER)), link.kind))


def relation_groups(synset: Synset, in_full: bool = False) -> list[Group]:
    """The neighbours by kind of relation, those with Arabic words first."""
    by_kind: dict[str, dict[str, Link]] = {}
    most = _MOST_SHOWN if in_full else _FIRST_SHOWN
    for link in links_from(synset):
        by_kind.setdefault(link.kind, {}).setdefault(link.target, link)
    targets = {target for links in by_kind.values() for target in links}
    arabic = set(
        Member.objects.filter(synset__in=among(targets)).order_by().values_list("synset_id", flat=True)
    )
    shown = {kind: sorted(links, key=lambda id_: id_ not in arabic)[:most] for kind, links in by_kind.items()}
    synsets = Synset.objects.prefetch_related("members").in_bulk(
        {id_ for ids in shown.values() for id_ in ids}
    )
    return [
        Group(kind, [Neighbour(by_kind[kind][id_], synsets[id_]) for id_ in ids], len(by_kind[kind]))
        for kind, ids in shown.items()
    ]


def path_from_top(synset_id: str) -> list[str]:
    """The chain of first hypernyms, from the most general down to this synset."""
    parents, path = parents_above([synset_id]), [synset_id]
    while above := [parent for parent in parents.get(path[0], []) if parent not in path]:
        path.insert(0, above[0])
    return path


def children_of(synset_id: str) -> QuerySet[Synset]:
    below = Relation.objects.filter(target=synset_id, kind__in=UPWARD)
    return _branches(Synset.objects.filter(id__in=below.values("source_id"))).order_by(
        "-arabic", "english", "id"
    )


def tops(pos: str) -> QuerySet[Synset]:
    """Synsets with no hypernym, the largest branches first."""
    placed = Relation.objects.filter(source=OuterRef("pk"), kind__in=UPWARD)
    # Found first, so that the long scan is not repeated for the count and for each page.
    ids = among(Synset.objects.filter(has_pos("id", pos), ~Exists(placed)).values_list("id", flat=True))
    return _branches(Synset.objects.active().filter(id__in=ids)).order_by("-children", "id")


def _branches(synsets: QuerySet[Synset]) -> QuerySet[Any]:
    below = Relation.objects.filter(target=OuterRef("pk"), kind__in=UPWARD).values("target")
    return synsets.prefetch_related("members").annotate(
        children=Coalesce(Subquery(below.annotate(count=Count("id")).values("count")), 0),
        arabic=Exists(Member.objects.filter(synset=OuterRef("pk"))),
    )
