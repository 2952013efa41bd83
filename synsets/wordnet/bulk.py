"""Read and write many of the wordnet's rows at once."""

from collections.abc import Iterable, Sequence

from django.db import models
from django.db.models.expressions import RawSQL

BATCH = 1000  # rows in one INSERT


def among(ids: Iterable[str]) -> RawSQL:
    """For `__in`. It is one parameter, where a list would be one for each id."""
    return RawSQL("SELECT unnest(%s::text[])", [list(ids)])


def update_rows(rows: Sequence[models.Model], fields: Iterable[str]) -> None:
    """Save these fields of stored objects of one model. An upsert is much quicker than `bulk_update`."""
    if rows:
        table = type(rows[0])._default_manager
        table.bulk_create(
            rows, BATCH, update_conflicts=True, unique_fields=["pk"], update_fields=list(fields)
        )
