"""Write a backup from one snapshot, so that people can go on working."""

import io
import json
import zipfile
from pathlib import Path

from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from lexicon.bulk import copying, quoted
from lexicon.formats.saving import replacing
from warraq.backups.archive import MANIFEST, Report, columns_of, own_tables
from workers.disk import write_through
from workers.locks import advisory_lock
from workers.models import runs_folder
from workers.runs import RUN_FILES

_NOT_SAVED = {"django_migrations", "django_session", "synsets_claim", "workers_shard"}


def write_backup(path: Path, report: Report) -> None:
    with advisory_lock(RUN_FILES, wait=True), replacing(path) as draft:
        with (
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
            transaction.atomic(durable=True),
            connection.cursor() as cursor,
        ):
            draft.chmod(0o600)
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            _write_tables(archive, report)
            _write_run_files(archive, report)
        if draft.is_file():  # not a pipe
            write_through(draft)


def _write_tables(archive: zipfile.ZipFile, report: Report) -> None:
    tables = {name: columns_of(name) for name in own_tables() if name not in _NOT_SAVED}
    migrations = sorted(MigrationRecorder(connection).applied_migrations())
    archive.writestr(MANIFEST, json.dumps({"migrations": migrations, "tables": tables}))
    for done, (table, columns) in enumerate(tables.items()):
        report(done, len(tables), table)
        with (
            archive.open(f"tables/{table}", "w", force_zip64=True) as member,
            io.BufferedWriter(member, 1 << 20) as file,
            copying(f"COPY ({_rows_to_save(table, columns)}) TO STDOUT") as rows,
        ):
            file.writelines(rows)


def _rows_to_save(table: str, columns: list[str]) -> str:
    query = f"SELECT {quoted(columns)} FROM {quoted([table])}"
    if table == "workers_run":
        return f"{query} WHERE is_current"
    if "run_id" in columns:
        return f"{query} WHERE run_id IS NULL OR run_id IN (SELECT id FROM workers_run WHERE is_current)"
    return query


def _write_run_files(archive: zipfile.ZipFile, report: Report) -> None:
    # Not through the model, whose columns may not exist yet in a backup before an upgrade.
    with connection.cursor() as cursor:
        cursor.execute("SELECT key FROM workers_run WHERE is_current")
        folders = [runs_folder() / key.hex for (key,) in cursor.fetchall()]
    for folder in folders:
        report(1, 1, "files")
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(runs_folder().parent), zipfile.ZIP_STORED)
