"""Rename the periods and move their bounds."""

import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import zip_longest

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from corpus.dates import EARLIEST, this_year
from corpus.models import Period
from lexicon.changes import change_kind, record_change
from lexicon.errors import Refused, Stale
from lexicon.models import Change, User
from lexicon.roles import Role, require

MOST_PERIODS = 30


@dataclass(frozen=True, slots=True)
class PeriodEdit:
    """A period begins where the one before it ends, so only its last year is given."""

    name_ar: str
    name_en: str
    last_year: int | None


def current_periods() -> list[PeriodEdit]:
    return [PeriodEdit(*row) for row in Period.objects.values_list("name_ar", "name_en", "last_year")]


def revision_of(periods: Sequence[PeriodEdit]) -> int:
    return zlib.crc32(repr(list(periods)).encode())


@transaction.atomic
def set_periods(actor: User, periods: Sequence[PeriodEdit], seen: int | None = None) -> None:
    require(actor, Role.ADMIN)
    rows = list(Period.objects.select_for_update())
    before, after = current_periods(), _in_order(periods)
    if seen is not None and seen != revision_of(before):
        raise Stale("Someone else changed the periods after you opened them.")
    if after != before:
        _save(rows, after)
        logged = [[asdict(period) for period in side] for side in (before, after)]
        record_change(actor, "periods.set", subjects=["periods"], before=logged[0], after=logged[1])


def _in_order(periods: Sequence[PeriodEdit]) -> list[PeriodEdit]:
    ends = [period.last_year for period in periods]
    if ends.count(None) != 1:
        raise Refused("Exactly one period, the latest, must have no last year.")
    if len(set(ends)) < len(ends) or len(ends) > MOST_PERIODS:
        raise Refused(
            "There can be up to %(count)s periods, each with its own last year.", count=MOST_PERIODS
        )
    if any(end == 0 or not EARLIEST <= end <= this_year() for end in ends if end is not None):
        raise Refused("A last year is a past year AH. There is no year 0: the year before the Hijra is -1.")
    return sorted(periods, key=lambda period: period.last_year or this_year() + 1)


def _save(rows: list[Period], periods: list[PeriodEdit]) -> None:
    first = None
    for row, period in zip_longest(rows, periods):
        if period is None:
            row.delete()
            continue
        Period(pk=row.pk if row else None, first_year=first, **asdict(period)).save()
        first = period.last_year and (period.last_year + 1 or 1)


@change_kind("periods.set", _("Changed the periods"))
def undo(actor: User, change: Change) -> None:
    before, after = (
        [PeriodEdit(**period) for period in side or ()] for side in (change.before, change.after)
    )
    set_periods(actor, before, seen=revision_of(after))
