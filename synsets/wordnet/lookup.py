"""Find synsets, and walk the hierarchy above them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db import connection

from lexicon.errors import Refused
from synsets.formats.hierarchy import reached_from
from synsets.formats.ids import is_ili, parse_id, spellings
from synsets.formats.relations import UPWARD, Link
from synsets.models import Relation, Synset

# UNION drops rows already seen, so the walk ends whatever the data.
_ABOVE = """
    WITH RECURSIVE above(source_id, target_id) AS (
        SELECT source_id, target_id FROM synsets_relation
        WHERE source_id = ANY(%(ids)s) AND kind = ANY(%(kinds)s) AND source_word = ''
        UNION
        SELECT r.source_id, r.target_id FROM synsets_relation r JOIN above ON r.source_id = above.target_id
        WHERE r.kind = ANY(%(kinds)s) AND r.source_word = ''
    )
    SELECT source_id, target_id FROM above ORDER BY 1, 2
"""


def find_synset(text: str) -> Synset | None:
    """The synset with this id, in any of its usual spellings, or with this ILI."""
    text = text.strip().lower()
    if is_ili(text):
        return Synset.objects.filter(ili=text).first()
    synset_id = parse_id(text)
    return Synset.objects.filter(id__in=spellings(synset_id)).first() if synset_id else None


def require_synset(text: str) -> Synset:
    if (synset := find_synset(text)) is None:
        raise Refused("There is no synset %(id)s.", id=text)
    return synset


def hypernyms_of(ids: Iterable[str]) -> dict[str, list[Synset]]:
    """The direct hypernyms of each synset, with their members."""
    found: dict[str, list[Synset]] = {synset_id: [] for synset_id in ids}
    links = Relation.objects.filter(source__in=list(found), kind__in=UPWARD).order_by("target_id")
    for link in links.select_related("target").prefetch_related("target__members"):
        found[link.source_id].append(link.target)
    return found


def parents_above(ids: Iterable[str], kinds: Sequence[str] = UPWARD) -> dict[str, list[str]]:
    """The parents of these synsets and of everything above them."""
    parents: dict[str, list[str]] = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(_ABOVE, {"ids": list(ids), "kinds": list(kinds)})
        for child, parent in cursor.fetchall():
            parents[child].append(parent)
    return parents


def ancestors(synset_id: str) -> list[str]:
    """Each hypernym at any distance, once, nearest first."""
    return [other for other in reached_from(synset_id, parents_above([synset_id])) if other != synset_id]


def link_of(relation: Relation) -> Link:
    return Link(
        relation.source_id, relation.kind, relation.target_id, relation.source_word, relation.target_word
    )
