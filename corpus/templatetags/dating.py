"""Show dates in both calendars, and places in a text."""

from functools import lru_cache
from typing import Any

from django import template
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from corpus.dates import Dating, ce_years, parse_date
from corpus.formats.document import Locator

register = template.Library()


@register.filter
def ah(year: int) -> str:
    return _hijri(year, year)


@register.filter
def ah_ce(year: int | None) -> str:
    """`255 AH / 868–869 CE`"""
    return _("Undated") if year is None or year == "" else _both(Dating(int(year), int(year)))


@register.filter
def dated(text: Any) -> str:
    """A text's date in full: a range if it is one, and marked if it is the author's death."""
    if (dating := parse_date(text.date)) is None:
        return ah_ce(text.year_ah)
    return _("d. %(date)s") % {"date": _both(dating)} if text.date_kind == "death" else _both(dating)


@register.filter
def bounds(period: Any) -> str:
    first, last = period.first_year, period.last_year
    if first is None:
        return _("all dates") if last is None else _("until %(date)s") % {"date": ah_ce(last)}
    return _("from %(date)s") % {"date": ah_ce(first)} if last is None else _both(Dating(first, last))


@register.filter
def century_name(century: int | str) -> str:
    if int(century) <= 0:
        return _("Undated") if int(century) < 0 else _("Before the Hijra")
    return _("Century %(number)s AH") % {"number": century}


@register.filter
def located(locator: Locator | None) -> str:
    if not locator:
        return ""
    numbers = {"major": locator.major, "minor": locator.minor}
    if locator.kind == "verse":
        return _("sura %(major)s, verse %(minor)s") % numbers
    return (_("vol. %(major)s, p. %(minor)s") if locator.major else _("p. %(minor)s")) % numbers


def _both(dating: Dating) -> str:
    return _in_both_calendars(dating, get_language())


@lru_cache(maxsize=4096)
def _in_both_calendars(dating: Dating, _language: str) -> str:
    first, last = dating.ce or (ce_years(dating.first)[0], ce_years(dating.last)[1])
    common_era = _("%(years)s CE") % {"years": _range(first, last)}
    return f"{_hijri(dating.first, dating.last)} / {common_era}"


def _hijri(first: int, last: int) -> str:
    if first < 0 < last:
        return f"{ah(first)} – {ah(last)}"
    return (_("%(years)s AH") if first > 0 else _("%(years)s BH")) % {"years": _range(abs(first), abs(last))}


def _range(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
