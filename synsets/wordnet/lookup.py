"""Find synsets, and walk the hierarchy above them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db import connection
from django.db.models import QuerySet
from django.http import Http404

from lexicon.errors import Refused
from synsets.formats.hierarchy import reached_from
from synsets.formats.ids import is_ili, names_a_synset, parse_id, spellings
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


def synsets_called(text: str) -> QuerySet[Synset]:
    """The synset with this id, in any of its usual spellings, or with this ILI."""
    if is_ili(text := text.strip().lower()):
        return Synset.objects.filter(ili=text)
    synset_id = parse_id(text)
    return Synset.objects.filter(id__in=spellings(synset_id) if synset_id else ())


def find_synset(text: str) -> Synset | None:
    return synsets_called(text).first() if names_a_synset(text) else None


def synset_or_404(text: str) -> Synset:
    if (synset := find_synset(text)) is None:
        raise Http404
    return synset


def require_synset(text: str) -> Synset:
    if (synset := find_synset(text)) is None:
        raise Refused("There is no synset %(id)s.", id=text)
    return synset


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
