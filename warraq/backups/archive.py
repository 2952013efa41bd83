"""Write and read a backup: a zip of each table's rows, and the files of the runs that people see.

Rows travel as COPY text, so a backup needs no Postgres programs and suits any server version.
"""

import io
import json
import shutil
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from lexicon.errors import BadInput
from lexicon.formats.saving import replacing
from workers.models import runs_folder

Report = Callable[[int, int, str], None]

_MANIFEST = "warraq-backup.json"
_NOT_SAVED = {"django_migrations", "django_session", "synsets_claim", "workers_shard"}
_CURRENT_RUNS = "SELECT id FROM workers_run WHERE is_current"
_quote = connection.ops.quote_name


def write_backup(path: Path, report: Report) -> None:
    """One snapshot, so people can go on working."""
    with (
        replacing(path) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        transaction.atomic(durable=True),
        connection.cursor() as cursor,
    ):
        draft.chmod(0o600)
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        tables = {name: _columns(cursor, name) for name in _own_tables() if name not in _NOT_SAVED}
        migrations = sorted(MigrationRecorder(connection).applied_migrations())
        archive.writestr(_MANIFEST, json.dumps({"migrations": migrations, "tables": tables}))
        for done, (table, columns) in enumerate(tables.items()):
            report(done, len(tables), table)
            with (
                archive.open(f"tables/{table}", "w", force_zip64=True) as member,
                io.BufferedWriter(member, 1 << 20) as file,
                cursor.copy(f"COPY ({_rows_to_save(table, columns)}) TO STDOUT") as rows,
            ):
                file.writelines(rows)
        cursor.execute("SELECT key FROM workers_run WHERE is_current")
        for (key,) in cursor.fetchall():
            for file_path in sorted((runs_folder() / key.hex).rglob("*")):
                archive.write(file_path, file_path.relative_to(runs_folder().parent), zipfile.ZIP_STORED)


def restore_backup(path: Path, report: Report) -> None:
    """Replace everything in one transaction, so that a damaged file changes nothing."""
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            _restore_run_files(archive)
            with transaction.atomic():
                _rebuild_tables([tuple(migration) for migration in manifest["migrations"]], path)
                _fill_tables(archive, manifest["tables"], report)
                call_command("migrate", verbosity=0, skip_checks=True)
    except (
        zipfile.BadZipFile,
        zlib.error,
        KeyError,
        ValueError,
        TypeError,
        DataError,
        IntegrityError,
    ) as error:
        raise BadInput("This is not a Warraq backup, or it is damaged.", file=str(path)) from error


def _own_tables() -> list[str]:
    """By their prefix, since a backup before an upgrade must save tables that the new code no longer has."""
    prefixes = ("django_", *(f"{config.label}_" for config in apps.get_app_configs()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def _columns(cursor: Any, table: str) -> list[str]:
    return [column.name for column in connection.introspection.get_table_description(cursor, table)]


def _rows_to_save(table: str, columns: list[str]) -> str:
    query = f"SELECT {', '.join(map(_quote, columns))} FROM {_quote(table)}"
    if table == "workers_run":
        return f"{query} WHERE is_current"
    return f"{query} WHERE run_id IS NULL OR run_id IN ({_CURRENT_RUNS})" if "run_id" in columns else query


def _restore_run_files(archive: zipfile.ZipFile) -> None:
    for name in archive.namelist():
        # A run's files never change, and those already here may be mapped into a server's memory.
        if PurePosixPath(name).parts[0] == runs_folder().name and not (runs_folder().parent / name).exists():
            archive.extract(name, runs_folder().parent)


def _rebuild_tables(migrations: list[Any], path: Path) -> None:
    """Make the tables as they were when the backup was written."""
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE {', '.join(map(_quote, _own_tables()))} CASCADE")
    executor = MigrationExecutor(connection)
    if not set(migrations) <= set(executor.loader.graph.nodes):
        raise BadInput("This backup is from a later Warraq; upgrade first.", file=str(path))
    executor.migrate(list(dict(sorted(migrations)).items()))


def _fill_tables(archive: zipfile.ZipFile, tables: dict[str, list[str]], report: Report) -> None:
    with connection.cursor() as cursor:
        for done, (table, columns) in enumerate(tables.items()):
            report(done, len(tables), table)
            if table not in _own_tables() or set(columns) != set(_columns(cursor, table)):
                raise ValueError(table)
            cursor.execute(f"DELETE FROM {_quote(table)}")
            statement = f"COPY {_quote(table)} ({', '.join(map(_quote, columns))}) FROM STDIN"
            with (
                archive.open(f"tables/{table}") as file,
                connection.wrap_database_errors,
                cursor.copy(statement) as rows,
            ):
                shutil.copyfileobj(file, rows)
            for sequence in connection.introspection.get_sequences(cursor, table):
                highest = f"SELECT max({_quote(sequence['column'])}) FROM {_quote(table)}"
                cursor.execute(f"SELECT setval(%s, ({highest}))", [sequence["name"]])
        connection.check_constraints()
        cursor.execute(f"ANALYZE {', '.join(map(_quote, tables))}")
