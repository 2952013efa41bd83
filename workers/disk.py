"""Recognise a full disk, whether Postgres or a file met it."""

import errno

from psycopg.errors import DiskFull


def is_disk_full(error: Exception) -> bool:
    return isinstance(error.__cause__, DiskFull) or getattr(error, "errno", None) == errno.ENOSPC
