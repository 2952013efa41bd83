"""Replace everything with a backup in one transaction, so that a damaged file changes nothing."""

import json
import shutil
import zipfile
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import call_command
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from lexicon.bulk import copying, quoted
from lexicon.errors import BadInput
from warraq.backups.archive import MANIFEST, Report, columns_of, own_tables
from workers.disk import write_through
from workers.locks import advisory_lock
from workers.models import runs_folder
from workers.runs import RUN_FILES

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    ValueError,
    TypeError,
    DataError,
    IntegrityError,
)


def restore_backup(path: Path, report: Report) -> None:
    try:
        with advisory_lock(RUN_FILES, wait=True), zipfile.ZipFile(path) as archive:
            manifest = json.loads(archive.read(MANIFEST))
            _restore_run_files(archive)
            with transaction.atomic():
                _rebuild_tables([tuple(migration) for migration in manifest["migrations"]], path)
                _fill_tables(archive, manifest["tables"], report)
                call_command("migrate", verbosity=0, skip_checks=True)
    except _DAMAGE as error:
        raise BadInput("This is not a Warraq backup, or it is damaged.", file=str(path)) from error


def _restore_run_files(archive: zipfile.ZipFile) -> None:
    runs = runs_folder()
    runs.mkdir(exist_ok=True)
    # A run's files never change, and those already here may be mapped into a server's memory.
    # So each must be whole before it has its name: the next restore would keep half a file.
    with TemporaryDirectory(dir=runs) as drafts:
        for name in archive.namelist():
            if name.startswith(f"{runs.name}/") and not (runs.parent / name).exists():
                draft = Path(archive.extract(name, drafts))
                target = runs.parent / draft.relative_to(drafts)
                target.parent.mkdir(parents=True, exist_ok=True)
                write_through(draft)
                draft.rename(target)


def _rebuild_tables(migrations: list[Any], path: Path) -> None:
    """Make the tables as they were when the backup was written."""
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE {quoted(own_tables())} CASCADE")
    executor = MigrationExecutor(connection)
    if not set(migrations) <= set(executor.loader.graph.nodes):
        raise BadInput("This backup is from a later Warraq; upgrade first.", file=str(path))
    executor.migrate(list(dict(sorted(migrations)).items()))


def _fill_tables(archive: zipfile.ZipFile, tables: dict[str, list[str]], report: Report) -> None:
    made = own_tables()
    for done, (table, columns) in enumerate(tables.items()):
        report(done, len(tables), table)
        if table not in made or set(columns) != set(columns_of(table)):
            raise ValueError(table)
        _fill_table(archive, table, columns)
    connection.check_constraints()
    with connection.cursor() as cursor:
        cursor.execute(f"ANALYZE {quoted(tables)}")


def _fill_table(archive: zipfile.ZipFile, table: str, columns: list[str]) -> None:
    name = quoted([table])
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {name}")
        with (
            archive.open(f"tables/{table}") as file,
            copying(f"COPY {name} ({quoted(columns)}) FROM STDIN") as rows,
        ):
            shutil.copyfileobj(file, rows)
        for sequence in connection.introspection.get_sequences(cursor, table):
            highest = f"SELECT max({quoted([sequence['column']])}) FROM {name}"
            cursor.execute(f"SELECT setval(%s, ({highest}))", [sequence["name"]])
