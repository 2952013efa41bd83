"""Regions and named periods."""

from typing import Any

from django.db import models
from django.utils.translation import get_language

from corpus.gazetteer import regions

# The bounds are the Hijra, the fall of the Umayyads and of Baghdad, and Napoleon in Egypt.
_PERIODS = [
    ("العصر الجاهلي", "Pre-Islamic", None, -1),
    ("صدر الإسلام والعصر الأموي", "Early Islamic and Umayyad", 1, 132),
    ("العصر العباسي", "Abbasid", 133, 656),
    ("العصر المملوكي والعثماني", "Mamluk and Ottoman", 657, 1213),
    ("العصر الحديث", "Modern", 1214, None),
]


class Named(models.Model):
    name_ar = models.CharField(max_length=100)
    name_en = models.CharField(max_length=100)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.name_ar if (get_language() or "").startswith("ar") else self.name_en


class Region(Named):
    key = models.CharField(primary_key=True, max_length=30)
    latitude = models.FloatField()
    longitude = models.FloatField()

    class Meta:
        ordering = ["longitude"]


class Period(Named):
    """Periods follow one another with no gap; the first has no start and the last no end."""

    first_year = models.SmallIntegerField(null=True)
    last_year = models.SmallIntegerField(null=True)

    class Meta:
        ordering = [models.F("first_year").asc(nulls_first=True)]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(first_year__lte=models.F("last_year")), name="period_runs_forwards"
            )
        ]

    @property
    def years(self) -> tuple[int, int]:
        """Its first and last year, with a far one for an open end."""
        return self.first_year or -9999, self.last_year or 9999


def create_regions_and_periods(**_: Any) -> None:
    """Run after each migration, as Django's own rows are made."""
    fields = ("key", "name_ar", "name_en", "latitude", "longitude")
    Region.objects.bulk_create(
        (Region(**{field: row[field] for field in fields}) for row in regions()), ignore_conflicts=True
    )
    if not Period.objects.exists():
        Period.objects.bulk_create(
            Period(name_ar=arabic, name_en=english, first_year=first, last_year=last)
            for arabic, english, first, last in _PERIODS
        )
