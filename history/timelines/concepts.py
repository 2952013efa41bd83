"""A concept through time: the words whose senses editors have linked to its synset."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Q

from history.charts.records import Level, Timeline
from history.charts.strands import COLOURS, Strand, oldest_first, sense_strands
from history.models import Edition, Entry
from history.published import current_editions, published_timelines
from history.timelines.stored import open_timelines
from lexicon.roles import Role, has_role
from synsets.models import Synset


@dataclass(frozen=True, slots=True)
class Expression:
    """One word for the concept. Its strand's levels are its share of the concept's uses."""

    word: str
    strand: Strand


def expressions_of(user: Any, synset: Synset) -> list[Expression]:
    """Oldest first. The team sees the entries as they stand; readers, what is published."""
    ids = [synset.pk, *Synset.objects.filter(merged_into=synset).values_list("pk", flat=True)]
    words = {
        id(strand): (timeline.document.word, strand)
        for timeline in _timelines(user, ids)
        for strand in sense_strands(timeline.document, timeline.senses)
        if strand.sense and strand.sense.synset in ids
    }
    strands = oldest_first([strand for _, strand in words.values()])
    totals = sum(
        (Counter({level.century: level.count for level in each.story.levels}) for each in strands),
        Counter[int](),
    )
    return [
        Expression(words[id(each)][0], _as_share(each, totals, place)) for place, each in enumerate(strands)
    ]


def _timelines(user: Any, ids: list[str]) -> list[Timeline]:
    if has_role(user, Role.LEXICOGRAPHER):
        return [opened.timeline for opened in open_timelines(Entry.objects.filter(_linked("content", ids)))]
    current = Edition.objects.filter(pk__in=current_editions().values("pk"))
    return published_timelines(current.filter(_linked("timeline__document", ids)))


def _linked(field: str, ids: list[str]) -> Q:
    return Q(*((f"{field}__contains", {"senses": [{"synset": each}]}) for each in ids), _connector=Q.OR)


def _as_share(strand: Strand, totals: Counter[int], place: int) -> Strand:
    levels = (
        Level(each.century, each.count, *[each.count / (totals[each.century] or 1)] * 3)
        for each in strand.story.levels
    )
    return replace(
        strand, story=replace(strand.story, levels=tuple(levels), antedatings=()), colour=place % COLOURS + 1
    )
