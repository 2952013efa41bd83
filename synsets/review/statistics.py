"""The dashboard's figures: coverage and growth, who decided what, and how often proposals are right."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from django.db import connection
from django.db.models import Count, Q
from django.db.models.functions import TruncDate
from django.utils import timezone

from synsets.models import Synset, Verdict, Vote
from synsets.remembered import remembered, wordnet_stamp

DAYS = 30
_COVERAGE = """
    SELECT s.pos, s.domain, count(*), sum(m.members), sum(m.added), sum(m.recent),
        count(*) FILTER (WHERE m.added = m.members)
    FROM (
        SELECT synset_id, count(*) AS members, count(*) FILTER (WHERE source <> 'awn') AS added,
            count(*) FILTER (WHERE source <> 'awn' AND added_at > %s) AS recent
        FROM synsets_member GROUP BY synset_id
    ) m JOIN synsets_synset s ON s.id = m.synset_id GROUP BY 1, 2
"""
_RATES = """
    SELECT {group}, count(*), avg((verdict = 'accepted')::int)::float, avg(score) FROM synsets_decision {join}
    GROUP BY 1 ORDER BY 1 {order}
"""


@dataclass(slots=True)
class Coverage:
    name: str
    synsets: int = 0
    covered: int = 0
    members: int = 0
    added: int = 0  # members that Arabic WordNet did not have
    recent: int = 0  # those of them added in the last `DAYS` days
    newly_covered: int = 0

    @property
    def share(self) -> float:
        return self.covered / self.synsets if self.synsets else 0


@dataclass(frozen=True, slots=True)
class Rate:
    name: Any
    decisions: int
    accepted: float
    expected: float | None  # the mean score, which `accepted` matches if the scores are calibrated


@dataclass(frozen=True, slots=True)
class Day:
    reviewer: str
    day: date
    accepted: int
    rejected: int


def coverage() -> dict[str, list[Coverage]]:
    """By part of speech and by domain."""
    since = _first_midnight()
    return remembered(("coverage", since, wordnet_stamp()), lambda: _coverage(since))


def _first_midnight() -> datetime:
    return timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=DAYS - 1)


def _coverage(since: datetime) -> dict[str, list[Coverage]]:
    with connection.cursor() as cursor:
        cursor.execute(_COVERAGE, [since])
        counts = {(pos, domain): figures for pos, domain, *figures in cursor.fetchall()}
    tables: dict[str, dict[str, Coverage]] = {"pos": {}, "domain": {}}
    for pos, domain, synsets in Synset.objects.active().values_list("pos", "domain").annotate(n=Count("*")):
        figures = [synsets, *counts.get((pos, domain), [0] * 5)]
        for by, name in (("pos", pos), ("domain", domain)):
            row = tables[by].setdefault(name, Coverage(name))
            for field, figure in zip(
                ("synsets", "covered", "members", "added", "recent", "newly_covered"), figures, strict=True
            ):
                setattr(row, field, getattr(row, field) + int(figure))
    return {by: sorted(rows.values(), key=lambda row: -row.synsets) for by, rows in tables.items()}


def rates_by_method() -> list[Rate]:
    return _rates(_RATES.format(group="method", join=", unnest(methods) method", order="ASC"))


def rates_by_score() -> list[Rate]:
    """Named by the band's lower bound, in percent."""
    band = "least(floor(score * 10), 9)::int * 10"
    return _rates(_RATES.format(group=band, join="WHERE score IS NOT NULL", order="DESC"))


def _rates(query: str) -> list[Rate]:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return [Rate(*row) for row in cursor.fetchall()]


def votes_by_day() -> list[Day]:
    votes = Vote.objects.filter(at__gte=_first_midnight())
    counts = {verdict: Count("pk", filter=Q(verdict=verdict)) for verdict in Verdict.values}
    days = votes.annotate(day=TruncDate("at")).values_list("reviewer__username", "day").annotate(**counts)
    return [Day(*row) for row in days.order_by("reviewer__username", "day")]
