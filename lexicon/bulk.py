"""Insert many rows with Postgres's COPY, several times faster than INSERT."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import connection, models
from psycopg import Copy


@contextmanager
def copying(statement: str) -> Iterator[Copy]:
    """Django leaves COPY's errors as the driver's own, which hides a full disk or a bad value."""
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        yield copy


def copy_values(model: type[models.Model], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with copying(f"COPY {model._meta.db_table} ({quoted(columns)}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def copy_rows(rows: Sequence[models.Model]) -> None:
    """Insert unsaved objects of one model, whose primary key is automatic."""
    if not rows:
        return
    fields = [field for field in rows[0]._meta.concrete_fields if not field.primary_key]
    columns = [(field.attname, isinstance(field, models.JSONField)) for field in fields]
    values = (
        [json.dumps(getattr(row, name)) if is_json else getattr(row, name) for name, is_json in columns]
        for row in rows
    )
    copy_values(type(rows[0]), [name for name, _ in columns], values)


def analyse(*tables: type[models.Model]) -> None:
    """Refresh the planner's statistics, so that the first queries after a load use the indexes."""
    with connection.cursor() as cursor:
        cursor.execute(f"ANALYZE {quoted(model._meta.db_table for model in tables)}")


def quoted(names: Iterable[str]) -> str:
    return ", ".join(map(connection.ops.quote_name, names))
