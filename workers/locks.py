"""Advisory locks, which Postgres frees the moment their holder dies."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error, connection
from django.db.backends.base.base import BaseDatabaseWrapper


@contextmanager
def advisory_lock(
    name: str, wait: bool = False, database: BaseDatabaseWrapper | None = None
) -> Iterator[bool]:
    """Yield whether the lock was had."""
    database = database or connection
    key = _key(name)
    with database.cursor() as cursor:
        cursor.execute(f"SELECT {'pg_advisory_lock' if wait else 'pg_try_advisory_lock'}(%s)", [key])
        held = cursor.fetchone()[0] is not False
    try:
        yield held
    finally:
        if held:
            # A broken connection has lost its locks already.
            with suppress(Error), database.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])


def take_turn(name: str) -> None:
    """Wait until no other transaction has this turn, and keep it until this one ends."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_key(name)])


def _key(name: str) -> int:
    space, _, item = name.partition(":")
    return zlib.crc32(space.encode()) << 31 ^ (int(item) if item.isdecimal() else zlib.crc32(item.encode()))
