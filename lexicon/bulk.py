"""Insert many rows with Postgres's COPY, several times faster than INSERT."""

from collections.abc import Iterable, Sequence

from django.db import connection, models


def copy_values(model: type[models.Model], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    statement = (
        f"COPY {model._meta.db_table} ({', '.join(map(connection.ops.quote_name, columns))}) FROM STDIN"
    )
    with connection.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows:
            copy.write_row(row)


def analyse(*tables: type[models.Model]) -> None:
    """Refresh the planner's statistics, so that the first queries after a load use the indexes."""
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE " + ", ".join(model._meta.db_table for model in tables))
