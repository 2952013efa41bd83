"""Keep off a full disk, recognise one, and make sure that files have reached it."""

import errno
import os
import shutil
from pathlib import Path

from django.conf import settings
from django.db import OperationalError
from psycopg.errors import DiskFull

_LAST_BYTES = 32_000_000  # Postgres stops when it cannot make a 16 MB file for its log


def free_bytes() -> int:
    return shutil.disk_usage(settings.HOME).free


def has_room(size: int = 0) -> bool:
    return free_bytes() - size >= settings.DISK_RESERVE


def require_room(size: int = 0) -> None:
    """Jobs and uploads stop short of the reserve, so that people's decisions can still be saved."""
    if not has_room(size):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def is_disk_full(error: BaseException | None) -> bool:
    if isinstance(error, DiskFull) or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return True
    # NumPy's short writes carry no number, and a Postgres that has stopped does not say why.
    if isinstance(error, OSError | OperationalError) and free_bytes() < _LAST_BYTES:
        return True
    return error is not None and is_disk_full(error.__cause__)


def write_through(path: Path) -> None:
    """Flush a file or a whole folder, and its name, so that a power cut cannot take it back."""
    for each in (*path.rglob("*"), path, path.parent):
        descriptor = os.open(each, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
