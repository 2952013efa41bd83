"""Page a long list without counting it, which would cost far more than fetching the page."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

LAST_PAGE = 2000  # beyond this, filters find things sooner than paging does


class Page(NamedTuple):
    rows: list[Any]
    previous: int | None
    next: int | None
    total: int | None  # known once the end is in sight


def page_of(rows: QuerySet[Any], number: int, size: int) -> Page:
    start = (number - 1) * size
    found = list(rows[start : start + size + 1])  # one more tells of a next page
    is_last = len(found) <= size
    total = start + len(found) if is_last and (found or not start) else None
    return Page(
        found[:size], number - 1 or None, None if is_last or number == LAST_PAGE else number + 1, total
    )
