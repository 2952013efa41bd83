"""What a backup is: a zip of each table's rows, and the files of the runs that people see.

Rows travel as COPY text, so a backup needs no Postgres programs and suits any server version.
"""

from collections.abc import Callable

from django.apps import apps
from django.db import connection

Report = Callable[[int, int, str], None]

MANIFEST = "warraq-backup.json"


def own_tables() -> list[str]:
    """By their prefix, since a backup before an upgrade must save tables that the new code no longer has."""
    prefixes = ("django_", *(f"{config.label}_" for config in apps.get_app_configs()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def columns_of(table: str) -> list[str]:
    with connection.cursor() as cursor:
        return [column.name for column in connection.introspection.get_table_description(cursor, table)]
